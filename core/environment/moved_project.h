#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Whether the project of `existing` is gone from its place, and `wanted` is for the same code at another.
bool hasMoved(const Record& existing, const Record& wanted);

/// Points the environment at that place. The next install then installs the project's own packages from there.
void followProject(const Environment& environment, const Record& wanted);

} // namespace rw
