#pragma once

#include "core/plan/release_build.h"

namespace rw {

/// One thing that stands between a build and a machine.
struct Obstacle {
    enum class Cause {
        NoGpu,
        UnknownGpu,
        Wsl,
        NoDriver,
        Probe,
        OldDriver,
        Cuda,
        Cudnn,
        Framework,
        Issue,
        Glibc,
        Processor
    };

    Cause cause;
    Verdict effect;
    Message text;
};

struct Judgement {
    QList<Obstacle> obstacles;
    bool inferred = false; ///< Rests on a fact that no source or measurement confirms.

    Verdict verdict() const;
    /// The texts of the obstacles that decide the verdict.
    QList<Message> reasons() const;
};

/// Machine code runs on the same major capability with an equal or higher minor one.
bool runsMachineCode(const QList<Version>& machineCode, const Version& capability);

/// Whether the build starts on this system at all.
Judgement judgeOnCpu(const ReleaseBuild& candidate, const Machine& machine);
/// Whether the build computes correctly on the target's GPU. The rule is in docs/verdicts.md.
Judgement judgeOnGpu(const ReleaseBuild& candidate, const Target& target, const Catalog& catalog);
/// Only what stops the target's GPU from being used by anything.
Judgement judgeGpuAccess(const Target& target, const Catalog& catalog);

} // namespace rw
