#include "core/environment/verify/verifier.h"

#include "core/environment/hand_changes.h"
#include "core/environment/runs/node_task.h"
#include "core/environment/verify/checks.h"
#include "core/environment/verify/last_check.h"

namespace rw {
namespace {

QMap<QString, QString> pythonVersionsIn(const Prefix& prefix) {
    QMap<QString, QString> versions{{"python", prefix.python().text()}};
    for (const auto& [name, version] : prefix.packages().asKeyValueRange()) {
        versions[name] = version.text();
    }
    versions.removeIf([](const auto& each) { return QStringList{"pip", "setuptools", "wheel"}.contains(each.key()); });
    return versions;
}

} // namespace

QList<Step> verificationSteps(const Record& record) {
    QList<Step> steps;
    for (const Checks::Check& check : Checks::listFor(record)) {
        steps.append(check.step);
    }
    return steps;
}

Verification withoutChecks(const Environment& environment, const Contents& contents) {
    const Record& record = contents.record;
    Verification verification{environment.location(), record.option, record.spec, {}, contents.lock.notes};
    if (QFileInfo(environment.logPath()).isWritable()) {
        verification.logPath = environment.logPath();
    }
    const Prefix original(record.request.needs.project.value_or(ProjectNeeds()).copyOf);
    if (!original.prefix().isEmpty() && !original.python().isNull()) {
        verification.difference = versionDifference(pythonVersionsIn(original), pythonVersionsIn(environment));
    }
    return verification;
}

QCoro::Task<Verification> verifyContents(Environment environment, Contents contents, Operation* operation,
                                         std::chrono::seconds timeLimit) {
    Checks checks(environment, contents, operation, timeLimit);
    const QList<Checks::Check> planned = Checks::listFor(contents.record);
    operation->expect(verificationSteps(contents.record));
    Report report{.outcome = Outcome::CpuOnly, .gpuWasWanted = contents.record.spec.runtime.device == Device::Gpu};
    for (const Checks::Check& check : planned) {
        const Step& step = check.step;
        operation->begin(step.id);
        CheckResult checked{Status::Skipped};
        if (report.works() && (step.id != "gpu-speed" || report.outcome == Outcome::VerifiedOnGpu)) {
            checked = co_await checks.run(check);
        }
        if (checked.status == Status::Bad) {
            report.outcome = checked.missing.isEmpty() ? Outcome::Failed : Outcome::Incomplete;
        } else if (step.id == "gpu-compute" && checked.status == Status::Good) {
            report.outcome = Outcome::VerifiedOnGpu;
        }
        report.tracebacks += checked.tracebacks;
        report.missing += checked.missing;
        operation->end(checked.status, checked.detail);
        const QList<Step> all = operation->steps();
        report.checks.append(*std::ranges::find(all, step.id, &Step::id));
    }
    Verification verification = withoutChecks(environment, contents);
    verification.report = report;
    co_return verification;
}

QCoro::Task<Verification> verifyEnvironment(Environment environment, Operation* operation,
                                            std::chrono::seconds timeLimit) {
    environment.requireInstalled();
    const Contents contents = environment.contents();
    const std::optional<Allocation> allocation = co_await allocationFor(contents.record, QString(), operation);
    if (allocation) {
        operation->begin("queue", Message::tr("Run the checks as a job in %1").arg(allocation->partition.id()));
        const NodeTask task{RunPurpose::Checks, environment.prefix(), timeLimit.count()};
        const QObject listener;
        QObject::connect(
            operation, &Operation::stepChanged, &listener, [operation] { operation->end(Status::Good); },
            Qt::SingleShotConnection);
        const Field result = co_await runOnNode(task, environment.runsFolder(), *allocation, operation);
        co_return fromJson<Verification>(result);
    }
    const Verification verification = co_await verifyContents(environment, contents, operation, timeLimit);
    saveLastCheck(environment, verification.report);
    co_return verification;
}

} // namespace rw
