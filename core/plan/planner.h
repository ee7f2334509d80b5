#pragma once

#include "core/model/plan.h"
#include "core/plan/plan_input.h"

namespace rw {

/// Judges the requested release and ranks the ways forward. Pure: it reads no file and no network.
Plan makePlan(const PlanInput& input);

/// Of several GPUs, the one on which the requested release does best; among equals, that with most memory to spare.
qsizetype bestGpu(const PlanInput& input);

} // namespace rw
