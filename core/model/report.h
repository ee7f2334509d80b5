#pragma once

#include "core/model/step.h"

namespace rw {

enum class Outcome { VerifiedOnGpu, CpuOnly, Failed, Incomplete };

template <>
inline constexpr std::array enumNames<Outcome>{"gpu", "cpu-only", "failed", "incomplete"};

struct Report {
    Outcome outcome = Outcome::Failed;
    QList<Step> checks;
    bool gpuWasWanted = false;
    QStringList tracebacks; ///< What each failed check or import printed.
    QStringList missing;    ///< The packages that are needed, and are absent or do not import.

    bool works() const { return outcome == Outcome::VerifiedOnGpu || outcome == Outcome::CpuOnly; }

    Message headline() const;
    /// CPU only is good where the CPU was chosen, and a warning where the GPU was.
    Status status() const;
};
RW_FIELDS(Report, outcome, checks, gpu_was_wanted, tracebacks, missing)

/// An environment's latest verification that ran to its end.
struct LastCheck {
    QDateTime when;
    Report report;
    bool isOutdated = false; ///< Packages have changed since.

    Status status() const { return isOutdated ? std::max(report.status(), Status::Warning) : report.status(); }
    /// When it was, and how it went.
    Message text() const;
};
RW_FIELDS(LastCheck, when, report, is_outdated)

} // namespace rw
