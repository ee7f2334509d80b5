#pragma once

#include "core/environment/environment.h"
#include "core/model/lock_file.h"
#include "core/model/operation.h"

namespace rw {

/// A teacher's environment in the lab's store: an unpacked pack, with the large libraries in "files".
struct SharedStack {
    QString folder;
    LockFile file;

    QString lockPath() const { return folder + "/stack.lock.json"; }
    /// Whether the same packages were asked for, so that its lock serves as it is.
    bool isFor(const Spec& spec) const;
};

/// Throws bad input unless `store` is a folder that only its owner and root can change or replace.
void requireGuardedStore(const QString& store);

/// The stack in the lab's store with the same Python and framework build, and the most of the same packages. A store
/// that cannot be trusted is not used, and `warnings` then says why.
std::optional<SharedStack> findSharedStack(const Spec& spec, QList<Message>& warnings);

/// Installs, with no download, those packages of the lock that the stack has. Its large libraries are linked to.
QCoro::Task<> installFromStore(Environment environment, SharedStack stack, Lock lock, Operation* operation);

} // namespace rw
