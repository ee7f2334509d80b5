#pragma once

#include "core/environment/prefix.h"
#include "core/model/cluster.h"
#include "core/system/process/runner.h"

namespace rw {

inline constexpr std::chrono::seconds rehearsalTimeLimit(180);

/// Trains a tiny model with a chief, a worker and a parameter server on loopback, on the CPU.
/// Throws Failure if it fails, runs out of time or is cancelled. However it ends, no node is left running.
QCoro::Task<Rehearsal> rehearse(Prefix prefix, Operation* operation,
                                std::chrono::seconds timeLimit = rehearsalTimeLimit);

} // namespace rw
