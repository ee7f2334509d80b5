#pragma once

#include "core/model/lock.h"
#include "core/model/spec.h"

namespace rw {

/// An environment in one file that is good on any machine: no path or GPU of the one that made it.
struct LockFile {
    QString name;
    Message title;
    QString arch;
    Spec spec;
    Lock lock;

    QString checksum; ///< Of the file that it was read from.
};
RW_FIELDS(LockFile, name, title, arch, stack, packages, checksum)

/// Takes out of `spec` what holds for one machine alone, and fixes its additions to what `lock` says was installed.
LockFile portableLock(const QString& name, const Message& title, const QString& arch, Spec spec, Lock lock);

/// Without passwords and tokens, and with a note on where they are needed.
QByteArray lockFileText(const LockFile& file);
/// The checksum in that text.
QString lockChecksum(const LockFile& file);
/// Whether the file is meant as one of our locks, sound or not.
bool isLockFile(const QString& path);
/// Throws bad input for one that is damaged or from a newer version.
LockFile parseLockFile(const QByteArray& bytes, const QString& origin);

} // namespace rw
