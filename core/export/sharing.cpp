#include "core/export/sharing.h"

#include "core/base/files.h"
#include "core/environment/install/lab_store.h"
#include "core/environment/install/pack_file.h"
#include "core/environment/manage/prefix_contents.h"
#include "core/environment/own_copies.h"
#include "core/environment/prefix_claim.h"
#include "core/export/pack.h"
#include "core/export/quoting.h"
#include "core/network/network_check.h"
#include "core/system/process/in_background.h"

#include <QDirListing>
#include <QTemporaryDir>

#include <sys/stat.h>
#include <unistd.h>

namespace rw {
namespace {

/// A program is not among them: it finds its libraries from where its real file lies.
void copyLibraries(const Environment& environment, const QString& folder) {
    const PrefixContents contents = sortOutPrefix(environment); // What the owner has added stays private.
    for (const QString& path : contents.files) {
        const QFileInfo file(path);
        if (!file.isSymLink() && (file.fileName().contains(".so") || !file.isExecutable()) && file.suffix() != "pyc" &&
            isLargeBinary(file)) {
            const QString copy = folder + path.mid(environment.prefix().size());
            makeFolder(QFileInfo(copy).path());
            if (QFile source(path); !source.copy(copy)) {
                throw Failure(Message::tr("Cannot write %1: %2").arg(copy).arg(source.errorString()));
            }
        }
    }
}

void openToAll(const QString& path) {
    chmod(QFile::encodeName(path).constData(), QFileInfo(path).isDir() ? 0755 : 0444);
}

} // namespace

QCoro::Task<QString> shareWithLab(ExportInput input, Operation* operation) {
    if (places::labStore().isEmpty()) {
        throw badInput(Message::tr("Name the lab's store first."));
    }
    requireGuardedStore(places::labStore());
    if (QFileInfo(places::labStore()).ownerId() != geteuid()) {
        throw badInput(Message::tr("Only the owner of %1 can put packages there.").arg(places::labStore()));
    }
    const QString stacks = places::labStore() + "/stacks";
    const LockFile file = input.lockFile();
    const QString folder = stacks + '/' + asciiName(input.name) + '-' + lockChecksum(file).left(8);
    if (QFileInfo::exists(folder)) {
        co_return folder;
    }
    makeFolder(stacks);
    openToAll(stacks);
    // Hidden until it is whole.
    const QTemporaryDir scratch(stacks + "/.part");
    const SharedStack stack{scratch.filePath("stack")};
    const QString pack = scratch.filePath("pack.tar");
    const Environment environment = input.environment.value();
    const PrefixClaim claim(environment);
    co_await checkNetwork(operation);
    operation->begin("pack", Message::tr("Gather and pack the packages"));
    co_await exportPack(input, pack, {}, operation);
    const auto fill = [&] {
        readPack(pack, stack.folder, operation);
        QFile::remove(pack);
        writeFile(stack.lockPath(), lockFileText(file));
        copyLibraries(environment, stack.folder + "/files");
        for (const auto& entry : QDirListing(scratch.path(), QDirListing::IteratorFlag::Recursive)) {
            openToAll(entry.filePath());
        }
        if (!QDir().rename(stack.folder, folder)) {
            throw Failure(Message::tr("Cannot create the folder %1: %2").arg(folder).arg(qt_error_string()));
        }
    };
    co_await inBackground(fill);
    operation->end(Status::Good);
    co_return folder;
}

} // namespace rw
