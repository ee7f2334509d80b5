#pragma once

#include "core/environment/runs/run_folder.h"
#include "core/model/operation.h"
#include "core/model/record.h"

/// Asks Slurm's own commands to start, describe and cancel a run.
namespace rw {

/// What a job asks for.
struct Allocation {
    Partition partition;
    QStringList options;
    qint64 nodes = 1;
    qint64 gpus = 0; ///< On each node.
    qint64 minutes = 0;
};

/// For the environment's jobs, in the partition that it was planned for unless another is `wanted`. Nothing where
/// its commands run right here.
QCoro::Task<std::optional<Allocation>> allocationFor(Record record, QString wanted, Operation* operation);

/// Returns the job's number.
QCoro::Task<QString> submitJob(RunFolder folder, Command command, Allocation allocation, Operation* operation);

/// Reads the runs, with what the queue says of those that are jobs.
QCoro::Task<QList<LastingRun>> readRuns(QList<RunFolder> folders, Operation* operation);

/// With `isGentle`, it only interrupts a running job, as Ctrl+C would.
QCoro::Task<> cancelJob(RunFolder folder, bool isGentle);

} // namespace rw
