#pragma once

#include "core/environment/runs/slurm_jobs.h"

namespace rw {

/// A piece of the wizard's own work that needs a cluster's GPU.
struct NodeTask {
    RunPurpose purpose = RunPurpose::Checks;
    QString prefix;
    qint64 seconds = 0;
    QList<Consent> consent;
    std::optional<NetworkSettings> network;

    // For a trial.
    QString project;
    QStringList command;
    QString folder;
};
RW_FIELDS(NodeTask, purpose, prefix, seconds, consent, network, project, command, folder)

/// Submits this program as a job, listed among `runs`, and waits for its result. Its events are the operation's.
QCoro::Task<Field> runOnNode(NodeTask task, QString runs, Allocation allocation, Operation* operation);

/// The job's side: does the task in the run's `folder` with `work`. Returns the exit status.
int answerFromNode(const QString& folder, const std::function<QCoro::Task<Json>(const NodeTask&, Operation*)>& work);

} // namespace rw
