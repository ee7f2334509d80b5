#include "core/environment/verify/verifier.h"

#include "core/environment/hand_changes.h"
#include "core/environment/runs/node_task.h"
#include "core/environment/verify/check_lane.h"
#include "core/environment/verify/last_check.h"
#include "core/network/settings_file.h"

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

using Lanes = std::map<Checks::Lane, CheckLane>;

QCoro::Task<Report> reportOf(Record record, Lanes* lanes, Operation* operation) {
    const QList<Checks::Check> planned = Checks::listFor(record);
    const auto start = [&](Checks::Lane lane) {
        QList<Checks::Check> checks = planned;
        checks.removeIf([lane](const Checks::Check& check) { return check.lane != lane; });
        lanes->at(lane).start(checks);
    };
    start(Checks::Lane::Beside);
    start(Checks::Lane::Card);
    Report report{.outcome = Outcome::CpuOnly, .gpuWasWanted = record.spec.runtime.device == Device::Gpu};
    for (const Checks::Check& check : planned) {
        const QString id = check.step.id;
        CheckResult checked{Status::Skipped};
        const bool timesTheGpu = check.lane == Checks::Lane::Alone;
        if (report.works() && (!timesTheGpu || report.outcome == Outcome::VerifiedOnGpu)) {
            if (timesTheGpu) {
                start(check.lane);
            }
            checked = co_await lanes->at(check.lane).follow(id);
        } else {
            operation->begin(id);
            operation->end(Status::Skipped);
        }
        if (checked.status == Status::Bad) {
            report.outcome = checked.missing.isEmpty() ? Outcome::Failed : Outcome::Incomplete;
        } else if (id == "gpu-compute" && checked.status == Status::Good) {
            report.outcome = Outcome::VerifiedOnGpu;
        }
        report.tracebacks += checked.tracebacks;
        report.missing += checked.missing;
        const QList<Step> all = operation->steps();
        report.checks.append(*std::ranges::find(all, id, &Step::id));
    }
    co_return report;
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
    operation->expect(verificationSteps(contents.record));
    networkOf(operation); // The lanes take their settings from it.
    Lanes lanes;
    for (const auto lane : {Checks::Lane::Card, Checks::Lane::Beside, Checks::Lane::Alone}) {
        lanes.try_emplace(lane, environment, contents, operation, timeLimit);
    }
    Report report;
    std::exception_ptr error;
    try {
        report = co_await reportOf(contents.record, &lanes, operation);
    } catch (...) {
        error = std::current_exception();
    }
    for (auto& each : lanes) {
        co_await each.second.stop();
    }
    if (error) {
        std::rethrow_exception(error);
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
