#include "core/plan/locked_plan.h"

#include "core/plan/option_builder.h"
#include "core/plan/planner.h"
#include "core/plan/project_spec.h"
#include "core/plan/requested_release.h"
#include "core/plan/spec_builder.h"

namespace rw {
namespace {

class LockedPlanner {
public:
    LockedPlanner(const PlanInput& input, const Spec& spec)
        : m_needs(needsOfRelease(spec)), m_reach(spec.local.pack.isEmpty() ? input.reach : ReachableHosts()),
          m_input{input.catalog, m_needs, input.target, m_reach}, m_spec(spec),
          m_framework(input.catalog.framework(spec.framework.name)), m_unlockedPlan(makePlan(m_input)) {}

    Plan plan() {
        m_plan.requested = m_unlockedPlan.requested;
        leaveOutWhatIsOutOfReach();
        const std::optional<JudgedBuild> onGpu =
            m_spec.runtime.device == Device::Gpu ? buildOf(m_input, m_spec, Device::Gpu) : std::nullopt;
        std::optional<JudgedBuild> onCpu = buildOf(m_input, m_spec, Device::Cpu);
        // A GPU build can run on the CPU too, if it finds a driver and the lock brings its CUDA libraries.
        if (const Machine& machine = m_input.target.machine;
            !onCpu && onGpu && !onGpu->systemCuda && !machine.driver.isNull()) {
            onCpu = JudgedBuild{onGpu->candidate, Device::Cpu, judgeOnCpu(onGpu->candidate, machine), onGpu->python,
                                onGpu->unavailable};
        }
        if (onGpu) {
            m_plan.requested = judgeRequested(m_input, *m_framework, requestedRelease(), {*onGpu});
            offer(*onGpu, Route::Requested);
        }
        if (onCpu) {
            offer(*onCpu, Route::Cpu);
        }
        if (!onGpu && !onCpu) {
            offerUnjudged();
        }
        adviseWhatWouldUseTheGpu();
        return m_plan;
    }

private:
    RequestedRelease requestedRelease() const { return findRequestedRelease(m_input, *m_framework); }

    void leaveOutWhatIsOutOfReach() {
        m_spec.packages.projectIndexes.removeIf(
            [&](const ProjectIndex& index) { return !m_reach.allows(index.address); });
        for (Addition& addition : m_spec.packages.additions) {
            if (!addition.wheelPage.isEmpty() && !m_reach.allows(addition.wheelPage)) {
                addition.wheelPage.clear();
            }
            if (addition.obstacle.isEmpty() && addition.kind != Addition::Kind::SidePackage &&
                !m_reach.allows(addition.source)) {
                addition.obstacle = unreachableSource(addition);
            }
        }
    }

    void offer(const JudgedBuild& judged, Route route) {
        if (!judged.isUsable()) {
            const QList<Message> why =
                judged.verdict() == Verdict::Unsupported ? judged.judgement.reasons() : QList{judged.unavailable};
            for (const Message& line : why) {
                if (!m_plan.requested.reasons.contains(line) && !m_plan.advice.contains(line)) {
                    m_plan.advice.append(line);
                }
            }
            return;
        }
        Option option = buildOption(m_input, judged, route, m_spec.framework.version);
        option.spec = m_spec;
        fitToMachine(m_input, judged, option.spec);
        option.cost =
            judged.device == m_spec.runtime.device
                ? Message::tr("Exactly the packages of the lock.")
                : Message::tr("Exactly the packages of the lock, without the GPU. Real training is far slower.");
        m_plan.options.append(option);
    }

    /// For a spec without a framework, or with a build that this version's catalog does not know.
    void offerUnjudged() {
        Option option = buildPlainOption(m_input, m_spec.packages.python);
        option.id = nameOf(m_spec.runtime.device);
        option.spec = m_spec;
        option.cost = Message::tr("Exactly the packages of the lock.");
        if (!m_spec.framework.name.isEmpty()) {
            option.verdict = Verdict::Unknown;
            m_plan.requested = {
                .framework = m_spec.framework.name,
                .version = m_spec.framework.version,
                .verdict = Verdict::Unknown,
                .headline =
                    Message::tr(
                        "The catalog does not know the lock's build of %1 %2. The checks after the install will show whether it works.")
                        .arg(m_spec.framework.name)
                        .arg(m_spec.framework.version.text())};
        }
        m_plan.options.append(option);
    }

    void adviseWhatWouldUseTheGpu() {
        const auto usesGpu = [](const Option& option) { return option.spec.runtime.device == Device::Gpu; };
        if (std::ranges::any_of(m_plan.options, usesGpu)) {
            return;
        }
        for (const Option& option : m_unlockedPlan.options) {
            if (usesGpu(option)) {
                m_plan.advice.append(
                    Message::tr(
                        "The lock's packages do not use this GPU. Starting from the project or recipe instead may give: %1.")
                        .arg(option.title));
            }
        }
    }

    Needs m_needs;
    ReachableHosts m_reach;
    PlanInput m_input;
    Spec m_spec;
    const Framework* m_framework;
    Plan m_unlockedPlan;
    Plan m_plan;
};

} // namespace

Plan planLocked(const PlanInput& input, const Spec& spec, const QString& arch, const Version& glibc) {
    Plan plan = LockedPlanner(input, spec).plan();
    const Machine& machine = input.target.machine;
    Message misfit;
    if (arch != machine.arch) {
        misfit = Message::tr("The lock's packages are for %1 processors, and this machine has %2.")
                     .arg(arch)
                     .arg(machine.arch);
    } else if (!glibc.isNull() && machine.glibc < glibc) {
        misfit = Message::tr("The lock's packages need glibc %1, and this system has %2.")
                     .arg(glibc.text())
                     .arg(machine.glibc.text());
    }
    if (!misfit.isEmpty()) {
        plan.options.clear();
        plan.advice = {misfit};
    }
    if (plan.options.isEmpty()) {
        plan.advice.append(Message::tr(
            "Start from the project or recipe instead, or ask for a lock that is made with this machine's profile."));
    }
    return plan;
}

} // namespace rw
