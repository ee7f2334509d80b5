#pragma once

#include "core/planning/stack.h"
#include "core/resolving/lock.h"

namespace rw {

/// An environment in one file that is good on any machine: no path, GPU or password of the one that made it.
struct LockFile {
    QString name;
    Message title;
    QString arch;
    Stack stack;
    Lock lock;

    /// Equal for equal contents.
    QString digest() const;
};

/// Takes out of `stack` what holds for one machine alone, and fixes its additions to what `lock` says was installed.
LockFile portableLock(const QString& name, const Message& title, const QString& arch, Stack stack, Lock lock);

QByteArray lockFileText(const LockFile& file);
/// Whether the file is meant as one of our locks, sound or not.
bool isLockFile(const QString& path);
/// Throws bad input for one that is damaged or from a newer version.
LockFile parseLockFile(const QByteArray& bytes, const QString& origin);

} // namespace rw
