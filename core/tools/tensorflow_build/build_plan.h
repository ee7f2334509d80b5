#pragma once

#include "core/environment/environment.h"
#include "core/system/machine/assessment.h"
#include "core/tools/tensorflow_build/cuda_choice.h"

namespace rw {

enum class BazelOrigin { CondaForge, Makers, User };

template <>
inline constexpr std::array enumNames<BazelOrigin>{"conda-forge", "makers", "user"};

/// How one release of TensorFlow is compiled on one machine. In paths, `workMark` stands for the build's folder.
struct BuildPlan {
    static inline const QString workMark = "@WORK@";

    Version release;
    BuildFacts facts;
    QString source;
    QString revision;
    BazelOrigin bazelOrigin = BazelOrigin::CondaForge;
    Program bazel;
    QString bazelAddress; ///< At its makers.
    Program gcc;
    std::optional<CudaChoice> cuda;
    QString cpuFlags;
    qint64 jobs = 1;
    QMap<QString, QString> answers; ///< For configure, and again for Bazel.

    Spec tools;     ///< What the build itself runs on.
    Record record;  ///< The environment that gets the wheel.
    QString digest; ///< Of all that decides the wheel's contents.

    QList<Message> refusals;
    QList<Message> warnings;

    bool isGccFromConda() const { return gcc.path.startsWith(workMark); }
    /// "1.15.5+source"
    QString wheelVersion() const { return release.text() + "+source"; }
    /// Throws Infeasible with the refusals, if there are any.
    void requireFeasible() const;
};

/// The small programs that TensorFlow's build scripts call.
QStringList buildHelpers();

/// Pure. Throws bad input unless the needs are for a TensorFlow release whose build is known.
BuildPlan planBuild(const PlanInput& input, const Version& release, const BuildRequest& request,
                    const LocalTools& tools);

} // namespace rw
