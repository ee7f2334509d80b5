#include "core/doctor/repair/repair_loop.h"

#include "core/base/text.h"
#include "core/doctor/diagnose/diagnosis_context.h"
#include "core/doctor/repair/amendment.h"
#include "core/environment/hand_changes.h"
#include "core/environment/install/update.h"
#include "core/environment/prefix_claim.h"
#include "core/environment/verify/verifier.h"
#include "core/network/settings_file.h"
#include "core/patch/project_port.h"
#include "core/plan/replan.h"
#include "core/system/process/runner.h"

#include <set>

namespace rw {
namespace {

/// What tells one failure from the next.
QString signatureOf(const Diagnosis& diagnosis) {
    static const QRegularExpression frame(R"(\A *File ".*", line \d+)");
    const Finding first = diagnosis.findings.value(0);
    return (diagnosis.error.isEmpty() ? first.excerpt : diagnosis.error) + first.file +
           diagnosis.context.filter(frame).join(QString());
}

class RepairLoop {
public:
    RepairLoop(const RepairRequest& request, const Catalog* catalog, Operation* operation, RunAgain runAgain)
        : m_request(request), m_environment(Environment::at(request.origin.prefix)), m_catalog(catalog),
          m_operation(operation), m_runAgain(std::move(runAgain)), m_history{.remaining = request.diagnoses} {}

    QCoro::Task<RepairHistory> run() {
        m_environment.requireRecord();
        if (!m_request.command.isEmpty()) {
            m_environment.requireInstalled();
        }
        m_operation->logTo(m_environment.logPath());
        for (;;) {
            const qsizetype before = m_history.applied.size();
            const QList<Diagnosis> failed = m_history.remaining;
            for (const Diagnosis& diagnosis : failed) {
                // Later findings are mostly the root cause's aftermath. Only a trial (`m_runAgain`) tries them too.
                for (const Finding& finding : diagnosis.findings.mid(0, m_runAgain ? -1 : 1)) {
                    if (!m_history.proxyFailed && (!m_runAgain || m_history.applied.size() == before)) {
                        co_await attempt(finding);
                    }
                }
            }
            if (m_history.applied.size() == before ||
                (m_request.command.isEmpty() && !m_request.verifiesAgain && !m_runAgain)) {
                co_return m_history;
            }
            co_await tryAgain();
            const bool isSame = failed.size() == 1 && m_history.remaining.size() == 1 &&
                                signatureOf(failed.first()) == signatureOf(m_history.remaining.first());
            if (isSame && !m_request.verifiesAgain) {
                co_await undoLast();
                m_history.remaining = failed;
            }
        }
    }

private:
    QCoro::Task<> undoLast() {
        if (m_lastPatch.edits.isEmpty()) {
            const Update back = undoingUpdate(m_environment);
            co_await applyUpdate(m_environment, back, m_operation);
        } else {
            const PrefixClaim claim(m_environment);
            for (FileEdit& edit : m_lastPatch.edits) {
                std::swap(edit.before, edit.after);
            }
            m_environment.journal(m_lastPatch.kind).apply(m_lastPatch);
        }
        const Repair useless = m_history.applied.takeLast();
        m_history.failures.append(
            Message::tr("This fix did not help, and was undone: %1")
                .arg(useless.file.isEmpty() ? useless.difference.split('\n').join(", ") : useless.file));
        m_operation->say(m_history.failures.last().text());
    }

    QCoro::Task<> attempt(Finding finding) {
        const ChangeSet patch = portFor(finding, m_environment.record().spec.local.code.folder, m_request.folder);
        Json key = toJson(finding.remedy);
        key["about"] = finding.package + patch.diff().toBase64();
        if ((finding.remedy.isEmpty() && patch.edits.isEmpty()) || m_tried.contains(key.dump())) {
            co_return;
        }
        m_tried.insert(key.dump());
        try {
            co_await repair(finding, patch);
        } catch (const Failure& failure) {
            if (failure.kind != Failure::Kind::Failed) {
                throw;
            }
            m_history.proxyFailed = failure.culprit == Culprit::Proxy;
            m_history.failures.append(failure.message);
            m_operation->say(failure.message.text());
            networkOf(m_operation).givenUp.clear(); // The next repair starts from the first source again.
        }
    }

