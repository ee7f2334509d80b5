#include "core/environment/install/lab_store.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/environment/settle_packages.h"
#include "core/network/settings_file.h"
#include "core/packages/tool_commands.h"
#include "core/system/process/in_background.h"
#include "core/system/process/runner.h"

#include <QDir>
#include <QDirListing>

#include <sys/stat.h>

namespace rw {
namespace {

/// In a sticky folder, such as /tmp, others can add files but cannot replace those of the owner.
void requireGuarded(const QString& path, uint owner, bool mayBeSticky) {
    struct stat status{};
    const bool isOwned =
        lstat(QFile::encodeName(path).constData(), &status) == 0 && (status.st_uid == owner || status.st_uid == 0);
    if (!isOwned ||
        ((status.st_mode & (S_IWGRP | S_IWOTH)) != 0 && (!mayBeSticky || (status.st_mode & S_ISVTX) == 0))) {
        throw badInput(
            Message::tr("The lab's store is not used, because others than its owner can change %1.").arg(path));
    }
}

void linkLibraries(const Environment& environment, const QString& files) {
    for (const auto& entry :
         QDirListing(files, QDirListing::IteratorFlag::FilesOnly | QDirListing::IteratorFlag::Recursive)) {
        const QString own = environment.prefix() + entry.filePath().mid(files.size());
        // Conda writes the prefix into some libraries, and those differ.
        if (const QFileInfo info(own); !info.isSymLink() && info.size() == entry.size() &&
                                       fileSha256(own) == fileSha256(entry.filePath()) &&
                                       QFile::link(entry.filePath(), own + ".own-copy")) {
            std::error_code ignored; // The copy then stays.
            std::filesystem::rename(QFileInfo(own + ".own-copy").filesystemFilePath(), info.filesystemFilePath(),
                                    ignored);
        }
    }
}

} // namespace

bool SharedStack::isFor(const Spec& spec) const {
    const PackageSpec& theirs = file.spec.packages;
    const PackageSpec& ours = spec.packages;
    return theirs.requirements == ours.requirements && theirs.constraints == ours.constraints &&
           theirs.preferences == ours.preferences && theirs.condaExtras == ours.condaExtras &&
           theirs.asOf == ours.asOf && ours.projectIndexes.isEmpty();
}

void requireGuardedStore(const QString& store) {
    const QFileInfo real(QFileInfo(store).canonicalFilePath());
    if (!real.isDir()) {
        throw badInput(Message::tr("There is no folder %1.").arg(store));
    }
    requireGuarded(real.filePath(), real.ownerId(), false);
    for (QDir above(real.filePath()); above.cdUp();) {
        requireGuarded(above.path(), real.ownerId(), true);
    }
}

std::optional<SharedStack> findSharedStack(const Spec& spec, QList<Message>& warnings) {
    if (places::labStore().isEmpty() || !spec.local.pack.isEmpty()) {
        return std::nullopt;
    }
    const auto inCommon = [&](const SharedStack& stack) {
        const QList<Requirement>& theirs = stack.file.spec.packages.requirements;
        return std::pair(stack.isFor(spec),
                         std::ranges::count_if(spec.packages.requirements,
                                               [&](const Requirement& each) { return theirs.contains(each); }));
    };
    try {
        requireGuardedStore(places::labStore());
        const QFileInfo store(QFileInfo(places::labStore()).canonicalFilePath());
        std::optional<SharedStack> best;
        for (const QFileInfo& folder :
             QDir(store.filePath() + "/stacks").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
            SharedStack stack{folder.filePath()};
            stack.file = parseLockFile(readFile(stack.lockPath()), stack.lockPath());
            const Spec& theirs = stack.file.spec;
            if (theirs.hasSameRelease(spec) && theirs.framework.index == spec.framework.index &&
                theirs.packages.conda == spec.packages.conda && (!best || inCommon(stack) > inCommon(*best))) {
                best = stack;
            }
        }
        if (best) {
            requireGuarded(store.filePath() + "/stacks", store.ownerId(), false);
            requireGuarded(best->folder, store.ownerId(), false);
            for (const auto& entry : QDirListing(best->folder, QDirListing::IteratorFlag::Recursive)) {
                requireGuarded(entry.filePath(), store.ownerId(), false);
            }
        }
        return best;
    } catch (const Failure& failure) {
        warnings.append(failure.message);
        return std::nullopt;
    }
}

QCoro::Task<> installFromStore(Environment environment, SharedStack stack, Lock lock, Operation* operation) {
    // It is installed as a pack is, so that nothing of it stays in the student's cache.
    Spec spec = environment.record().spec;
    spec.local.pack = stack.folder;
    const ToolCommands commands(spec, environment.prefix(), networkOf(operation));
    QDir(commands.packFolder()).removeRecursively();
    makeFolder(commands.packFolder() + "/wheels");
    QFile::link(stack.folder + "/conda", commands.packFolder() + "/conda");
    for (const QFileInfo& wheel : QDir(stack.folder + "/wheels").entryInfoList({"*.whl"})) {
        const QString name = normalisedName(wheel.fileName().section('-', 0, 0));
        const auto ours = std::ranges::find(lock.pip, name, &PipPackage::name);
        const auto theirs = std::ranges::find(stack.file.lock.pip, name, &PipPackage::name);
        if (ours != lock.pip.end() && theirs != stack.file.lock.pip.end() && ours->version == theirs->version &&
            std::ranges::find_first_of(ours->sha256, theirs->sha256) != ours->sha256.end()) {
            QFile::link(wheel.filePath(), commands.packFolder() + "/wheels/" + wheel.fileName());
        }
    }
    commands.writePackageLists(lock);
    const Message failed = Message::tr("The packages in the lab's store could not be installed.");
    const auto isInStack = [&](const CondaPackage& package) {
        return std::ranges::count(stack.file.lock.conda, package.stem(), &CondaPackage::stem) > 0;
    };
    if (!settleCondaPackages(environment, lock)) {
        prepareCondaPrefix(environment.prefix());
        const ToolCommands usual(environment.record().spec, environment.prefix(), networkOf(operation));
        const Command install = (std::ranges::all_of(lock.conda, isInStack) ? commands : usual).installConda();
        co_await requireSuccess(install, failed, operation);
    }
    if (!QDir(commands.packFolder() + "/wheels").isEmpty()) {
        co_await requireSuccess(commands.installPip(), failed, operation);
    }
    const auto link = [&] {
        QFile::remove(commands.packFolder() + "/conda");
        QDir(commands.packFolder()).removeRecursively();
        linkLibraries(environment, stack.folder + "/files");
    };
    co_await inBackground(link);
}

} // namespace rw
