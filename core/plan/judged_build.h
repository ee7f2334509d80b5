#pragma once

#include "core/model/spec.h"
#include "core/plan/plan_input.h"

namespace rw {

/// A build considered for the GPU or the CPU, with all that speaks against it.
struct JudgedBuild {
    ReleaseBuild candidate;
    Device device = Device::Gpu;
    Judgement judgement;
    Version python;
    /// Why it cannot be installed from here although the hardware would do; empty if it can.
    Message unavailable;
    /// Where its CUDA comes from when conda-forge lacks it.
    std::optional<SystemCuda> systemCuda;

    Verdict verdict() const { return judgement.verdict(); }
    bool isUsable() const { return verdict() != Verdict::Unsupported && unavailable.isEmpty(); }
};

/// Every build of a release that could serve `device`, best first, whether or not it can be had from here.
/// `version` may be newer than `release`, whose facts then stand in for it.
QList<JudgedBuild> rankBuilds(const PlanInput& input, const Framework& framework, const Release& release,
                              const Version& version, Device device, bool pythonMayChange);

/// Without the builds that others have made.
QList<JudgedBuild> makersOwn(QList<JudgedBuild> ranked);
std::optional<JudgedBuild> firstUsable(const QList<JudgedBuild>& ranked);

} // namespace rw
