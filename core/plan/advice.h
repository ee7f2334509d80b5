#pragma once

#include "core/plan/judged_build.h"

namespace rw {

/// What to change so that a refused build would run: the driver, WSL, the system, or else the card.
/// `ranked` are the release's GPU builds, nearest miss first.
QList<Message> adviseChanges(const PlanInput& input, const QList<JudgedBuild>& ranked);

/// The first Ubuntu release with this glibc, as advice.
Message newerSystemAdvice(const PlanInput& input, const ReleaseBuild& candidate);

} // namespace rw
