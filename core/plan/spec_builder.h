#pragma once

#include "core/plan/judged_build.h"

namespace rw {

/// The recipe's alternative for this framework release; null if it has none.
const Alternative* alternativeFor(const Needs& needs, const ReleaseBuild& candidate);

/// Spells a build out as packages, limits and variables. `exact` says that it is the release that was asked for, so the
/// user's pins outrank the catalog's; each pin changed or doubted adds to `remarks`.
Spec buildSpec(const PlanInput& input, const JudgedBuild& judged, bool exact, QList<Message>& remarks);

/// For code that uses no framework.
Spec buildPlainSpec(const PlanInput& input, const Version& python, QList<Message>& remarks);

/// Sets what depends on the machine and the device, but not on the packages.
void fitToMachine(const PlanInput& input, const JudgedBuild& judged, Spec& spec);

} // namespace rw
