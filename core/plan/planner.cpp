#include "core/plan/planner.h"

#include "core/plan/advice.h"
#include "core/plan/option_builder.h"
#include "core/plan/port_plan.h"
#include "core/plan/project_spec.h"
#include "core/plan/requested_release.h"
#include "core/plan/spec_builder.h"

#include <ranges>

namespace rw {
namespace {

/// Collects the routes for code that uses a framework.
class Planner {
public:
    Planner(const PlanInput& input, const Framework& framework)
        : m_input(input), m_framework(framework), m_requested(findRequestedRelease(input, framework)) {}

    /// The order of the options: the requested release on the GPU, the nearest one that works there, a vendor's fork, a
    /// compatibility layer, and the CPU.
    Plan plan() {
        const QList<JudgedBuild> onGpu = exactBuilds(Device::Gpu);
        m_plan.requested = judgeRequested(m_input, m_framework, m_requested, onGpu);

        const bool exactOnGpu = addExactGpu(onGpu);
        if (!exactOnGpu || m_plan.options.first().verdict != Verdict::Supported || lacksNvcc(*firstUsable(onGpu))) {
            addNearestOnGpu();
        }
        if (!exactOnGpu) {
            addForks();
            for (const Bridge& bridge : m_framework.bridges) {
                if (addBridge(bridge)) {
                    break;
                }
            }
        }
        addCpu();
        const bool hasNoRoute = std::ranges::none_of(
            m_plan.options, [](const Option& each) { return each.spec.runtime.device == Device::Gpu; });
        if (const QList<JudgedBuild> own = makersOwn(onGpu);
            !own.isEmpty() && (m_plan.requested.verdict == Verdict::Unsupported ||
                               (hasNoRoute && own.first().verdict() == Verdict::Unsupported))) {
            m_plan.advice = adviseChanges(m_input, own) + m_plan.advice;
        }
        if (hasNoRoute) {
            m_plan.advice.prepend(m_inTheWay);
        }
        tidy();
        return m_plan;
    }

private:
    QList<JudgedBuild> exactBuilds(Device device) const {
        if (m_requested.release == nullptr) {
            return {};
        }
        return rankBuilds(m_input, m_framework, *m_requested.release, m_requested.version, device, false);
    }

    /// A route that is known to fail is not offered. The first that is refused says which lines stand in its way.
    bool canBePorted(const JudgedBuild& judged) {
        const QList<Citation> blockers = planPort(m_input, judged).blockers;
        if (!blockers.isEmpty() && m_inTheWay.isEmpty()) {
            m_inTheWay = Message::tr("%1 could use this GPU, but no port is known for these lines: %2.")
                             .arg(judged.candidate.title())
                             .arg(placesOf(blockers));
        }
        return blockers.isEmpty();
    }

    bool lacksNvcc(const JudgedBuild& judged) const {
        return compilesCuda(m_input.needs) && !canHaveNvcc(judged.candidate.build->cuda, m_input.target.machine);
    }

    void add(const JudgedBuild& judged, Route route, const Bridge* bridge = nullptr) {
        m_plan.options.append(buildOption(m_input, judged, route, m_requested.version, bridge));
    }

    /// Adds the best build that can be had, and says so if a better one cannot.
    bool addBest(const QList<JudgedBuild>& ranked, Route route) {
        const auto usable = firstUsable(ranked);
        const bool bestWouldWork = !ranked.isEmpty() && ranked.first().verdict() != Verdict::Unsupported;
        if (usable) {
            add(*usable, route);
            if (const JudgedBuild& best = ranked.first();
                !best.isUsable() && usable->candidate.build->index.isEmpty()) {
                m_plan.options.last().caveats.append(
                    Message::sentences({best.unavailable, Message::tr("PyPI's build is used instead.")}));
            }
        } else if (bestWouldWork) {
            m_plan.advice.append(ranked.first().unavailable);
        }
        return usable.has_value();
    }

