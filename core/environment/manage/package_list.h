#pragma once

#include "core/environment/environment.h"
#include "core/model/packages.h"

namespace rw {

/// What an environment of ours, or a foreign one, holds and why. Slow.
PackageList listPackages(const Environment& environment);

} // namespace rw
