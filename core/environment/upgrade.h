#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Gives an environment of version 0.1.0 its own files and today's activation, if it can be written and nobody is
/// working on it. It does nothing to any other.
void upgradeEnvironment(const Environment& environment);

} // namespace rw
