#include "core/model/report.h"

namespace rw {

Message Report::headline() const {
    if (works() && !tracebacks.isEmpty()) {
        return outcome == Outcome::VerifiedOnGpu
                   ? Message::tr("Verified on the GPU, but some of the project's imports fail.")
                   : Message::tr("Works on CPU only, and some of the project's imports fail.");
    }
    switch (outcome) {
    case Outcome::VerifiedOnGpu:
        return Message::tr("Verified on the GPU: its results match the CPU's.");
    case Outcome::CpuOnly:
        return gpuWasWanted ? Message::tr("Works on CPU only: the GPU could not be used.")
                            : Message::tr("Installed. It runs on the CPU.");
    case Outcome::Incomplete:
        return Message::tr("The environment is incomplete. Missing, or failing to import: %1.").arg(missing.join(", "));
    case Outcome::Failed:
        break;
    }
    return Message::tr("The environment is installed, but a check failed.");
}

Status Report::status() const {
    if (!works()) {
        return Status::Bad;
    }
    const bool warns = std::ranges::count(checks, Status::Warning, &Step::status) > 0 || !tracebacks.isEmpty();
    return warns || (outcome == Outcome::CpuOnly && gpuWasWanted) ? Status::Warning : Status::Good;
}

Message LastCheck::text() const {
    return Message::sentences(
        {Message::tr("Last check, %1: %2").arg(when.toLocalTime().toString("yyyy-MM-dd HH:mm")).arg(report.headline()),
         isOutdated ? Message::tr("Packages have changed since, so check it again.") : Message()});
}

} // namespace rw
