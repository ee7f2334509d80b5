#pragma once

#include "core/base/status.h"
#include "core/model/citation.h"
#include "core/model/fact.h"
#include "core/model/repair.h"

namespace rw {

enum class TrialOutcome { Trains, Finished, NeedsData, NoProgress, Failed };
template <>
inline constexpr std::array enumNames<TrialOutcome>{"trains", "finished", "needs-data", "no-progress", "failed"};

struct TrialRequest {
    LogOrigin origin;
    /// Without a command, the environment's first entry is tried.
    QStringList command;
    QString folder;
    qint64 seconds = 0; ///< For each attempt. Zero means the usual limit.
    QString data;       ///< A folder of the student's that holds what the code will turn out to lack.
};
RW_FIELDS(TrialRequest, origin, command, folder, seconds, data)

struct MissingData {
    QString path;             ///< What the code looked for. Empty if that is not known.
    QList<Citation> evidence; ///< The project's lines on where to get it, best first.
    QString download;         ///< An address or host that the code was not allowed to download from, if any.
};
RW_FIELDS(MissingData, path, evidence, download)

/// The training steps that were seen.
struct Training {
    qint64 steps = 0;
    bool isFromOutput = false; ///< No framework reported them, so `steps` counts the lines that showed a loss.
    std::optional<Device> device;
    std::optional<double> stepsPerSecond;
    std::optional<double> firstLoss;
    std::optional<double> lastLoss;
    qint64 peakBytes = 0; ///< Of the largest process.
    qint64 peakGpuBytes = 0;
};
RW_FIELDS(Training, steps, is_from_output, device, steps_per_second, first_loss, last_loss, peak_bytes, peak_gpu_bytes)

/// What came of running a paper's command until it trained.
struct Trial {
    TrialOutcome outcome = TrialOutcome::Failed;
    QStringList command;
    QString folder;
    Training training;
    Message detail; ///< Why it is no success.
    std::optional<MissingData> missing;
    Diagnosis diagnosis; ///< Of the last attempt, if that failed.
    QList<Repair> repairs;
    QList<Message> failures; ///< Repairs that could not be made, or were undone.
    QString output;          ///< The end of the last attempt's.
    QString logPath;

    bool succeeded() const { return outcome == TrialOutcome::Trains || outcome == TrialOutcome::Finished; }
    Status status() const;
    Message headline() const;
    /// The lines beneath the headline: measurements, or the cause and what to do next.
    QList<Message> details() const;
};
RW_FIELDS(Trial, outcome, command, folder, training, detail, missing, diagnosis, repairs, failures, output, log)

} // namespace rw
