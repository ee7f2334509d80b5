#pragma once

#include "core/base/message.h"
#include "core/environments/disk_use.h"

/// The packages that the tools have downloaded and unpacked. Environments hold hard links to them or copies, and
/// so work without. Builds from source lie in the same folder, but are no downloads and are left alone.
namespace rw {

/// Slow.
DiskUse measureDownloadCache();
Message cacheSummary(const DiskUse& use);
Message cacheQuestion(const DiskUse& use);
Message cacheOutcome(const DiskUse& use);

/// Returns what was there. Throws bad input while any wizard is installing. Slow.
DiskUse clearDownloadCache();

} // namespace rw
