#include "core/environment/install/given_lock.h"

#include "core/base/files.h"
#include "core/environment/install/pack_file.h"
#include "core/model/request.h"

#include <QRegularExpression>

namespace rw {

std::optional<LockFile> readGivenLock(const QString& given) {
    const QString path = absolutePath(given);
    if (isPack(path)) {
        return openPack(path);
    }
    return isLockFile(path) ? std::optional(parseLockFile(readFile(path), path)) : std::nullopt;
}

Needs needsOfLock(const LockFile& file) {
    static const QRegularExpression notInNames(R"([^\p{L}\p{N}_.+-]+|\A[.+-]+|\A\z)");

    Needs needs = needsOfRelease(file.spec);
    needs.id = QString(file.name).replace(notInNames, "_");
    needs.title = file.title;
    needs.fingerprint = file.checksum;
    needs.patches = file.spec.patches;
    for (const PipPackage& package : file.lock.pip) {
        needs.packages.append({{package.name, Specifier::exactly(package.version)}, Message::tr("Fixed by the lock")});
    }
    return needs;
}

} // namespace rw
