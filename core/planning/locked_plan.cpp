#include "core/planning/locked_plan.h"

#include "core/planning/option_builder.h"
#include "core/planning/planner.h"
#include "core/planning/project_stack.h"
#include "core/planning/requested_release.h"
#include "core/planning/stack_builder.h"

namespace rw {
namespace {

class LockedPlanner {
public:
    LockedPlanner(const Situation& situation, const Stack& stack)
        : m_needs{.framework = stack.framework,
                  .versions = stack.version.isNull() ? Specifier() : Specifier::exactly(stack.version),
                  .python = pythonSeries(stack.python)},
          m_reach(stack.pack.isEmpty() ? situation.reach : Reach()),
          m_situation{situation.catalog, m_needs, situation.target, m_reach}, m_stack(stack),
          m_framework(situation.catalog.framework(stack.framework)), m_afresh(makePlan(m_situation)) {}

    Plan plan() {
        m_plan.requested = m_afresh.requested;
        leaveOutWhatIsOutOfReach();
        const std::optional<Choice> onGpu = m_stack.device == Device::Gpu ? lockedBuild(Device::Gpu) : std::nullopt;
        std::optional<Choice> onCpu = lockedBuild(Device::Cpu);
        // Any GPU build starts where it finds a driver and the lock's CUDA libraries.
        if (const Machine& machine = m_situation.target.machine;
            !onCpu && onGpu && !onGpu->systemCuda && !machine.driver.isNull()) {
            onCpu = Choice{onGpu->candidate, Device::Cpu, judgeOnCpu(onGpu->candidate, machine), onGpu->python,
                           onGpu->unavailable};
        }
        if (onGpu) {
            m_plan.requested = judgeRequested(m_situation, *m_framework, requestedRelease(), {*onGpu});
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
    RequestedRelease requestedRelease() const { return findRequestedRelease(m_situation, *m_framework); }

    std::optional<Choice> lockedBuild(Device device) const {
        const auto own = Requirement::parse(m_stack.requirements.value(0));
        if (m_framework == nullptr || !own || requestedRelease().release == nullptr) {
            return std::nullopt;
        }
        const QString local = own->specifier.pinned().value_or(Version()).local();
        for (const Choice& choice :
             rankChoices(m_situation, *m_framework, *requestedRelease().release, m_stack.version, device, false)) {
            const Build& build = *choice.candidate.build;
            if (build.package == own->name && build.local == local && build.index == m_stack.index &&
                (m_stack.cuda.isNull() || build.cuda == m_stack.cuda)) {
                return choice;
            }
        }
        return std::nullopt;
    }

    void leaveOutWhatIsOutOfReach() {
        m_stack.projectIndexes.removeIf([&](const ProjectIndex& index) { return !m_reach.allows(index.address); });
        for (Addition& addition : m_stack.additions) {
            if (!addition.wheelPage.isEmpty() && !m_reach.allows(addition.wheelPage)) {
                addition.wheelPage.clear();
            }
            if (addition.obstacle.isEmpty() && addition.kind != Addition::Kind::SidePackage &&
                !m_reach.allows(addition.source)) {
                addition.obstacle = unreachableSource(addition);
            }
        }
    }

    void offer(const Choice& choice, Route route) {
        if (!choice.isUsable()) {
            const QList<Message> why =
                choice.verdict() == Verdict::Unsupported ? choice.judgement.reasons() : QList{choice.unavailable};
            for (const Message& line : why) {
                if (!m_plan.requested.reasons.contains(line) && !m_plan.advice.contains(line)) {
                    m_plan.advice.append(line);
                }
            }
            return;
        }
        Option option = buildOption(m_situation, choice, route, m_stack.version);
        option.stack = m_stack;
        fitToMachine(m_situation, choice, option.stack);
        option.cost =
            choice.device == m_stack.device
                ? Message::tr("Exactly the packages of the lock.")
                : Message::tr("Exactly the packages of the lock, without the GPU. Real training is far slower.");
        m_plan.options.append(option);
    }

    /// For a stack without a framework, or with a build that this version's catalog does not know.
    void offerUnjudged() {
        Option option = buildPlainOption(m_situation, m_stack.python);
        option.id = nameOf(m_stack.device);
        option.stack = m_stack;
        option.cost = Message::tr("Exactly the packages of the lock.");
        if (!m_stack.framework.isEmpty()) {
            option.verdict = Verdict::Unknown;
            m_plan.requested = {
                .framework = m_stack.framework,
                .version = m_stack.version,
                .verdict = Verdict::Unknown,
                .headline =
                    Message::tr(
                        "The catalog does not know the lock's build of %1 %2. The checks after the install will show whether it works.")
                        .arg(m_stack.framework)
                        .arg(m_stack.version.text())};
        }
        m_plan.options.append(option);
    }

    void adviseWhatWouldUseTheGpu() {
        const auto usesGpu = [](const Option& option) { return option.stack.device == Device::Gpu; };
        if (std::ranges::any_of(m_plan.options, usesGpu)) {
            return;
        }
        for (const Option& option : m_afresh.options) {
            if (usesGpu(option)) {
                m_plan.advice.append(
                    Message::tr(
                        "The lock's packages do not use this GPU. Starting from the project or recipe instead may give: %1.")
                        .arg(option.title));
            }
        }
    }

    Needs m_needs;
    Reach m_reach;
    Situation m_situation;
    Stack m_stack;
    const Framework* m_framework;
    Plan m_afresh;
    Plan m_plan;
};

} // namespace

Plan planLocked(const Situation& situation, const Stack& stack, const QString& arch, const Version& glibc) {
    Plan plan = LockedPlanner(situation, stack).plan();
    const Machine& machine = situation.target.machine;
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
