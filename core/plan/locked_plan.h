#pragma once

#include "core/model/plan.h"
#include "core/plan/plan_input.h"

namespace rw {

/// Judges a spec whose packages are fixed. Its options are the same packages on the GPU or on the CPU.
/// `arch` and `glibc` are what those packages need of the system.
Plan planLocked(const PlanInput& input, const Spec& spec, const QString& arch, const Version& glibc);

} // namespace rw
