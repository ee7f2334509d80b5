#include "core/verify/verifier.h"

#include "core/verify/checks.h"
#include "core/verify/last_check.h"

namespace rw {

QList<Step> verificationSteps(const Stack& stack) {
    QList<Step> steps{{"versions", Message::tr("Package versions")}};
    if (!stack.module.isEmpty() || !stack.imports.isEmpty()) {
        steps.append({"imports", Message::tr("Imports")});
    }
    if (stack.device == Device::Gpu) {
        steps.append({"libraries", Message::tr("CUDA libraries load")});
        steps.append({"gpu-compute", Message::tr("GPU results match the CPU's")});
        steps.append({"gpu-speed", Message::tr("GPU speed-up")});
    }
    if (!stack.module.isEmpty()) {
        steps.append({"cpu-compute", Message::tr("Computes on the CPU")});
    }
    if (!stack.packageModules.isEmpty()) {
        steps.append({"project-packages", Message::tr("The packages that it imports")});
    }
    if (!stack.code.modules.isEmpty()) {
        steps.append({"project-code", Message::tr("The project's own modules")});
    }
    for (qsizetype index = 0; index < stack.trials.size(); ++index) {
        steps.append({"recipe-" + QString::number(index + 1), stack.trials[index].title});
    }
    for (Step& step : steps) {
        step.isCheck = true;
    }
    return steps;
}

QCoro::Task<Report> verifyEnvironment(Environment environment, Work* work, std::chrono::seconds timeLimit) {
    environment.requireInstalled();
    Checks checks(environment, &work->runner, timeLimit);
    const QList<Step> planned = verificationSteps(checks.stack());
    work->steps.expect(planned);

    Report report{.outcome = Outcome::CpuOnly, .gpuWasWanted = checks.stack().device == Device::Gpu};
    for (const Step& step : planned) {
        work->steps.begin(step.id);
        Finding finding{Status::Skipped};
        if (report.outcome != Outcome::Failed && (step.id != "gpu-speed" || report.outcome == Outcome::VerifiedOnGpu)) {
            finding = co_await checks.run(step.id);
        }
        if (finding.status == Status::Bad) {
            report.outcome = Outcome::Failed;
        } else if (step.id == "gpu-compute" && finding.status == Status::Good) {
            report.outcome = Outcome::VerifiedOnGpu;
        }
        report.tracebacks += finding.tracebacks;
        work->steps.end(finding.status, finding.detail);
        const QList<Step> all = work->steps.all();
        report.checks.append(*std::ranges::find(all, step.id, &Step::id));
    }
    saveLastCheck(environment, report);
    co_return report;
}

} // namespace rw
