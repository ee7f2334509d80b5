#include "core/plan/requested_release.h"

#include "core/plan/ladder.h"

namespace rw {
namespace {

RequestedRelease beyondTheCatalog(const Framework& framework, const Specifier& versions) {
    const Version wanted = versions.floor();
    const Release& newest = framework.releases.last();
    if (wanted > newest.version) {
        return {wanted, &newest};
    }
    if (wanted == newest.version) { // From ">newest".
        return {Version(QString("%1.%2").arg(wanted.part(0)).arg(wanted.part(1) + 1)), &newest};
    }
    return {wanted.isNull() ? Version("0") : wanted};
}

Message headline(Verdict verdict, const QString& release, const Gpu* gpu) {
    if (gpu == nullptr) {
        return Message::tr("%1 cannot use a GPU on this machine.").arg(release);
    }
    const std::array patterns{Message::tr("%1 runs on the %2."), Message::tr("%1 runs on the %2, with caveats."),
                              Message::tr("It is not known whether %1 runs on the %2."),
                              Message::tr("%1 is unsupported on the %2 in this machine.")};
    return patterns.at(static_cast<size_t>(verdict)).arg(release).arg(shortGpuName(gpu->name));
}

/// Whether the catalog lists no GPU build for this machine, although one may exist.
bool isBeyondJudging(const PlanInput& input, const Framework& framework, const RequestedRelease& requested,
                     const QList<JudgedBuild>& onGpu) {
    if (onGpu.isEmpty()) {
        return true;
    }
    // Only x86-64 GPU builds are listed. A release with CPU builds for another processor may have GPU ones too.
    const QString& arch = input.target.machine.arch;
    return onGpu.first().candidate.build->arch != arch &&
           std::ranges::any_of(buildsOf(framework, *requested.release),
                               [&](const ReleaseBuild& c) { return c.build->arch == arch; });
}

} // namespace

RequestedRelease findRequestedRelease(const PlanInput& input, const Framework& framework) {
    const auto merit = [&](const Release* release) {
        const auto on = [&](Device device) {
            return firstUsable(rankBuilds(input, framework, *release, release->version, device, false));
        };
        const auto gpu = on(Device::Gpu);
        return std::pair(gpu && gpu->verdict() != Verdict::Unknown ? gpu->verdict() : Verdict::Unsupported,
                         !on(Device::Cpu));
    };
    QList<const Release*> admitted;
    for (const Release& release : framework.releases) {
        if (input.needs.versions.admits(release.version)) {
            admitted.prepend(&release);
        }
    }
    if (admitted.isEmpty()) {
        return beyondTheCatalog(framework, input.needs.versions);
    }
    const Release* best = *std::ranges::min_element(admitted, {}, merit);
    return {best->version, best};
}

RequestedVerdict judgeRequested(const PlanInput& input, const Framework& framework, const RequestedRelease& requested,
                                const QList<JudgedBuild>& builds) {
    const QList<JudgedBuild> official = makersOwn(builds);
    const QList<JudgedBuild>& onGpu = official.isEmpty() ? builds : official;
    const QString title = framework.title + ' ' + requested.version.text();
    const Judgement access = judgeGpuAccess(input.target, input.catalog);
    RequestedVerdict answer{.framework = framework.name, .version = requested.version};
    if (isBeyondJudging(input, framework, requested, onGpu)) {
        answer.verdict = std::max(access.verdict(), Verdict::Unknown);
        answer.inferred = answer.verdict == Verdict::Unknown;
        answer.reasons = access.reasons();
        answer.reasons.append(
            requested.release == nullptr
                ? Message::tr("The catalog has no release of %1 that matches %2.")
                      .arg(framework.title)
                      .arg(input.needs.versions.text())
                : Message::tr("The catalog has no facts on GPU builds of %1 for this machine.").arg(title));
    } else {
        // An asked-for variant ranks first, but the verdict is on the release: its best build decides.
        const JudgedBuild& best = *std::ranges::min_element(onGpu, {}, &JudgedBuild::verdict);
        answer.verdict = best.verdict();
        answer.inferred = best.judgement.inferred || best.candidate.isExtrapolated();
        answer.reasons = best.judgement.reasons();
        answer.ladder = gpuLadder(best.candidate, best.judgement, input.target, best.python);
        if (best.candidate.isExtrapolated()) {
            answer.verdict = std::max(access.verdict(), Verdict::Unknown);
            answer.reasons.clear();
            std::ranges::transform(best.judgement.obstacles, std::back_inserter(answer.reasons), &Obstacle::text);
        }
        const bool isReported = std::ranges::any_of(best.judgement.obstacles, [](const Obstacle& each) {
            return each.cause == Obstacle::Cause::Issue && each.effect == Verdict::Unsupported;
        });
        if (answer.verdict == Verdict::Unsupported && access.verdict() != Verdict::Unsupported && !isReported &&
            framework.partlyListed && framework.partlyListed->admits(requested.version)) {
            answer.verdict = Verdict::Unknown;
            answer.inferred = true;
            answer.reasons.append(Message::tr("Its makers publish more builds than the catalog knows."));
        }
        if (answer.verdict == Verdict::Supported) {
            answer.reasons.append(
                Message::tr("Its CUDA %1 build has code for compute capability %2, and driver %3 is new enough.")
                    .arg(best.candidate.build->cuda.text())
                    .arg(input.target.gpu()->capability.text())
                    .arg(input.target.machine.driver.text()));
        }
    }
    answer.headline = headline(answer.verdict, title, input.target.gpu());
    if (answer.inferred && answer.verdict != Verdict::Unknown) {
        answer.reasons.append(
            Message::tr("This answer is inferred: a fact behind it was neither measured nor found in a source."));
    }
    return answer;
}

QList<const Release*> releasesWithSameApi(const Framework& framework, const Version& version,
                                          const Specifier& accepts) {
    const auto era = [&](const Version& of) {
        return std::ranges::count_if(framework.apiBreaks, [&](const Version& apiBreak) { return apiBreak <= of; });
    };
    QList<const Release*> releases;
    QList<Version> series{Version(version.series())};
    for (const Release& release : framework.releases) {
        if (release.version != version && era(release.version) == era(version) && accepts.admits(release.version)) {
            releases.prepend(&release); // Within a series, the last patch release first.
            series.append(Version(release.version.series()));
        }
    }
    std::ranges::sort(series);
    series.erase(std::unique(series.begin(), series.end()), series.end());
    const qsizetype home = series.indexOf(Version(version.series()));
    // An older release may lack what the code uses, whereas a newer one mostly keeps it; so newer ones go first.
    std::ranges::stable_sort(releases, {}, [&](const Release* release) {
        const qsizetype steps = series.indexOf(Version(release->version.series())) - home;
        return std::pair(steps < 0, std::abs(steps));
    });
    return releases;
}

std::optional<JudgedBuild> buildOf(const PlanInput& input, const Spec& spec, Device device) {
    const Framework* framework = input.catalog.framework(spec.framework.name);
    const Needs needs = needsOfRelease(spec);
    const PlanInput own{input.catalog, needs, input.target, input.reach};
    const Release* release = framework == nullptr ? nullptr : findRequestedRelease(own, *framework).release;
    if (release == nullptr) {
        return std::nullopt;
    }
    const Requirement package = spec.frameworkPackage();
    const QString local = package.specifier.pinned().value_or(Version()).local();
    for (JudgedBuild judged : rankBuilds(own, *framework, *release, spec.framework.version, device, false)) {
        const Build& build = *judged.candidate.build;
        if (build.package == package.name && build.local == local && build.index == spec.framework.index &&
            build.elsewhere.isEmpty() && (spec.framework.cuda.isNull() || build.cuda == spec.framework.cuda)) {
            judged.python = spec.packages.python;
            return judged;
        }
    }
    return std::nullopt;
}

} // namespace rw
