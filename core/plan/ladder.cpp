#include "core/plan/ladder.h"

namespace rw {
namespace {

Rung rungOf(Obstacle::Cause cause) {
    using enum Obstacle::Cause;
    switch (cause) {
    case NoGpu:
    case UnknownGpu:
        return GpuRung;
    case Wsl:
    case NoDriver:
    case Probe:
    case OldDriver:
        return DriverRung;
    case Cuda:
        return CudaRung;
    case Cudnn:
        return CudnnRung;
    case Framework:
    case Issue:
    case Glibc:
    case Processor:
        break;
    }
    return FrameworkRung;
}

Fact rung(const Message& topic, const QString& value) {
    return value.isEmpty() ? Fact{topic, Message::verbatim("—"), Status::Skipped}
                           : Fact{topic, Message::verbatim(value)};
}

Ladder ladder(const QStringList& lowerRungs, const Fact& framework, const Version& python) {
    return {rung(Message::tr("GPU"), lowerRungs.value(GpuRung)),
            rung(Message::tr("Driver"), lowerRungs.value(DriverRung)),
            rung(Message::verbatim("CUDA"), lowerRungs.value(CudaRung)),
            rung(Message::verbatim("cuDNN"), lowerRungs.value(CudnnRung)),
            framework,
            rung(Message::verbatim("Python"), python.text())};
}

} // namespace

Ladder gpuLadder(const ReleaseBuild& candidate, const Judgement& judgement, const Target& target,
                 const Version& python) {
    const Gpu* gpu = target.gpu();
    Ladder rungs = ladder({gpu == nullptr ? QString() : shortGpuName(gpu->name), target.machine.driver.text(),
                           candidate.build->cuda.text(), candidate.build->cudnn.text()},
                          rung(Message::verbatim(candidate.framework->title), candidate.version.text()), python);
    // The worst obstacle on a rung comes last, so it is the one that stays.
    QList<Obstacle> obstacles = judgement.obstacles;
    std::ranges::stable_sort(obstacles, {}, &Obstacle::effect);
    for (const Obstacle& obstacle : std::as_const(obstacles)) {
        Fact& broken = rungs[rungOf(obstacle.cause)];
        broken.status = statusOf(obstacle.effect);
        broken.remark = obstacle.text;
    }
    return rungs;
}

Ladder cpuLadder(const Fact& framework, const Version& python) {
    return ladder({}, framework, python);
}

} // namespace rw
