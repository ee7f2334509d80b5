#pragma once

#include "core/model/step.h"

namespace rw {

enum class Outcome { VerifiedOnGpu, CpuOnly, Failed };

template <>
inline constexpr std::array enumNames<Outcome>{"gpu", "cpu-only", "failed"};

struct Report {
    Outcome outcome = Outcome::Failed;
    QList<Step> checks;
    bool gpuWasWanted = false;
    QStringList tracebacks; ///< What each failed check or import printed.

    Message headline() const;
    /// CPU only is good where the CPU was chosen, and a warning where the GPU was.
    Status status() const;
};
RW_FIELDS(Report, outcome, checks, gpu_was_wanted, tracebacks)

/// An environment's latest verification that ran to its end.
struct LastCheck {
    QDateTime when;
    Report report;
};
RW_FIELDS(LastCheck, when, report)

} // namespace rw
