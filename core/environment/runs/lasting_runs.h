#pragma once

#include "core/environment/environment.h"
#include "core/environment/runs/slurm_jobs.h"

namespace rw {

/// Starts `command` as a job if there is an `allocation`, else right here. `run` says what is to be shown of it.
QCoro::Task<LastingRun> beginRun(RunFolder folder, LastingRun run, Command command,
                                 std::optional<Allocation> allocation, Operation* operation);

/// The student's own command, in the environment.
QCoro::Task<LastingRun> startLastingRun(Environment environment, RunRequest request, Operation* operation);

QCoro::Task<LastingRun> readRun(RunFolder folder, Operation* operation);

/// One that has ended already stays as it ended.
QCoro::Task<LastingRun> stopLastingRun(RunFolder folder, Operation* operation);

/// Throws bad input while one of the environment's runs lives, or waits in a queue.
QCoro::Task<> refuseWhileRunning(Environment environment, Operation* operation);

} // namespace rw
