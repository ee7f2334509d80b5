#pragma once

#include "core/plan/judgement.h"
#include "core/system/machine/assessment.h"

namespace rw {

Ladder gpuLadder(const ReleaseBuild& candidate, const Judgement& judgement, const Target& target,
                 const Version& python);
Ladder cpuLadder(const Fact& framework, const Version& python);

} // namespace rw
