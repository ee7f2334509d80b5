#pragma once

#include "core/model/change_set.h"
#include "core/model/lock.h"
#include "core/model/spec.h"

namespace rw {

/// The edit that a patch makes to `contents`; nothing if it has been made already. Throws if it does not fit.
std::optional<QByteArray> patched(const Patch& patch, const QByteArray& contents);

/// `patch` with the shortest texts that turn `before` into `after`. Nothing if no text can, as for a binary file.
std::optional<Patch> patchBetween(Patch patch, const QByteArray& before, const QByteArray& after);

/// Whether the lock has the package that a patch is for, from pip, from conda or as an addition.
bool isFor(const Patch& patch, const Lock& lock);

/// What those of the spec's patches that are for the locked versions have yet to change in `prefix`.
ChangeSet pendingPatches(const QString& prefix, const Spec& spec, const Lock& lock);

} // namespace rw
