#include "core/environments/removal.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/install/file_edit.h"
#include "core/install/jupyter_kernel.h"
#include "core/install/known_prefixes.h"
#include "core/install/prefix_claim.h"
#include "core/process/process_table.h"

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
        for (const FileEdit& edit : recordedEdits(folder.filePath())) {
            if (const QString path = QDir::cleanPath('/' + edit.fullPath()); !path.startsWith("/../")) {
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

void refuseWhatLiesInside(const Holding& holding) {
    const QString& prefix = holding.environment.prefix();
    QStringList precious = knownPrefixes() << QDir::homePath() << places::data() << places::cache();
    if (!holding.title.isEmpty()) {
        precious.append(holding.environment.record().stack.code.folder);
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

void deleteAllBut(const QString& folder, const QStringList& kept) {
    for (const QFileInfo& entry : QDir(folder).entryInfoList(everyEntry)) {
        if (!kept.contains(entry.filePath())) {
            deleteTree(entry.filePath());
        }
    }
}

/// In an order in which whatever is left can still be told to be ours.
void deleteContents(const Environment& environment) {
    const PrefixClaim claim(environment);
    const QString mark = removalMarkPath(environment);
    // A rename is one step, and needs no room on a full disk.
    if (QFile record(environment.stateFolder() + "/record.json"); record.exists() && !record.rename(mark)) {
        throw Failure(Message::tr("Cannot delete %1: %2").arg(record.fileName()).arg(record.errorString()));
    }
    deleteTree(environment.activatePath());
    deleteAllBut(environment.prefix(), {environment.stateFolder()});
    const QMap<QString, QByteArray> files = originalFiles(environment);
    const QString originals = originalsFolder(environment, files);
    for (const auto& [path, contents] : files.asKeyValueRange()) {
        writeFile(originals + '/' + path, contents);
    }
    deleteAllBut(environment.stateFolder(), {mark, claimPath(environment)});
}

} // namespace

Message Removal::question() const {
    const Environment& environment = holding.environment;
    const Message kernel = hasKernel ? Message::tr("Its Jupyter kernel goes too.") : Message();
    if (holding.state == EnvironmentState::Gone) {
        return Message::sentences({kernel, Message::tr("Take %1 off the list?").arg(environment.prefix())});
    }
    const DiskUse use = holding.use.value_or(DiskUse());
    return Message::sentences(
        {Message::tr("This deletes %1 with everything in it, and frees %2.")
             .arg(environment.prefix())
             .arg(sizeText(use.freedBytes)),
         use.bytes - use.freedBytes < megabyte
             ? Message()
             : Message::tr("Another %1 is shared with the download cache or other environments.")
                   .arg(sizeText(use.bytes - use.freedBytes)),
         kernel,
         originals.isEmpty()
             ? Message()
             : Message::tr("The edits to your project stay, and the original files will be kept in %1.").arg(originals),
         Message::tr("Remove \"%1\"?").arg(environment.name())});
}

Message Removal::outcome() const {
    return Message::sentences(
        {Message::tr("\"%1\" has been removed.").arg(holding.environment.name()),
         originals.isEmpty() ? Message() : Message::tr("Your project's original files are in %1.").arg(originals)});
}

Removal planRemoval(const Environment& environment) {
    const Holding holding = examineEnvironment(environment);
    if (!holding.isRemovable) {
        throw badInput(
            Message::sentences({Message::tr("%1 was not removed.").arg(environment.prefix()), holding.advice}));
    }
    QString originals;
    if (holding.state != EnvironmentState::Gone) {
        if (const QStringList programs = programsRunningFrom(environment.prefix()); !programs.isEmpty()) {
            throw badInput(Message::tr("Programs from this environment are still running: %1. End them first.")
                               .arg(programs.join(", ")));
        }
        refuseWhatLiesInside(holding);
        originals = originalsFolder(environment, originalFiles(environment));
    }
    return {measured(holding), QFileInfo::exists(kernelFolder(environment)), originals};
}

Removal removeEnvironment(const Environment& environment) {
    Removal removal = planRemoval(environment);
    if (removal.holding.state != EnvironmentState::Gone) {
        deleteContents(environment);
    }
    if (removal.hasKernel) {
        deleteTree(kernelFolder(environment));
    }
    if (removal.holding.state != EnvironmentState::Gone) {
        deleteTree(environment.stateFolder());
        QDir().rmdir(environment.prefix()); // One that is a mount point stays, empty.
    }
    environment.forget();
    return removal;
}

} // namespace rw
