#pragma once

#include "core/model/lock.h"
#include "core/model/spec.h"
#include "core/system/process/runner.h"

namespace rw {

// A name that one of the project's private sources has must come from there, whatever another index offers.

QList<ProjectIndex> privateIndexes(const Spec& spec);

/// uv's `settings` with the private sources as its first indexes, since only uv.toml can rank a page of files as an
/// index. `userIndexes` come from uv's variables, which would outrank the file, so they are moved into it, behind the
/// private ones.
QByteArray withPrivateIndexesFirst(const QByteArray& settings, const Spec& spec, const QString& userIndexes);

/// Whether uv must search beyond the first index that has a name. A vendor's index has only some versions of each.
bool mixesIndexes(const Spec& spec);
/// Throws if uv, for that reason, went past a private source that has a package in other versions only.
QCoro::Task<> requirePrivateVersions(Spec spec, Lock lock, Operation* operation);

} // namespace rw
