#include "core/plan/advice.h"

#include "core/plan/supposed_machine.h"
#include "core/system/machine/assessment.h"

namespace rw {
namespace {

using Cause = Obstacle::Cause;

Message driverAdvice(const PlanInput& input, const ReleaseBuild& candidate) {
    const Machine& machine = input.target.machine;
    Version floor = input.catalog.toolkit(candidate.build->cuda)->driverFor(machine);
    const Gpu* gpu = input.target.gpu();
    if (const Architecture* known = gpu == nullptr ? nullptr : input.catalog.architecture(gpu->capability)) {
        floor = std::max(floor, machine.wsl == 0 ? known->firstLinuxDriver : known->firstWindowsDriver);
    }
    const Message advice =
        machine.wsl == 0
            ? Message::tr("With NVIDIA driver %1 or later, %2 can use this GPU.")
            : Message::tr("With NVIDIA driver %1 or later, installed in Windows and not in WSL, %2 can use this GPU.");
    return advice.arg(floor.text()).arg(candidate.title());
}

Message cardAdvice(const PlanInput& input, const QList<JudgedBuild>& ranked) {
    // A borrowed or rented card comes in another machine, which is assumed to be up to date.
    const Machine server{.glibc = input.catalog.ubuntuReleases().last().glibc, .arch = "x86_64", .avx = true};
    QStringList names;
    for (const Card& card : input.catalog.cards()) {
        const auto suits = [&](const JudgedBuild& judged) {
            return judgeOnGpu(judged.candidate, {withCard(server, card.gpu, input.catalog)}, input.catalog).verdict() ==
                   Verdict::Supported;
        };
        if (card.rentable && std::ranges::any_of(ranked, suits)) {
            names.append(shortGpuName(card.gpu.name));
        }
    }
    if (names.isEmpty()) {
        return {};
    }
    return Message::tr("To run exactly %1 on a GPU, borrow or rent one of these: %2.")
        .arg(ranked.first().candidate.title())
        .arg(names.join(", "));
}

} // namespace

Message newerSystemAdvice(const PlanInput& input, const ReleaseBuild& candidate) {
    for (const auto& [ubuntu, glibc] : input.catalog.ubuntuReleases()) {
        if (glibc >= candidate.build->glibc) {
            const Message how =
                input.target.machine.wsl == 0
                    ? Message()
                    : Message::tr("WSL can hold it beside this one: run \"wsl --install -d Ubuntu-%1\" in PowerShell.")
                          .arg(ubuntu);
            return Message::sentences(
                {Message::tr("%1 works on Ubuntu %2 or later.").arg(candidate.title()).arg(ubuntu), how});
        }
    }
    return {};
}

QList<Message> adviseChanges(const PlanInput& input, const QList<JudgedBuild>& ranked) {
    const Machine& machine = input.target.machine;
    const ReleaseBuild& nearestMiss = ranked.first().candidate;
    QList<Message> changes;
    bool changesSuffice = true;
    for (const Obstacle& obstacle : ranked.first().judgement.obstacles) {
        // What the driver's test found comes with its own remedy.
        if (obstacle.effect != Verdict::Unsupported || obstacle.cause == Cause::Probe) {
            continue;
        }
        if (obstacle.cause == Cause::Wsl) {
            changes.append(wsl1Remedy());
        } else if (obstacle.cause == Cause::NoDriver) {
            changes.append(driverRemedy(machine));
        } else if (obstacle.cause == Cause::OldDriver) {
            changes.append(driverAdvice(input, nearestMiss));
        } else if (obstacle.cause == Cause::Glibc) {
            changes.append(newerSystemAdvice(input, nearestMiss));
        } else {
            changesSuffice = false;
        }
    }
    if (changesSuffice) {
        return changes;
    }
    // Another card is the answer. The advice on WSL and on a missing driver still applies, since every route needs it.
    changes.removeIf([&](const Message& change) { return change != wsl1Remedy() && change != driverRemedy(machine); });
    return changes << cardAdvice(input, ranked);
}

} // namespace rw
