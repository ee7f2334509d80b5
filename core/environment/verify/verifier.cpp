#include "core/environment/verify/verifier.h"

#include "core/environment/verify/checks.h"
#include "core/environment/verify/last_check.h"

namespace rw {

QList<Step> verificationSteps(const Spec& spec) {
    QList<Step> steps;
    for (const Checks::Check& check : Checks::listFor(spec)) {
        steps.append(check.step);
    }
    return steps;
}

QCoro::Task<Verification> verifyEnvironment(Environment environment, Operation* operation,
                                            std::chrono::seconds timeLimit) {
    environment.requireInstalled();
    Checks checks(environment, operation, timeLimit);
    const QList<Checks::Check> planned = Checks::listFor(checks.spec());
    operation->expect(verificationSteps(checks.spec()));

    Report report{.outcome = Outcome::CpuOnly, .gpuWasWanted = checks.spec().runtime.device == Device::Gpu};
    for (const Checks::Check& check : planned) {
        const Step& step = check.step;
        operation->begin(step.id);
        CheckResult checked{Status::Skipped};
        if (report.outcome != Outcome::Failed && (step.id != "gpu-speed" || report.outcome == Outcome::VerifiedOnGpu)) {
            checked = co_await checks.run(check);
        }
        if (checked.status == Status::Bad) {
            report.outcome = Outcome::Failed;
        } else if (step.id == "gpu-compute" && checked.status == Status::Good) {
            report.outcome = Outcome::VerifiedOnGpu;
        }
        report.tracebacks += checked.tracebacks;
        operation->end(checked.status, checked.detail);
        const QList<Step> all = operation->steps();
        report.checks.append(*std::ranges::find(all, step.id, &Step::id));
    }
    saveLastCheck(environment, report);
    co_return Verification{environment.location(),   environment.record().option, checks.spec(), report,
                           environment.lock().notes, environment.logPath()};
}

} // namespace rw
