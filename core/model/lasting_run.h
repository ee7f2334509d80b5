#pragma once

#include "core/base/fields.h"
#include "core/base/status.h"

namespace rw {

struct RunRequest {
    QString prefix;
    QStringList command;
    /// Empty for the environment's project, or for `startedFrom` if that lies in the project or there is none.
    QString folder;
    QString startedFrom;

    // For a Slurm job. What is left empty is as the environment or the partition has it.
    QString partition;
    qint64 nodes = 1;
    std::optional<qint64> gpus; ///< On each node.
    qint64 minutes = 0;
};
RW_FIELDS(RunRequest, prefix, command, folder, started_from, partition, nodes, gpus, minutes)

/// A job that waits in a queue counts as running.
enum class RunState { Running, Ended, Stopped };
template <>
inline constexpr std::array enumNames<RunState>{"running", "ended", "stopped"};

/// All but the first are the wizard's own jobs on a cluster.
enum class RunPurpose { Command, Checks, Trial, Detection };
template <>
inline constexpr std::array enumNames<RunPurpose>{"command", "checks", "trial", "detection"};

/// A command that goes on without the wizard.
struct LastingRun {
    QString id;
    RunPurpose purpose = RunPurpose::Command;
    QStringList command;
    QString folder;
    QDateTime started;
    QString job; ///< Slurm's number.

    RunState state = RunState::Running;
    std::optional<int> exitStatus; ///< Nothing also if it was cut off, as by a restart.
    QString queueState;            ///< In Slurm's words, while it has the job.
    QString queueReason;

    bool hasFailed() const { return state == RunState::Ended && exitStatus != 0; }
    Status status() const;
    Message title() const;
    Message stateText() const;
};
RW_FIELDS(LastingRun, id, purpose, command, folder, started, job, state, exit_status, queue_state, queue_reason)

struct LoggedLoss {
    QString curve; ///< Lines of one form make one curve.
    double loss = 0;
};
RW_FIELDS(LoggedLoss, curve, loss)

/// A part of what a run has printed.
struct RunOutput {
    static constexpr qint64 nearTheEnd = -1;

    QByteArray text; ///< With secrets masked.
    qint64 next = 0; ///< Where to read on.
    bool hasMore = false;
    QList<LoggedLoss> losses;
};
RW_FIELDS(RunOutput, text, next, has_more, losses)

struct GpuUse {
    qint64 mib = 0;
    bool isWholeCard = false; ///< The driver does not say which program uses it, as in a container or under WSL.

    Message text() const;
};
RW_FIELDS(GpuUse, mib, is_whole_card)

} // namespace rw
