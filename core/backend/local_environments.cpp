#include "core/backend/local_backend.h"
#include "core/base/files.h"
#include "core/doctor/diagnose/diagnosis_context.h"
#include "core/doctor/diagnose/rules.h"
#include "core/doctor/repair/repair_loop.h"
#include "core/doctor/repair/trial_loop.h"
#include "core/environment/install/kernel.h"
#include "core/environment/jupyter_kernel.h"
#include "core/environment/manage/download_cache.h"
#include "core/environment/manage/inventory.h"
#include "core/environment/manage/removal.h"
#include "core/environment/pending_port.h"
#include "core/environment/prefix_claim.h"
#include "core/environment/runs/lasting_runs.h"
#include "core/environment/upgrade.h"
#include "core/network/settings_file.h"
#include "core/patch/conversion.h"
#include "core/patch/package_patches.h"
#include "core/run/editors.h"
#include "core/run/terminal.h"
#include "core/system/process/in_background.h"
#include "core/system/process/runner.h"

#include <QDir>

namespace rw {

// Working in, changing and removing environments.

namespace {

QString codeRoot(const QString& folder) {
    if (!QFileInfo(folder).isDir()) {
        throw badInput(Message::tr("There is no folder %1.").arg(folder));
    }
    return QFileInfo(folder).canonicalFilePath();
}

ChangeJournal journalOf(const Environment& environment, ChangeKind kind, const QString& folder) {
    // A repair can patch the user's code before the install is finished.
    environment.requireRecord();
    if (kind != ChangeKind::ProjectPatch) {
        environment.requireInstalled();
    }
    return environment.journal(kind, kind == ChangeKind::Conversion ? codeRoot(folder) : QString());
}

} // namespace

Environment LocalBackend::installedAt(const QString& prefix) {
    Environment environment = Environment::at(prefix);
    environment.requireInstalled();
    upgradeEnvironment(environment);
    return environment;
}

QCoro::Task<ProcessResult> LocalBackend::run(QString prefix, QStringList words, QString folder, Operation* operation) {
    Command command = installedAt(prefix).command(words, networkOf(operation));
    command.folder = folder;
    command.environment.insert("PYTHONUNBUFFERED", "1");
    co_return co_await runCommand(command, operation);
}

QCoro::Task<TerminalCommand> LocalBackend::commandFor(QString prefix, QStringList words, Operation* operation) {
    const Environment environment = installedAt(prefix);
    const Command command = words.isEmpty() ? interactiveShell(environment, networkOf(operation))
                                            : environment.command(words, networkOf(operation));
    co_return TerminalCommand{command.launcher + command.words, command.environment.toStringList()};
}

QCoro::Task<QString> LocalBackend::openTerminal(QString prefix, Operation* operation) {
    co_return rw::openTerminal(Environment::at(prefix), m_system, networkOf(operation));
}

QCoro::Task<QString> LocalBackend::setKernel(QString prefix, bool isListed, Operation* operation) {
    const Environment environment = Environment::at(prefix);
    if (isListed) {
        co_await registerKernel(environment, &catalog(), operation);
    } else {
        QDir(kernelFolder(environment)).removeRecursively();
    }
    co_return kernelFolder(environment);
}

QCoro::Task<EditorResult> LocalBackend::useIn(QString prefix, Editor editor, QString folder, Operation* operation) {
    co_return co_await useInEditor(installedAt(prefix), editor, folder, m_system, &catalog(), operation);
}

QCoro::Task<QByteArray> LocalBackend::readLog(QString prefix, Operation* /*operation*/) {
    co_return readIfPresent(Environment::at(prefix).logPath());
}

QCoro::Task<QList<Entry>> LocalBackend::entries(QString prefix, QString folder, Operation* operation) {
    co_return co_await entriesOf(installedAt(prefix), folder, operation);
}

QCoro::Task<Trial> LocalBackend::trial(TrialRequest request, Operation* operation) {
    return tryUntilItTrains(std::move(request), &catalog(), operation);
}

QCoro::Task<ChangeSet> LocalBackend::pendingChanges(QString prefix, ChangeKind kind, QString folder,
                                                    Operation* operation) {
    const Environment environment = installedAt(prefix);
    const Spec spec = environment.record().spec;
    ChangeSet changes{kind};
    if (kind == ChangeKind::PackagePatch) {
        changes = pendingPatches(environment.prefix(), spec, environment.lock());
    } else if (kind == ChangeKind::ProjectPatch) {
        if (spec.local.code.folder.isEmpty()) {
            throw badInput(Message::tr("This environment was not made for a project, so there is no code to port."));
        }
        changes = co_await pendingPort(environment, codeRoot(spec.local.code.folder), operation);
    } else {
        if (spec.framework.converter.isEmpty()) {
            throw badInput(
                Message::tr("The code needs no converting for this environment. Only the compat-v1 option does."));
        }
        const Command converter = environment.command({spec.framework.converter}, networkOf(operation));
        changes = co_await previewConversion(converter, codeRoot(folder), operation);
    }
    co_return withDiffs(changes);
}

QCoro::Task<ChangeSet> LocalBackend::appliedChanges(QString prefix, ChangeKind kind, QString folder,
                                                    Operation* /*operation*/) {
    co_return withDiffs(journalOf(Environment::at(prefix), kind, folder).applied());
}

QCoro::Task<> LocalBackend::applyChanges(QString prefix, ChangeSet changes, Operation* /*operation*/) {
    if (!changes.edits.isEmpty()) {
        const Environment environment = Environment::at(prefix);
        const ChangeJournal journal = journalOf(environment, changes.kind, changes.edits.first().root);
        const PrefixClaim claim(environment);
        journal.apply(changes);
    }
    co_return;
}

QCoro::Task<ChangeSet> LocalBackend::undoChanges(QString prefix, ChangeKind kind, QString folder,
                                                 Operation* /*operation*/) {
    const Environment environment = Environment::at(prefix);
    const ChangeJournal journal = journalOf(environment, kind, folder);
    const PrefixClaim claim(environment);
    co_return journal.undo();
}

QCoro::Task<Diagnosis> LocalBackend::diagnose(Log log, LogOrigin origin, Operation* operation) {
    return diagnoseLog(std::move(log), std::move(origin), &catalog(), operation);
}

QCoro::Task<QString> LocalBackend::forumReport(Diagnosis diagnosis, LogOrigin origin, Operation* /*operation*/) {
    co_return rw::forumReport(diagnosis, contextOf(origin, catalog()));
}

QCoro::Task<QStringList> LocalBackend::logKeywords(Operation* /*operation*/) {
    co_return QString::fromUtf8(doctor::Rules::builtIn().keywords().join('\n')).split('\n');
}

QCoro::Task<RepairHistory> LocalBackend::repair(RepairRequest request, Operation* operation) {
    return repairUntilItRuns(std::move(request), &catalog(), operation);
}

QCoro::Task<QList<EnvironmentSummary>> LocalBackend::environments(Operation* /*operation*/) {
    return inBackground(listEnvironments);
}

QCoro::Task<QList<EnvironmentSummary>> LocalBackend::foreignEnvironments(Operation* /*operation*/) {
    return inBackground(listForeignEnvironments);
}

QCoro::Task<DiskUse> LocalBackend::measure(EnvironmentSummary environment, Operation* /*operation*/) {
    return inBackground([summary = std::move(environment)] { return measureEnvironment(summary); });
}

QCoro::Task<Removal> LocalBackend::remove(QString prefix, Operation* operation) {
    const Environment environment = Environment::at(prefix);
    co_await refuseWhileRunning(environment, operation);
    // Working out the question takes as long as the removal's own checks.
    if (!operation->consent.contains(Consent::Delete)) {
        const auto plan = [&] { return Question{Consent::Delete, planRemoval(environment).question()}; };
        const Question question = co_await inBackground(plan);
        co_await operation->requireConsent(question);
    }
    const auto carryOut = [&] { return removeEnvironment(environment); };
    co_return co_await inBackground(carryOut);
}

QCoro::Task<FolderListing> LocalBackend::listFolder(QString path, Operation* /*operation*/) {
    return inBackground([wanted = std::move(path)] {
        constexpr qsizetype mostShown = 2000;
        const QFileInfo nearest(nearestExisting(wanted.isEmpty() ? "~" : wanted));
        const QDir folder(nearest.isDir() ? nearest.filePath() : nearest.path());
        return FolderListing{folder.path(), folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot).mid(0, mostShown),
                             folder.entryList(QDir::Files).mid(0, mostShown)};
    });
}

QCoro::Task<DownloadCache> LocalBackend::measureCache(Operation* /*operation*/) {
    return inBackground([] { return DownloadCache{places::cache(), measureDownloadCache()}; });
}

QCoro::Task<DownloadCache> LocalBackend::clearCache(Operation* operation) {
    if (!operation->consent.contains(Consent::Delete)) {
        const DownloadCache cache = co_await measureCache(operation);
        const Question question{Consent::Delete, cache.question()};
        if (cache.use.bytes > 0) {
            co_await operation->requireConsent(question);
        }
    }
    const DiskUse cleared = co_await inBackground(clearDownloadCache);
    co_return DownloadCache{places::cache(), cleared};
}

} // namespace rw
