#pragma once

#include "core/install/environment.h"

namespace rw {

/// Another of our environments that was installed for the same stack within the last week. Taking its lock saves
/// resolving, and lets the two share every package on disk.
std::optional<Environment> recentTwin(const Environment& environment);

} // namespace rw
