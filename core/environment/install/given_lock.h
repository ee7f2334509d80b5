#pragma once

#include "core/model/lock_file.h"
#include "core/model/needs.h"

namespace rw {

/// The lock in a lock file or a pack; nothing if `given` is neither. Throws bad input for one that is not sound.
std::optional<LockFile> readGivenLock(const QString& given);

/// The lock as the pages that show needs see it.
Needs needsOfLock(const LockFile& file);

} // namespace rw
