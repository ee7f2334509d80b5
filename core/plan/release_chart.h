#pragma once

#include "core/plan/plan_input.h"

namespace rw {

/// Which releases of the needed framework run on the target's GPU, oldest first. Empty without a GPU.
QList<ChartCell> releaseChart(const PlanInput& input);

} // namespace rw
