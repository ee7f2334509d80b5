#include "core/model/report.h"

namespace rw {

Message Report::headline() const {
    if (outcome != Outcome::Failed && !tracebacks.isEmpty()) {
        return outcome == Outcome::VerifiedOnGpu
                   ? Message::tr("Verified on the GPU, but some of the project's imports fail.")
                   : Message::tr("Works on CPU only, and some of the project's imports fail.");
    }
    switch (outcome) {
    case Outcome::VerifiedOnGpu:
        return Message::tr("Verified on the GPU: its results match the CPU's.");
    case Outcome::CpuOnly:
        return gpuWasWanted ? Message::tr("Works on CPU only: the GPU could not be used.")
                            : Message::tr("Works on CPU only.");
    case Outcome::Failed:
        break;
    }
    return Message::tr("The environment is installed, but a check failed.");
}

Status Report::status() const {
    if (outcome == Outcome::Failed) {
        return Status::Bad;
    }
    return (outcome == Outcome::CpuOnly && gpuWasWanted) || !tracebacks.isEmpty() ? Status::Warning : Status::Good;
}

} // namespace rw
