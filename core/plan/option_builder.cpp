#include "core/plan/option_builder.h"

#include "core/plan/ladder.h"
#include "core/plan/port_plan.h"
#include "core/plan/spec_builder.h"

namespace rw {
namespace {

bool isExact(Route route) {
    return route == Route::Requested || route == Route::OtherVariant || route == Route::Cpu;
}

QString idOf(Route route, const Framework& framework, const Bridge* bridge) {
    switch (route) {
    case Route::Requested:
    case Route::OtherVariant:
        return "gpu";
    case Route::NearestRelease:
        return "gpu-nearest";
    case Route::VendorFork:
        return framework.name;
    case Route::Bridge:
        return bridge->id;
    case Route::NearestOnCpu:
        return "cpu-nearest";
    case Route::Cpu:
        break;
    }
    return "cpu";
}

Message costOf(Route route, const Bridge* bridge, const Version& requested) {
    switch (route) {
    case Route::Requested:
        return Message::tr("Exactly the release that the code asks for.");
    case Route::OtherVariant:
        return Message::tr("The same release, built for another CUDA version. The code needs no change.");
    case Route::NearestRelease:
    case Route::NearestOnCpu:
        return Message::
            tr("The nearest release to %1 that works here. The code may need small changes, and results may differ slightly.")
                .arg(requested.text());
    case Route::VendorFork:
        return Message::tr(
            "The vendor's rebuild of the old API for newer GPUs. The code should run unchanged, on newer packages.");
    case Route::Bridge:
        return bridge->text;
    case Route::Cpu:
        break;
    }
    return Message::tr(
        "Exactly the release that the code asks for, without the GPU. Good for checking the code; real training is far slower.");
}

void addPort(const PortPlan& port, const PlanInput& input, Option& option) {
    option.port = port.steps;
    option.caveats += port.remarks;
    std::ranges::transform(port.steps, std::back_inserter(option.spec.portRules), &PortStep::id);
    if (port.neighboursAsOf < option.spec.packages.asOf || !option.spec.packages.asOf.isValid()) {
        option.spec.packages.neighboursAsOf = port.neighboursAsOf;
    }
    if (port.movesForward) {
        const WrittenFor& own = input.needs.project->writtenFor;
        option.evidence = option.route == Route::VendorFork ? option.evidence : Evidence::Inferred;
        option.cost =
            Message::tr(
                "The code seems written for %1 on Python %2. The wizard ports it so that it computes the same, and lists each rule before the install. The same seed can still give other numbers.")
                .arg(input.catalog.framework(input.needs.framework)->title + ' ' + own.framework.series())
                .arg(own.python.text());
    }
    if (!port.blockers.isEmpty()) {
        option.caveats.append(
            Message::tr("These lines will fail, since no port is known for them: %1.").arg(placesOf(port.blockers)));
    }
    if (!port.doubts.isEmpty()) {
        option.caveats.append(Message::tr("No port is known for these lines, which training may never reach: %1.")
                                  .arg(placesOf(port.doubts)));
    }
}

Evidence evidenceOf(const PlanInput& input, const JudgedBuild& judged, Route route) {
    const Needs& needs = input.needs;
    const ReleaseBuild& candidate = judged.candidate;
    if (route == Route::VendorFork && judged.verdict() != Verdict::Unknown) {
        return Evidence::Reported;
    }
    const Alternative* alternative = alternativeFor(needs, candidate);
    if (judged.judgement.inferred || (!isExact(route) && (alternative == nullptr || !alternative->tested))) {
        return Evidence::Inferred;
    }
    // Repro Wizard's own tests run without a GPU, so no GPU option counts as tested.
    const bool justTheFramework = needs.packages.isEmpty() && needs.python.isEmpty();
    const bool ran = needs.tested || (justTheFramework && candidate.build->tested.contains(candidate.version));
    const bool onTestedSystem = candidate.build->arch == "x86_64";
    return judged.device == Device::Cpu && ran && onTestedSystem ? Evidence::Tested : Evidence::Reported;
}

} // namespace

Option buildOption(const PlanInput& input, const JudgedBuild& judged, Route route, const Version& requested,
                   const Bridge* bridge) {
    const ReleaseBuild& candidate = judged.candidate;
    Option option{.id = idOf(route, *candidate.framework, bridge),
                  .route = route,
                  .verdict = judged.verdict(),
                  .evidence = evidenceOf(input, judged, route),
                  .cost = costOf(route, bridge, requested),
                  .caveats = judged.judgement.reasons()};
    const PortPlan port = planPort(input, judged, bridge);
    option.spec = buildSpec({input.catalog, port.needs, input.target, input.reach}, judged,
                            isExact(route) && !port.movesForward, option.caveats);
    addPort(port, input, option);
    if (judged.device == Device::Gpu) {
        option.title =
            Message::tr("%1 on the GPU, with CUDA %2").arg(candidate.title()).arg(candidate.build->cuda.text());
        Build shown = *candidate.build;
        shown.cudnn = option.spec.framework.cudnn;
        option.ladder = gpuLadder({candidate.framework, candidate.release, &shown, candidate.version}, judged.judgement,
                                  input.target, judged.python);
    } else {
        option.title = Message::tr("%1 on the CPU").arg(candidate.title());
        option.ladder =
            cpuLadder({Message::verbatim(candidate.framework->title), Message::verbatim(candidate.version.text())},
                      judged.python);
    }
    if (!admitsSeries(input.needs.python, judged.python)) {
        option.caveats.append(Message::tr("Python changes to %1.").arg(judged.python.text()));
    }
    if (judged.systemCuda) {
        option.caveats.append(Message::tr("It uses this machine's own CUDA in %1, which an export cannot carry along.")
                                  .arg(judged.systemCuda->libraryFolder));
    }
    const Alternative* alternative = alternativeFor(input.needs, candidate);
    const bool recipeRanOnIt = !isExact(route) && alternative != nullptr && alternative->tested;
    if (bridge != nullptr) {
        option.spec.framework.converter = bridge->converter;
        if (!recipeRanOnIt && !input.needs.project && !bridge->lacks.isEmpty()) {
            option.caveats.append(Message::tr("Code that uses %1 cannot run this way.").arg(bridge->lacks.join(", ")));
        }
    }
    if (recipeRanOnIt) {
        option.cost = Message::tr(
            "A newer release, with packages and patches to match. The recipe's checks have passed on it, on the CPU.");
    }
    return option;
}

Option buildPlainOption(const PlanInput& input, const Version& python) {
    QList<Message> caveats;
    const Spec spec = buildPlainSpec(input, python, caveats);
    return {.id = "cpu",
            .title = Message::tr("Python %1 with the packages asked for").arg(python.text()),
            .cost = Message::tr("No deep-learning framework is involved, so there is nothing to match to the GPU."),
            .caveats = caveats,
            .ladder = cpuLadder({Message::tr("Framework"), Message::verbatim("—"), Status::Skipped}, python),
            .spec = spec};
}

} // namespace rw