    bool addExactGpu(const QList<JudgedBuild>& ranked) {
        const auto usable = firstUsable(ranked);
        const QString& asked = m_input.needs.variant;
        const bool asIs = !usable || (asked.isEmpty() ? usable->candidate.build->index.isEmpty() &&
                                                            !usable->candidate.build->isRebuild
                                                      : usable->candidate.build->variant == asked);
        return addBest(ranked, asIs ? Route::Requested : Route::OtherVariant);
    }

    /// The first release in `releases` that surely works on `device` and can be had.
    std::optional<JudgedBuild> firstThatWorks(const QList<const Release*>& releases, Device device, Verdict worst,
                                              bool needsNvcc = false) {
        for (const Release* release : releases) {
            auto judged = firstUsable(rankBuilds(m_input, m_framework, *release, release->version, device, true));
            if (judged && judged->verdict() <= worst && !(needsNvcc && lacksNvcc(*judged)) &&
                (device == Device::Cpu || canBePorted(*judged))) {
                const Alternative* alternative = alternativeFor(m_input.needs, judged->candidate);
                if (alternative != nullptr && judged->candidate.pythons().contains(alternative->python)) {
                    judged->python = alternative->python;
                }
                return judged;
            }
        }
        return std::nullopt;
    }

    void addNearestOnGpu() {
        // If the requested release works with caveats, offer another only if that has none.
        const bool haveOne = !m_plan.options.isEmpty() && m_plan.options.first().verdict == Verdict::Caveats;
        const Verdict worst = haveOne ? Verdict::Supported : Verdict::Caveats;
        const auto neighbours = releasesWithSameApi(m_framework, m_requested.version, m_input.needs.accepts);
        auto judged = firstThatWorks(neighbours, Device::Gpu, worst, true);
        if (!judged && compilesCuda(m_input.needs) && (haveOne || m_plan.options.isEmpty())) {
            judged = firstThatWorks(neighbours, Device::Gpu, worst);
        }
        if (judged) {
            add(*judged, Route::NearestRelease);
        }
    }

    void addForks() {
        for (const Framework& fork : m_input.catalog.frameworks()) {
            const Release& release = fork.releases.last();
            if (fork.replaces != m_framework.name || !fork.replacedReleases.admits(m_requested.version) ||
                !m_input.needs.accepts.admits(release.version)) {
                continue;
            }
            const QList<JudgedBuild> ranked = rankBuilds(m_input, fork, release, release.version, Device::Gpu, true);
            // A fork whose verdict is unknown is listed only if no official release works.
            const bool needless =
                !ranked.isEmpty() && ranked.first().verdict() == Verdict::Unknown && !m_plan.options.isEmpty();
            if (ranked.isEmpty() || needless || (ranked.first().isUsable() && !canBePorted(ranked.first())) ||
                addBest(ranked, Route::VendorFork)) {
                continue;
            }
            const Judgement& judgement = ranked.first().judgement;
            if (judgement.reasons().size() == 1 && judgement.obstacles.last().cause == Obstacle::Cause::Glibc) {
                m_plan.advice.append(newerSystemAdvice(m_input, ranked.first().candidate));
            }
        }
    }

    bool addBridge(const Bridge& bridge) {
        const Needs& needs = m_input.needs;
        // One that converts nothing would only be a farther release.
        const bool isNeedless =
            bridge.converter.isEmpty() && std::ranges::count(m_plan.options, Route::NearestRelease, &Option::route) > 0;
        if (!bridge.from.admits(m_requested.version) || isNeedless ||
            std::ranges::any_of(bridge.lacks, [&](const QString& api) { return needs.uses.contains(api); })) {
            return false;
        }
        // The recipe's own choice first; then the newest, which has the most fixes and the widest GPU support.
        QList<const Release*> releases;
        for (const Release& release : m_framework.releases) {
            if (bridge.to.admits(release.version) && needs.accepts.admits(release.version)) {
                releases.prepend(&release);
            }
        }
        std::ranges::stable_partition(releases, [&](const Release* release) {
            return alternativeFor(needs, {&m_framework, release, nullptr, release->version}) != nullptr;
        });
        const auto judged = firstThatWorks(releases, Device::Gpu, Verdict::Caveats);
        if (judged) {
            add(*judged, Route::Bridge, &bridge);
        }
        return judged.has_value();
    }