    QCoro::Task<> repair(Finding finding, ChangeSet patch) {
        // The authors' code stays as it is wherever packages can be fitted to it. Another Python is a larger change
        // than a patch.
        std::optional<Update> update;
        if (patch.edits.isEmpty() || (!finding.remedy.isEmpty() && finding.remedy.python.isEmpty())) {
            try {
                update = co_await updateFor(finding);
            } catch (const Failure& failure) {
                if (patch.edits.isEmpty() || failure.kind == Failure::Kind::Cancelled ||
                    failure.culprit == Culprit::Proxy) {
                    throw;
                }
            }
        }
        if (!update && patch.edits.isEmpty()) {
            co_return;
        }
        const Repair repair = update ? Repair{finding, update->change.difference.join('\n')}
                                     : Repair{finding, decodeText(patch.diff()), patch.edits.first().fullPath()};
        const Question question{update ? Consent::ChangeEnvironment : Consent::ChangeProject, Message::tr("Apply it?"),
                                finding.cause, repair.difference};
        const bool agrees = co_await m_operation->ask(question);
        if (!agrees) {
            co_return;
        }
        m_lastPatch = update ? ChangeSet() : patch;
        if (update) {
            co_await applyUpdate(m_environment, *update, m_operation);
        } else {
            const PrefixClaim claim(m_environment);
            m_environment.journal(patch.kind).apply(patch);
        }
        m_history.applied.append(repair);
    }

    /// Nothing if the user or the request rules the repair out.
    QCoro::Task<std::optional<Update>> updateFor(Finding finding) {
        if (finding.remedy.guessed) {
            // Asked before resolving, which can run the package's setup.py.
            const Question question{
                Consent::InstallGuess, Message::tr("Install it?"),
                Message::tr("The name \"%1\" comes from the log, and a package of that name may be a stranger's.")
                    .arg(finding.package)};
            const bool agrees = co_await m_operation->ask(question);
            if (!agrees) {
                co_return std::nullopt;
            }
        }
        const Contents from = m_environment.contents();
        const Record& record = from.record;
        Amendment amendment = amendmentFor(finding, record.spec, from.lock, *m_catalog);
        // What the student has added by hand must go on fitting the packages that move.
        const InstalledPackages installed(m_environment);
        for (const InstalledPackage& package : handChanges(m_environment, from, installed).added) {
            if (m_environment.isInstalled() && !amendment.limits.isEmpty() &&
                package.origin == InstalledPackage::Origin::Index) {
                amendment.kept.append(package.pin());
            }
        }
        const Record wanted = replan(record, amendment, *m_catalog, ReachableHosts::fromEnvironment());
        if (m_request.keepsRelease && !wanted.spec.hasSameRelease(record.spec)) {
            co_return std::nullopt;
        }
        const Update update = co_await prepareUpdate(m_environment, from, wanted, {}, m_operation);
        if (update.change.difference.isEmpty()) {
            throw Failure(Message::tr("The environment already has this fix, so the log may be an old one."));
        }
        co_return update;
    }

    QCoro::Task<> tryAgain() {
        if (m_runAgain) {
            m_history.remaining = co_await m_runAgain();
            co_return;
        }
        QStringList logs;
        if (m_request.verifiesAgain) {
            m_history.verification = co_await verifyEnvironment(m_environment, m_operation);
            logs = m_history.verification->report.tracebacks;
        } else {
            Command command = m_environment.command(m_request.command, networkOf(m_operation));
            command.folder = m_request.folder;
            const ProcessResult result = co_await runCommand(command, m_operation);
            if (!result.succeeded()) {
                logs.append(result.logText());
            }
        }
        m_history.remaining.clear();
        for (const QString& log : std::as_const(logs)) {
            // A command can fail without a word, or with bytes that are no text.
            try {
                const Log whole{log};
                const Diagnosis diagnosis = co_await diagnoseLog(whole, m_request.origin, m_catalog, m_operation);
                m_history.remaining.append(diagnosis);
            } catch (const Failure&) {
                m_operation->throwIfCancelled();
                m_history.remaining.append(Diagnosis());
            }
        }
    }

    RepairRequest m_request;
    Environment m_environment;
    const Catalog* m_catalog;
    Operation* m_operation;
    RunAgain m_runAgain;
    RepairHistory m_history;
    ChangeSet m_lastPatch; ///< Empty if the last repair changed the environment.
    std::set<std::string> m_tried;
};

} // namespace

QCoro::Task<RepairHistory> repairUntilItRuns(RepairRequest request, const Catalog* catalog, Operation* operation,
                                             RunAgain runAgain) {
    RepairLoop loop(request, catalog, operation, std::move(runAgain));
    co_return co_await loop.run();
}

} // namespace rw
