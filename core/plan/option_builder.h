#pragma once

#include "core/model/plan.h"
#include "core/plan/judged_build.h"

namespace rw {

/// The option for a build: its spec, with a title, cost, caveats and evidence.
Option buildOption(const PlanInput& input, const JudgedBuild& judged, Route route, const Version& requested,
                   const Bridge* bridge = nullptr);

/// For code that uses no framework.
Option buildPlainOption(const PlanInput& input, const Version& python);

} // namespace rw
