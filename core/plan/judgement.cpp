#include "core/plan/judgement.h"

#include "core/system/machine/assessment.h"

namespace rw {
namespace {

using Cause = Obstacle::Cause;

Message lacksCode(const QString& what, const QList<Version>& machineCode, const Gpu& gpu) {
    const auto [oldest, newest] = std::ranges::minmax_element(machineCode);
    if (!machineCode.isEmpty() && gpu.capability > *newest) {
        return Message::tr("%1 is older than this GPU: its code stops at compute capability %2, and the %3 is %4.")
            .arg(what)
            .arg(newest->text())
            .arg(shortGpuName(gpu.name))
            .arg(gpu.capability.text());
    }
    if (!machineCode.isEmpty() && gpu.capability < *oldest) {
        return Message::tr("%1 needs a newer GPU: its code starts at compute capability %2, and the %3 is %4.")
            .arg(what)
            .arg(oldest->text())
            .arg(shortGpuName(gpu.name))
            .arg(gpu.capability.text());
    }
    return Message::tr("%1 has no code for the %2 (compute capability %3).")
        .arg(what)
        .arg(shortGpuName(gpu.name))
        .arg(gpu.capability.text());
}

void judgeFrameworkCode(const ReleaseBuild& candidate, const Gpu& gpu, Judgement& judgement) {
    const Build& build = *candidate.build;
    if (build.machineCode.isEmpty() && build.ptx.isEmpty()) {
        judgement.obstacles.append({Cause::Framework, Verdict::Unknown,
                                    Message::tr("No source says which GPUs %1 was built for.").arg(candidate.title())});
    } else if (runsMachineCode(build.machineCode, gpu.capability)) {
        return;
    } else if (std::ranges::any_of(build.ptx, [&](const Version& ptx) { return ptx <= gpu.capability; })) {
        judgement.obstacles.append(
            {Cause::Framework, Verdict::Caveats,
             Message::tr(
                 "%1 has no ready-made code for this GPU. The driver compiles some at the first start, which can take half an hour.")
                 .arg(candidate.title())});
    } else {
        judgement.obstacles.append(
            {Cause::Framework, Verdict::Unsupported, lacksCode(candidate.title(), build.machineCode, gpu)});
    }
}

void judgeCode(const ReleaseBuild& candidate, const Gpu& gpu, const Catalog& catalog, Judgement& judgement) {
    const Build& build = *candidate.build;
    // The driver can compile the framework's PTX, but CUDA's libraries have too little of it and need machine code.
    if (const Toolkit* toolkit = catalog.toolkit(build.cuda); !runsMachineCode(toolkit->machineCode, gpu.capability)) {
        const Message symptom = gpu.capability > toolkit->machineCode.value(0)
                                    ? Message::tr("It may seem to start, then fail in cuBLAS or give wrong numbers.")
                                    : Message();
        judgement.obstacles.append(
            {Cause::Cuda, Verdict::Unsupported,
             Message::sentences({lacksCode("CUDA " + build.cuda.text(), toolkit->machineCode, gpu), symptom})});
    }
    const Cudnn* cudnn = catalog.cudnn(build.cudnn, build.cuda);
    if (cudnn != nullptr && !runsMachineCode(cudnn->machineCode, gpu.capability)) {
        judgement.obstacles.append(
            {Cause::Cudnn, Verdict::Unsupported, lacksCode("cuDNN " + build.cudnn.text(), cudnn->machineCode, gpu)});
    }
    judgeFrameworkCode(candidate, gpu, judgement);
    for (const Issue& issue : candidate.framework->issues) {
        if (issue.releases.admits(candidate.release->version) && issue.cuda.admits(build.cuda) &&
            issue.capability.admits(gpu.capability) &&
            (issue.variant.isEmpty() ? !build.isRebuild : issue.variant == build.variant) &&
            (issue.gpu.isEmpty() || gpu.name.contains(QRegularExpression(issue.gpu)))) {
            judgement.obstacles.append({Cause::Issue, issue.effect, issue.text});
        }
    }
}

} // namespace

Verdict Judgement::verdict() const {
    Verdict worst = Verdict::Supported;
    for (const Obstacle& obstacle : obstacles) {
        worst = std::max(worst, obstacle.effect);
    }
    return worst;
}

QList<Message> Judgement::reasons() const {
    const bool refused = verdict() == Verdict::Unsupported;
    QList<Message> texts;
    for (const Obstacle& obstacle : obstacles) {
        if (!refused || obstacle.effect == Verdict::Unsupported) {
            texts.append(obstacle.text);
        }
    }
    return texts;
}

bool runsMachineCode(const QList<Version>& machineCode, const Version& capability) {
    return std::ranges::any_of(machineCode, [&](const Version& code) {
        return code.part(0) == capability.part(0) && code.part(1) <= capability.part(1);
    });
}

Judgement judgeOnCpu(const ReleaseBuild& candidate, const Machine& machine) {
    const Build& build = *candidate.build;
    Judgement judgement{.inferred = candidate.isExtrapolated()};
    if (build.arch != machine.arch) {
        judgement.obstacles.append(
            {Cause::Processor, Verdict::Unsupported,
             Message::tr("%1 has no official build for %2 processors.").arg(candidate.title()).arg(machine.arch)});
    } else if (build.needsAvx && !machine.avx) {
        judgement.obstacles.append(
            {Cause::Processor, Verdict::Unsupported,
             Message::tr("%1 needs AVX instructions, which this CPU lacks.").arg(candidate.title())});
    }
    if (machine.glibc < build.glibc) {
        judgement.obstacles.append({Cause::Glibc, Verdict::Unsupported,
                                    Message::tr("%1 needs glibc %2, and this system has %3.")
                                        .arg(candidate.title())
                                        .arg(build.glibc.text())
                                        .arg(machine.glibc.text())});
    }
    if (!build.glibcBelow.isNull() && machine.glibc >= build.glibcBelow) {
        judgement.obstacles.append({Cause::Framework, Verdict::Unsupported,
                                    Message::tr("%1 does not start with glibc %2 or later, and this system has %3.")
                                        .arg(candidate.title())
                                        .arg(build.glibcBelow.text())
                                        .arg(machine.glibc.text())});
    }
    return judgement;
}

Judgement judgeGpuAccess(const Target& target, const Catalog& catalog) {
    const Machine& machine = target.machine;
    const Gpu* gpu = target.gpu();
    Judgement judgement;
    if (machine.wsl == 1) {
        judgement.obstacles.append(
            {Cause::Wsl, Verdict::Unsupported, Message::tr("WSL 1 gives no access to the GPU.")});
    } else if (machine.driver.isNull() && (gpu != nullptr || machine.driverFault > DriverFault::NotInstalled)) {
        judgement.obstacles.append(
            {Cause::NoDriver, Verdict::Unsupported, Message::tr("No working NVIDIA driver was found.")});
    }
    if (gpu == nullptr) {
        if (judgement.obstacles.isEmpty()) {
            const Message text =
                machine.otherGpuVendors.isEmpty()
                    ? Message::tr("This machine has no usable NVIDIA GPU.")
                    : Message::tr("CUDA builds need an NVIDIA GPU, and this machine has only %1 graphics.")
                          .arg(machine.otherGpuVendors.join(" / "));
            judgement.obstacles.append({Cause::NoGpu, Verdict::Unsupported, text});
        }
        return judgement;
    }
    static const QRegularExpression otherVendor(R"(\b(AMD|Radeon|Intel)\b)", QRegularExpression::CaseInsensitiveOption);
    if (gpu->capability.isNull() && otherVendor.match(gpu->name).hasMatch()) {
        return {
            {{Cause::NoGpu, Verdict::Unsupported,
              Message::tr("CUDA builds need an NVIDIA GPU, and this machine has only %1 graphics.").arg(gpu->name)}}};
    }
    if (catalog.architecture(gpu->capability) == nullptr) {
        judgement.obstacles.append({Cause::UnknownGpu, Verdict::Unknown,
                                    Message::tr("The catalog does not know the generation of the %1.").arg(gpu->name)});
    } else if (machine.wsl == 2 && gpu->capability < Version("6.0")) {
        judgement.obstacles.append({Cause::Wsl, gpu->capability < Version("5.0") ? Verdict::Unknown : Verdict::Caveats,
                                    Message::tr("NVIDIA supports WSL only on GTX 10 series and later cards.")});
    }
    if (machine.linuxDriverInWsl && !machine.driver.isNull()) {
        judgement.obstacles.append({Cause::NoDriver, Verdict::Caveats,
                                    Message::tr("A Linux driver inside WSL may hide the GPU. Remove it first.")});
    }
    if (const Message trouble = cudaRemedy(machine); !trouble.isEmpty() && !machine.driver.isNull()) {
        judgement.obstacles.append(
            {Cause::Probe, machine.cuda->isLastingFault() ? Verdict::Unsupported : Verdict::Caveats, trouble});
    }
    judgement.inferred = gpu->capabilityInferred;
    return judgement;
}

Judgement judgeOnGpu(const ReleaseBuild& candidate, const Target& target, const Catalog& catalog) {
    const Machine& machine = target.machine;
    const Build& build = *candidate.build;
    Judgement judgement = judgeGpuAccess(target, catalog);
    const Version& floor = catalog.toolkit(build.cuda)->driverFor(machine);
    if (!machine.driver.isNull() && machine.driver < floor) {
        judgement.obstacles.append({Cause::OldDriver, Verdict::Unsupported,
                                    Message::tr("CUDA %1 needs driver %2 or later, and this one is %3.")
                                        .arg(build.cuda.text())
                                        .arg(floor.text())
                                        .arg(machine.driver.text())});
    }
    if (candidate.isExtrapolated()) {
        judgement.obstacles.append({Cause::Framework, Verdict::Unknown,
                                    Message::tr("%1 is newer than the catalog, so the facts of %2 stand in for it.")
                                        .arg(candidate.title())
                                        .arg(candidate.release->version.text())});
    }
    if (const Gpu* gpu = target.gpu(); gpu != nullptr && !gpu->capability.isNull()) {
        judgeCode(candidate, *gpu, catalog, judgement);
    }
    judgement.obstacles += judgeOnCpu(candidate, machine).obstacles;
    judgement.inferred = judgement.inferred || build.inferred || judgement.verdict() == Verdict::Unknown;
    return judgement;
}

} // namespace rw
