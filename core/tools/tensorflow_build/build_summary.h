#pragma once

#include "core/model/network_settings.h"
#include "core/tools/tensorflow_build/build_plan.h"

namespace rw {

BuildSummary summaryOf(const BuildPlan& plan, const NetworkSettings& network);

} // namespace rw
