#include "core/workflow/given_lock.h"

#include "core/base/files.h"
#include "core/install/pack_file.h"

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
    const Stack& stack = file.stack;
    Needs needs{.id = QString(file.name).replace(notInNames, "_"),
                .title = file.title,
                .fingerprint = file.digest(),
                .framework = stack.framework,
                .versions = stack.version.isNull() ? Specifier() : Specifier::exactly(stack.version),
                .python = pythonSeries(stack.python),
                .patches = stack.patches};
    for (const PipPackage& package : file.lock.pip) {
        needs.packages.append({{package.name, Specifier::exactly(package.version)}, Message::tr("Fixed by the lock")});
    }
    return needs;
}

} // namespace rw
