#include "core/repair/amendment.h"

#include "core/base/failure.h"
#include "core/install/activation.h"
#include "core/install/installed_packages.h"
#include "core/install/patcher.h"
#include "core/process/in_background.h"
#include "core/repair/snapshot.h"
#include "core/resolving/resolver.h"

#include <QDir>

namespace rw {
namespace {

QMap<QString, QString> versionsIn(const Lock& lock) {
    QMap<QString, QString> versions;
    for (const CondaPackage& package : lock.conda) {
        versions[package.name + " (conda)"] = package.version;
    }
    for (const PipPackage& package : lock.pip) {
        versions[package.name] = package.version.text();
    }
    return versions;
}

QStringList differenceOf(const Amendment& from, const Amendment& to, const QMap<QString, Version>& installed) {
    QMap<QString, QString> before = versionsIn(from.lock);
    // What is really there counts, in case the user has run pip since.
    for (const PipPackage& package : from.lock.pip + to.lock.pip) {
        if (const Version version = installed.value(package.name); version.isNull()) {
            before.remove(package.name);
        } else if (version.withoutLocal() != Version(before.value(package.name)).withoutLocal()) {
            before[package.name] = version.text();
        }
    }
    QStringList lines;
    for (const auto& [name, version] : versionsIn(to.lock).asKeyValueRange()) {
        if (const QString was = before.take(name);
            was != version && (was.isEmpty() || Version(was).isNull() || Version(was) != Version(version))) {
            lines.append(was.isEmpty() ? "+ " + name + ' ' + version : name + ' ' + was + " → " + version);
        }
    }
    for (const auto& [name, version] : before.asKeyValueRange()) {
        lines.append("- " + name + ' ' + version);
    }
    for (const auto& [name, value] : to.stack.variables.asKeyValueRange()) {
        if (from.stack.variables.value(name) != value) {
            lines.append(name + '=' + value);
        }
    }
    return lines;
}

Message notChanged() {
    return Message::tr("The packages could not be changed.");
}

/// What is removed stays in micromamba's cache, so the way back needs no download.
QCoro::Task<> moveConda(Environment environment, Amendment from, Amendment to, Runner* runner) {
    const ToolCommands commands(to.stack, environment.prefix());
    commands.writePackageLists(to.lock);
    QStringList surplus;
    for (const CondaPackage& package : std::as_const(from.lock.conda)) {
        const bool isKept = std::ranges::count(to.lock.conda, package.name, &CondaPackage::name) > 0;
        if (!isKept && !QDir(environment.prefix() + "/conda-meta")
                            .entryList({package.name + '-' + package.version + "-*"})
                            .isEmpty()) {
            surplus.append(package.name);
        }
    }
    if (!settleCondaPackages(environment, to.lock)) {
        co_await runner->require(commands.installConda(), notChanged());
    }
    if (!surplus.isEmpty()) {
        co_await runner->require(commands.removeConda(surplus), notChanged());
    }
}

QCoro::Task<> movePip(Environment environment, Amendment from, Amendment to, Runner* runner) {
    const ToolCommands commands(to.stack, environment.prefix());
    const QString site = environment.sitePackages(to.stack);
    QStringList surplus = installedPipPackages(site).keys();
    surplus.removeIf([&](const QString& name) {
        const bool isCondas = std::ranges::count(to.lock.conda, name, &CondaPackage::name) > 0;
        return isCondas || from.lock.pipVersion(name).isNull() || !to.lock.pipVersion(name).isNull();
    });
    // First, since a package that goes may share its files with one that comes.
    if (!surplus.isEmpty()) {
        co_await runner->require(commands.removePip(surplus), notChanged());
    }
    if (!settlePipPackages(site, to.lock)) {
        co_await runner->require(commands.installPip(), notChanged());
    }
}

QCoro::Task<> movePackages(Environment environment, Amendment from, Amendment to, Runner* runner) {
    co_await moveConda(environment, from, to, runner);
    co_await movePip(environment, from, to, runner);
}

QCoro::Task<> resolveInto(Lock* lock, Stack asked, Lock keep, QString prefix, Runner* runner) {
    Resolver resolver(asked, ToolCommands(asked, prefix), runner);
    *lock = co_await resolver.resolve(keep);
}

} // namespace

QCoro::Task<Amendment> prepareAmendment(Environment environment, Stack wanted, RepairNetwork network, Runner* runner) {
    const Amendment recorded{environment.record().stack, environment.lock()};
    Lock keep = recorded.lock;
    for (const QString& spec : wanted.conda) {
        if (!recorded.stack.conda.contains(spec)) {
            keep.conda.clear();
        }
    }
    // What the first install had to do without, or took from conda, stays so.
    Stack asked = wanted;
    asked.held += wanted.flexible ? QStringList() : wanted.constraints;
    asked.flexible = true; // For the sake of wheels: a repair should not start a compiler.
    asked.condaExtras = keep.condaExtras;
    asked.requirements.removeIf([&](const QString& line) {
        return keep.leftOut.contains(Requirement::parse(line)->name) && recorded.stack.requirements.contains(line);
    });
    Amendment amendment{wanted};
    const Attempt resolve = [&] { return resolveInto(&amendment.lock, asked, keep, environment.prefix(), runner); };
    co_await network.check(runner);
    co_await network.download(resolve, amendment, runner);
    amendment.lock.additions = keep.additions;
    amendment.lock.leftOut += keep.leftOut;
    amendment.lock.leftOut.removeIf([&](const QString& name) { return !amendment.lock.pipVersion(name).isNull(); });
    amendment.difference = differenceOf(recorded, amendment, installedPipPackages(environment.sitePackages(wanted)));
    co_return amendment;
}

QCoro::Task<> applyAmendment(Environment environment, Amendment amendment, RepairNetwork network, Runner* runner,
                             std::function<QCoro::Task<>()> check) {
    co_await network.check(runner);
    const Amendment before{environment.record().stack, environment.lock()};
    const Snapshot snapshot(environment.stateFolder() + "/before-repair",
                            {environment.sitePackages(before.stack), environment.prefix() + "/bin",
                             environment.stateFolder() + "/patched"});
    const auto take = [&] { return snapshot.take(); };
    if (!co_await inBackground(take)) {
        throw Failure(Message::tr("There is no room for a copy to go back to, so nothing was changed."));
    }
    std::optional<Failure> failure;
    try {
        const Attempt move = [&] { return movePackages(environment, before, amendment, runner); };
        co_await network.download(move, amendment, runner);
        applyPatches(environment, amendment.stack, amendment.lock);
        writeActivation(environment, amendment.stack);
        if (check) {
            co_await check();
        }
        environment.amend(amendment.stack, amendment.lock);
        co_return;
    } catch (const Failure& thrown) {
        failure = thrown;
    }
    // A runner of its own, since a cancelled one starts nothing.
    Runner restorer;
    QObject::connect(&restorer, &Runner::logged, runner,
                     [runner](const QStringList& lines) { runner->say(lines.join('\n')); });
    Message outcome = Message::tr("The environment is as it was.");
    try {
        co_await moveConda(environment, amendment, before, &restorer);
    } catch (const Failure&) {
        outcome = Message::tr("Some conda packages could not be put back. Install again to restore them.");
    }
    snapshot.restore();
    writeActivation(environment, before.stack);
    throw Failure(Message::sentences({failure->message, outcome}), failure->kind, failure->output);
}

} // namespace rw
