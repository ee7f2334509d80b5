#pragma once

#include "core/plan/judged_build.h"
#include "core/plan/plan_input.h"

namespace rw {

/// What it takes to run a project's code on another release or Python than it was written for.
struct PortPlan {
    /// The framework goes to a later series, or Python from 2 to 3, so the code's pins are of another time.
    bool movesForward = false;
    Needs needs; ///< With the packages and variables that the port calls for.
    QDate neighboursAsOf;
    QList<PortStep> steps;
    QList<Citation> blockers; ///< Names that no rule brings back, on the main script's path.
    QList<Citation> doubts;   ///< The same in code that may never run.
    QList<Message> remarks;
};

/// Without a project, only the rules of the `bridge` are taken. A project that does not move needs none.
PortPlan planPort(const PlanInput& input, const JudgedBuild& judged, const Bridge* bridge = nullptr);

/// "model.py:12 (torch.legacy), …"
QString placesOf(const QList<Citation>& names);

} // namespace rw
