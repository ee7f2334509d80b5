#pragma once

#include "core/planning/plan.h"
#include "core/planning/situation.h"

namespace rw {

/// Judges a stack whose packages are fixed. Its options are the same packages on the GPU or on the CPU.
/// `arch` and `glibc` are what those packages need of the system.
Plan planLocked(const Situation& situation, const Stack& stack, const QString& arch, const Version& glibc);

} // namespace rw
