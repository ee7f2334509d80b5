#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Another of our environments that was installed for the same spec within the last week. Taking its lock saves
/// resolving, and lets the two share every package on disk.
std::optional<Environment> findTwin(const Environment& environment);

/// Links the bytecode that Python has compiled in `twin` into `prefix`, where the two have the same source. That is
/// safe to share, since Python replaces such a file and never writes into it. Slow.
void shareBytecode(const Prefix& twin, const Prefix& prefix);

} // namespace rw
