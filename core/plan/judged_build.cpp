#include "core/plan/judged_build.h"

#include "core/project/infer/python_choice.h"

#include <QUrl>

#include <compare>

namespace rw {
namespace {

/// Finds the CUDA libraries for a build that does not bring its own, or says what is missing.
void supplyCuda(const PlanInput& input, JudgedBuild& judged) {
    const Build& build = *judged.candidate.build;
    const Cudnn* cudnn = input.catalog.cudnn(build.cudnn, build.cuda);
    if (!input.catalog.toolkit(build.cuda)->conda.isEmpty() && (cudnn == nullptr || !cudnn->conda.isEmpty())) {
        return;
    }
    for (const SystemCuda& installed : input.target.machine.systemCudas) {
        const bool cudnnFits =
            cudnn == nullptr || (installed.cudnn.part(0) == build.cudnn.part(0) && installed.cudnn >= build.cudnn);
        if (installed.version == build.cuda && cudnnFits) {
            judged.systemCuda = installed;
            return;
        }
    }
    const QString missing = "CUDA " + build.cuda.text() + (cudnn == nullptr ? "" : " + cuDNN " + build.cudnn.text());
    judged.unavailable =
        Message::tr(
            "%1 would run on this GPU with %2, which conda-forge does not have. Install that from NVIDIA's archive into /usr/local/cuda-%3, or point CUDA_HOME at it, and plan again.")
            .arg(judged.candidate.title())
            .arg(missing)
            .arg(build.cuda.text());
}

JudgedBuild judgeBuild(const PlanInput& input, const ReleaseBuild& candidate, Device device, bool pythonMayChange) {
    JudgedBuild judged{.candidate = candidate,
                       .device = device,
                       .judgement = device == Device::Gpu ? judgeOnGpu(candidate, input.target, input.catalog)
                                                          : judgeOnCpu(candidate, input.target.machine),
                       .python = choosePython(candidate, input.needs.python, pythonMayChange)};
    const Build& build = *candidate.build;
    if (judged.python.isNull() && pythonMayChange && input.needs.project) {
        judged.python = nearestPython(candidate.pythons(), input.needs.python.floor());
    }
    if (!build.elsewhere.isEmpty()) {
        judged.unavailable = Message::sentences({Message::tr("%1 (%2) would work, but the wizard cannot install it.")
                                                     .arg(candidate.title())
                                                     .arg(build.variant),
                                                 build.elsewhere});
    } else if (judged.python.isNull()) {
        QStringList offered;
        std::ranges::transform(candidate.pythons(), std::back_inserter(offered), &Version::text);
        judged.unavailable = Message::tr("%1 has no build for Python%2, only for %3.")
                                 .arg(candidate.title())
                                 .arg(input.needs.python.text())
                                 .arg(offered.join(", "));
    } else if (!input.reach.allows(build.index)) {
        judged.unavailable = Message::tr("%1 (%2) would work, but it comes from %3, which cannot be reached from here.")
                                 .arg(candidate.title())
                                 .arg(build.variant)
                                 .arg(QUrl(build.index).host());
    } else if (device == Device::Gpu && !build.bundled) {
        supplyCuda(input, judged);
    }
    return judged;
}

/// Lower is better, and each member outweighs all that follow it. Among refused builds the nearest miss comes first,
/// since it is the one to explain.
struct BuildRank {
    bool isForOtherProcessor = false;
    bool isRefused = false;
    bool isRebuild = false;
    qsizetype hardObstacles = 0; ///< Those that no update of the driver or the system would remove.
    bool isNotTheAskedVariant = false;
    Verdict verdict = Verdict::Supported;
    qsizetype obstacles = 0;
    bool carriesUnusedCuda = false;
    qint64 driverUpdate = 0; ///< The CUDA version if the driver is too old for it: a lower one needs a smaller update.
    bool needsVendorIndex = false;
    qint64 cudaAge = 0;

    std::strong_ordering operator<=>(const BuildRank&) const = default;
};

BuildRank rankOf(const PlanInput& input, const JudgedBuild& judged) {
    const Build& build = *judged.candidate.build;
    const QList<Obstacle>& obstacles = judged.judgement.obstacles;
    const auto isHard = [](const Obstacle& each) {
        return each.effect == Verdict::Unsupported && each.cause != Obstacle::Cause::OldDriver &&
               each.cause != Obstacle::Cause::Glibc;
    };
    const bool isRefused = judged.verdict() == Verdict::Unsupported;
    const qint64 cuda = build.cuda.part(0) * 100 + build.cuda.part(1);
    return {.isForOtherProcessor = build.arch != input.target.machine.arch,
            .isRefused = isRefused,
            .isRebuild = build.isRebuild,
            .hardObstacles = std::ranges::count_if(obstacles, isHard),
            .isNotTheAskedVariant = input.needs.variant.isEmpty() || build.variant != input.needs.variant,
            .verdict = judged.verdict(),
            .obstacles = obstacles.size(),
            .carriesUnusedCuda = judged.device == Device::Cpu && build.isGpu(),
            .driverUpdate = std::ranges::count(obstacles, Obstacle::Cause::OldDriver, &Obstacle::cause) > 0 ? cuda : 0,
            .needsVendorIndex = !isRefused && !(build.index.isEmpty() && build.elsewhere.isEmpty()),
            .cudaAge = -cuda};
}

} // namespace

QList<JudgedBuild> rankBuilds(const PlanInput& input, const Framework& framework, const Release& release,
                              const Version& version, Device device, bool pythonMayChange) {
    QList<JudgedBuild> ranked;
    for (ReleaseBuild candidate : buildsOf(framework, release)) {
        candidate.version = version;
        if (device == Device::Gpu ? candidate.build->isGpu() : candidate.build->runsOnCpu) {
            ranked.append(judgeBuild(input, candidate, device, pythonMayChange));
        }
    }
    std::ranges::stable_sort(ranked, {}, [&](const JudgedBuild& judged) { return rankOf(input, judged); });
    return ranked;
}

QList<JudgedBuild> makersOwn(QList<JudgedBuild> ranked) {
    ranked.removeIf([](const JudgedBuild& judged) { return judged.candidate.build->isRebuild; });
    return ranked;
}

std::optional<JudgedBuild> firstUsable(const QList<JudgedBuild>& ranked) {
    const auto found = std::ranges::find_if(ranked, &JudgedBuild::isUsable);
    return found == ranked.end() ? std::nullopt : std::optional(*found);
}

} // namespace rw
