#include "core/model/lasting_run.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/model/command.h"

namespace rw {

Status LastingRun::status() const {
    if (state == RunState::Running) {
        return queueState == "PENDING" ? Status::Pending : Status::Running;
    }
    if (state == RunState::Stopped) {
        return Status::Skipped;
    }
    return hasFailed() ? Status::Bad : Status::Good;
}

Message LastingRun::title() const {
    const std::array titles{Message::verbatim(maskSecrets(typedLine(command))), Message::tr("The checks"),
                            Message::tr("Trial run"), Message::tr("A look at a node")};
    return titles.at(static_cast<size_t>(purpose));
}

Message LastingRun::stateText() const {
    if (state == RunState::Stopped) {
        return Message::tr("Stopped");
    }
    if (state == RunState::Ended && !exitStatus) {
        return job.isEmpty() ? Message::tr("Cut off, as by a restart") : Message::tr("Ended by Slurm");
    }
    if (state == RunState::Ended) {
        return hasFailed() ? Message::tr("Failed with status %1").arg(exitStatus.value_or(0)) : Message::tr("Finished");
    }
    if (queueState == "PENDING") {
        return Message::tr("Job %1 is waiting (%2)").arg(job).arg(queueReason);
    }
    return job.isEmpty() ? Message::tr("Running") : Message::tr("Job %1: %2").arg(job).arg(queueState);
}

Message GpuUse::text() const {
    return (isWholeCard ? Message::tr("GPU memory, all programs: %1") : Message::tr("GPU memory: %1"))
        .arg(sizeText(mib * megabyte));
}

} // namespace rw
