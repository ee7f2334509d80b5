#pragma once

#include "core/model/plan.h"
#include "core/plan/plan_input.h"

namespace rw {

/// Why a build from source is worth its hours here; empty if an official wheel serves as well.
Message whyNoWheelFits(const PlanInput& input, const Plan& plan);

} // namespace rw
