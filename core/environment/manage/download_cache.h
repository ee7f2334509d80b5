#pragma once

#include "core/base/message.h"
#include "core/environment/manage/disk_use.h"

/// The packages that the tools have downloaded and unpacked. Environments hold hard links to them or copies, and
/// so work without. Builds from source lie in the same folder, but are no downloads and are left alone.
namespace rw {

/// Slow.
DiskUse measureDownloadCache();

/// Returns what was there. Throws bad input while any wizard is installing. Slow.
DiskUse clearDownloadCache();

} // namespace rw
