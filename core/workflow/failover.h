#pragma once

#include "core/process/steps.h"
#include "core/repair/amendment.h"

namespace rw {

/// Runs `attempt`, and again from the next source that the user allows whenever one lets it down.
/// What was downloaded is kept. The last failure is thrown, with what the source did wrong.
QCoro::Task<> withFailover(Attempt attempt, Environment environment, Work* work);
/// The same for a repair, which has no steps, and works towards `goal` rather than the environment's record.
QCoro::Task<> withFailover(Attempt attempt, Environment environment, Amendment goal, Runner* runner);

} // namespace rw