    void addCpu() {
        const QList<JudgedBuild> ranked = exactBuilds(Device::Cpu);
        if (addBest(ranked, Route::Cpu)) {
            return;
        }
        if (!ranked.isEmpty() && ranked.first().verdict() == Verdict::Unsupported) {
            const JudgedBuild& refused = ranked.first();
            m_plan.advice += refused.judgement.reasons();
            if (refused.judgement.obstacles.first().cause == Obstacle::Cause::Glibc) {
                m_plan.advice.append(newerSystemAdvice(m_input, refused.candidate));
            }
        }
        const auto neighbours = releasesWithSameApi(m_framework, m_requested.version, m_input.needs.accepts);
        if (const auto judged = firstThatWorks(neighbours, Device::Cpu, Verdict::Supported)) {
            add(*judged, Route::NearestOnCpu);
        } else if (m_plan.options.isEmpty()) {
            m_plan.advice.append(
                Message::tr("No nearby release of %1 runs on this machine either.").arg(m_framework.title));
        } else if (ranked.isEmpty()) {
            m_plan.advice.append(Message::tr("%1 has no build for the CPU to fall back on.").arg(m_framework.title));
        }
    }

    void tidy() {
        // Options whose verdict is unknown go last, so that one that works is recommended.
        std::ranges::stable_partition(m_plan.options,
                                      [](const Option& option) { return option.verdict != Verdict::Unknown; });
        QList<Message> advice;
        for (const Message& line : std::as_const(m_plan.advice)) {
            if (!line.isEmpty() && !advice.contains(line) && !m_plan.requested.reasons.contains(line)) {
                advice.append(line);
            }
        }
        m_plan.advice = advice;
    }

    const PlanInput& m_input;
    const Framework& m_framework;
    RequestedRelease m_requested;
    Plan m_plan;
    Message m_inTheWay;
};

Plan planWithoutFramework(const PlanInput& input) {
    const QList<Version>& pythons = input.catalog.preferredPythons();
    const Judgement access = judgeGpuAccess(input.target, input.catalog);
    Plan plan{
        .requested = {.verdict = std::max(access.verdict(), Verdict::Unknown),
                      .headline = Message::tr(
                          "No framework that the catalog knows was asked for, so there is no verdict on the GPU."),
                      .reasons = access.reasons()}};
    const auto python =
        std::ranges::find_if(pythons, [&](const Version& series) { return admitsSeries(input.needs.python, series); });
    if (python == pythons.end()) {
        plan.advice.append(
            Message::tr("No Python that the wizard can install satisfies %1.").arg(input.needs.python.text()));
    } else {
        plan.options.append(buildPlainOption(input, *python));
    }
    return plan;
}

} // namespace

Plan makePlan(const PlanInput& input) {
    const Framework* framework = input.catalog.framework(input.needs.framework);
    return framework == nullptr ? planWithoutFramework(input) : Planner(input, *framework).plan();
}

qsizetype bestGpu(const PlanInput& input) {
    const Machine& machine = input.target.machine;
    if (machine.gpus.size() < 2) {
        return 0;
    }
    const auto merit = [&](qsizetype index) {
        const Target target{machine, index};
        const Plan plan = makePlan({input.catalog, input.needs, target, input.reach});
        const Gpu& gpu = machine.gpus[index];
        return std::pair(plan.requested.verdict, -(gpu.isBusy() ? gpu.freeMib.value_or(0) : gpu.memoryMib));
    };
    return std::ranges::min(std::views::iota(qsizetype{0}, machine.gpus.size()), {}, merit);
}

} // namespace rw
