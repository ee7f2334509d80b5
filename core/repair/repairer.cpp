#include "core/repair/repairer.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/doctor/circumstances.h"
#include "core/install/prefix_claim.h"
#include "core/network/proxy.h"
#include "core/repair/project_patch.h"
#include "core/repair/remedied_stack.h"

namespace rw {
namespace {

/// For an unfinished install, which has no versions to compare yet.
QStringList addedWishes(const Stack& before, const Stack& after) {
    QStringList lines;
    for (const QString& line : after.conda + after.requirements + after.constraints) {
        if (!(before.conda + before.requirements + before.constraints).contains(line)) {
            lines.append("+ " + line);
        }
    }
    return lines;
}

} // namespace

QString Repair::difference() const {
    return patch ? decodeText(patch->diff()) : amendment->difference.join('\n');
}

Repairer::Repairer(Environment environment, const Catalog* catalog, Machine machine, RepairNetwork network,
                   QString folder)
    : m_environment(std::move(environment)), m_catalog(catalog), m_machine(std::move(machine)),
      m_network(std::move(network)), m_folder(std::move(folder)) {}

Circumstances Repairer::circumstances() const {
    Circumstances circumstances = circumstancesOf(m_environment, *m_catalog);
    circumstances.machine = m_machine;
    return circumstances;
}

std::optional<FileEdit> Repairer::patchFor(const Fault& fault) const {
    const auto patch = projectPatchFor(fault, m_environment.record().stack.code.folder);
    return patch ? patch : projectPatchFor(fault, m_folder);
}

QString Repairer::attemptName(const Fault& fault) const {
    const Remedy& remedy = fault.remedy;
    QStringList parts = remedy.conda + remedy.variables.keys() + QStringList{fault.package, remedy.python.text()};
    std::ranges::transform(remedy.requirements, std::back_inserter(parts), &Requirement::text);
    return parts.join(' ') + (patchFor(fault) ? fault.file + fault.symbol : QString());
}

bool Repairer::offers(const Fault& fault) const {
    return m_attempts.size() < mostAttempts && !m_attempts.contains(attemptName(fault)) &&
           (!fault.remedy.isEmpty() || patchFor(fault));
}

bool Repairer::wouldChangeFramework(const Fault& fault) const {
    return changesFramework(m_environment.record().stack, fault, *m_catalog);
}

QCoro::Task<Amendment> Repairer::amendmentFor(Fault fault, Runner* runner) const {
    const Stack stack = m_environment.record().stack;
    const Lock lock = m_environment.hasLock() ? m_environment.lock() : Lock();
    const Stack wanted = remediedStack(stack, lock, fault, circumstances());
    Amendment amendment{wanted, {}, addedWishes(stack, wanted)};
    if (m_environment.isInstalled()) {
        const PrefixClaim claim(m_environment);
        amendment = co_await prepareAmendment(m_environment, wanted, m_network, runner);
    }
    if (amendment.difference.isEmpty()) {
        throw Failure(Message::tr("The environment already has this fix, so the log may be an old one."));
    }
    co_return amendment;
}

QCoro::Task<Repair> Repairer::propose(Fault fault, Runner* runner) {
    m_attempts.append(attemptName(fault));
    const auto patch = patchFor(fault);
    try {
        // The authors' code stays as it is wherever the environment can be fitted to it.
        co_return Repair{fault, co_await amendmentFor(fault, runner)};
    } catch (const ProxyFailure&) {
        // A dead proxy is no reason to change the authors' code, unless that was the only fix anyway.
        if (!patch || !fault.remedy.isEmpty()) {
            m_attempts.removeLast();
            throw;
        }
    } catch (const Failure& failure) {
        if (failure.kind == Failure::Kind::Cancelled) {
            m_attempts.removeLast();
        }
        if (!patch || failure.kind == Failure::Kind::Cancelled) {
            throw;
        }
    }
    co_return Repair{fault, std::nullopt, patch};
}

QCoro::Task<bool> Repairer::frameworkImports(Runner* runner) const {
    const QString module = m_environment.record().stack.module;
    Command command = m_environment.command({"python", "-c", "import " + (module.isEmpty() ? "os" : module)});
    command.folder = m_environment.stateFolder();
    command.timeLimit = std::chrono::minutes(10);
    co_return (co_await runner->run(command)).succeeded();
}

QCoro::Task<> Repairer::apply(Repair repair, Runner* runner) const {
    const PrefixClaim claim(m_environment);
    if (repair.patch) {
        applyProjectPatch(m_environment, *repair.patch);
        co_return;
    }
    if (!m_environment.isInstalled()) {
        Record record = m_environment.record();
        record.stack = repair.amendment->stack;
        m_environment.saveRecord(record);
        co_return;
    }
    const auto stillImports = [&] { return requireFramework(runner); };
    const bool imported = co_await frameworkImports(runner);
    co_await applyAmendment(m_environment, *repair.amendment, m_network, runner,
                            imported ? std::function(stillImports) : nullptr);
}

QCoro::Task<> Repairer::requireFramework(Runner* runner) const {
    if (!co_await frameworkImports(runner)) {
        throw Failure(Message::tr("With this fix the framework would no longer import."));
    }
}

} // namespace rw
