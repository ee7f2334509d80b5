#pragma once

#include "core/project/needs.h"
#include "core/resolving/lock_file.h"

namespace rw {

/// The lock in a lock file or a pack; nothing if `given` is neither. Throws bad input for one that is not sound.
std::optional<LockFile> readGivenLock(const QString& given);

/// The lock as the pages that show needs see it.
Needs needsOfLock(const LockFile& file);

} // namespace rw
