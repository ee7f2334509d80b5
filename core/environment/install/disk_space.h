#pragma once

#include "core/system/machine/system.h"

namespace rw {

/// Throws unless the disks of the prefix and the cache, and under WSL 2 the Windows drive, have room.
void requireDiskSpace(const System& system, const QString& prefix, qint64 downloadMb);

} // namespace rw
