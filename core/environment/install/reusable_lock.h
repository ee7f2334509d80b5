#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Another of our environments that was installed for the same spec within the last week. Taking its lock saves
/// resolving, and lets the two share every package on disk.
std::optional<Environment> recentWithSameSpec(const Environment& environment);

} // namespace rw
