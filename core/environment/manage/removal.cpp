#include "core/environment/manage/removal.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/environment/hand_changes.h"
#include "core/environment/jupyter_kernel.h"
#include "core/environment/known_prefixes.h"
#include "core/environment/manage/prefix_contents.h"
#include "core/environment/prefix_claim.h"
#include "core/environment/runs/run_folder.h"
#include "core/patch/change_journal.h"
#include "core/system/process/process_table.h"

#include <QDir>

namespace rw {
namespace {

constexpr QDir::Filters everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// The user's files as they were before we edited them, by their paths below the folder that will keep them.
QMap<QString, QByteArray> originalFiles(const Environment& environment) {
    const QDir state(environment.stateFolder());
    QFileInfoList backups = QDir(state.filePath("converted")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    backups.append(QFileInfo(state.filePath("project-patched")));
    QMap<QString, QByteArray> files;
    for (const QFileInfo& folder : std::as_const(backups)) {
        const QString occasion = folder.fileName() == "project-patched" ? "before-repair" : "before-convert";
        for (const FileEdit& edit : ChangeJournal{folder.filePath()}.applied().edits) {
            if (const QString path = QDir::cleanPath('/' + edit.fullPath());
                !path.startsWith("/../") && edit.link.isEmpty()) {
                files[occasion + path] = edit.before;
            }
        }
    }
    return files;
}

/// Named after the contents too, so that a later environment of the same name overwrites nothing.
QString originalsFolder(const Environment& environment, const QMap<QString, QByteArray>& files) {
    const QString digest = sha256(files.keys().join('\n').toUtf8() + files.values().join('\0')).left(8);
    return files.isEmpty() ? QString() : places::data() + "/originals/" + environment.name() + '-' + digest;
}

QList<HandEdit> editsIn(const Environment& environment, const EnvironmentSummary& listed) {
    return handEdits(environment,
                     listed.title.isEmpty() ? QList<Patch>() : environment.record().spec.withoutKeptEdits(),
                     InstalledPackages(environment));
}

/// Empty unless the student has started a run.
QString keptRunsFolder(const Environment& environment) {
    for (const RunFolder& folder : RunFolder::all(environment.runsFolder())) {
        if (const LastingRun run = folder.read(); run.purpose == RunPurpose::Command) {
            return places::data() + "/runs/" + environment.name() + run.started.toString("-yyyyMMdd-HHmmss");
        }
    }
    return {};
}

void keepRunLogs(const Environment& environment, const QString& kept) {
    for (const RunFolder& folder : RunFolder::all(environment.runsFolder())) {
        if (QFile log(folder.logPath()); folder.read().purpose == RunPurpose::Command && log.exists()) {
            makePrivateFolder(kept);
            if (!log.rename(kept + '/' + folder.id() + ".txt")) {
                throw Failure(Message::tr("Cannot write %1: %2").arg(kept).arg(log.errorString()));
            }
        }
    }
}

void refuseWhatLiesInside(const EnvironmentSummary& listed) {
    const QString prefix = Environment::at(listed.prefix).prefix();
    QStringList precious = knownPrefixes() << QDir::homePath() << places::data() << places::cache();
    if (!listed.title.isEmpty()) {
        precious.append(Environment::at(listed.prefix).record().spec.local.code.folder);
    }
    precious.removeAll(prefix);
    for (const QString& path : std::as_const(precious)) {
        if (const QString real = QFileInfo(path).canonicalFilePath(); real.startsWith(prefix + '/')) {
            throw badInput(
                Message::tr("%1 lies inside this environment, so nothing was deleted. Move or remove that first.")
                    .arg(real));
        }
    }
    refuseMountsBelow(prefix);
}

/// Also from a folder without write permission.
void deleteFile(const QString& path) {
    if (!QFile::remove(path)) {
        const QString folder = QFileInfo(path).path();
        QFile::setPermissions(folder, QFile::permissions(folder) | QFile::WriteOwner);
        deleteTree(path);
    }
}

/// In an order in which whatever is left can still be told to be ours. Returns what is kept.
QStringList deleteContents(const Environment& environment) {
    const PrefixClaim claim(environment);
    const QString mark = removalMarkPath(environment);
    // A rename is one step, and needs no room on a full disk.
    if (QFile record(environment.recordPath()); record.exists() && !record.rename(mark)) {
        throw Failure(Message::tr("Cannot delete %1: %2").arg(record.fileName()).arg(record.errorString()));
    }
    deleteTree(environment.activatePath());
    const PrefixContents contents = sortOutPrefix(environment);
    for (const QString& checkout : contents.checkouts) {
        // A half-deleted checkout would look edited.
        const QString aside = environment.stateFolder() + "/removed-checkout";
        deleteTree(aside);
        deleteTree(QDir().rename(checkout, aside) ? aside : checkout);
    }
    std::ranges::for_each(contents.files, deleteFile);
    for (const QString& folder : contents.folders) {
        QDir().rmdir(folder); // Only an empty one goes.
    }
    const QMap<QString, QByteArray> files = originalFiles(environment);
    const QString originals = originalsFolder(environment, files);
    for (const auto& [path, original] : files.asKeyValueRange()) {
        writeFile(originals + '/' + path, original);
    }
    for (const QFileInfo& entry : QDir(environment.stateFolder()).entryInfoList(everyEntry)) {
        if (entry.filePath() != mark && entry.filePath() != claimPath(environment)) {
            deleteTree(entry.filePath());
        }
    }
    return contents.added;
}

} // namespace

Removal planRemoval(const Environment& environment) {
    const EnvironmentSummary listed = examineEnvironment(environment);
    if (!listed.isRemovable) {
        throw badInput(
            Message::sentences({Message::tr("%1 was not removed.").arg(environment.prefix()), listed.advice}));
    }
    Removal removal{listed, QFileInfo::exists(kernelFolder(environment))};
    removal.environment.use.emplace();
    if (listed.state != EnvironmentState::Gone) {
        if (const QStringList programs = programsRunningFrom(environment.prefix()); !programs.isEmpty()) {
            throw badInput(Message::tr("Programs from this environment are still running: %1. End them first.")
                               .arg(programs.join(", ")));
        }
        refuseWhatLiesInside(listed);
        removal.originals = originalsFolder(environment, originalFiles(environment));
        removal.runs = keptRunsFolder(environment);
        removal.kept = sortOutPrefix(environment).added;
        removal.edits = editsFolder(environment, editsIn(environment, listed));
        removal.environment.use = measureFolders({environment.prefix()}, removal.kept);
    }
    return removal;
}

Removal removeEnvironment(const Environment& environment) {
    Removal removal = planRemoval(environment);
    if (removal.environment.state != EnvironmentState::Gone) {
        setEditsAside(environment, editsIn(environment, removal.environment));
        keepRunLogs(environment, removal.runs);
        removal.kept = deleteContents(environment);
    }
    if (removal.hasKernel) {
        deleteTree(kernelFolder(environment));
    }
    if (removal.environment.state != EnvironmentState::Gone) {
        deleteTree(environment.stateFolder());
        QDir().rmdir(environment.prefix()); // It stays if something is kept in it, or if it is a mount point.
    }
    environment.forget();
    return removal;
}

} // namespace rw
