#include "core/workflow/repairs.h"

#include "core/verify/verifier.h"
#include "core/workflow/failover.h"
#include "core/workflow/network_check.h"

namespace rw {
namespace {

QCoro::Task<> checkNetworkForRepair(System system, Runner* runner) {
    const QList<Message> notices = co_await examineNetwork(system, runner);
    if (!notices.isEmpty()) {
        runner->say(Message::sentences(notices).text());
    }
}

QCoro::Task<QStringList> verifyAgain(Environment environment, Work* work, Report* report) {
    *report = co_await verifyEnvironment(environment, work);
    co_return report->tracebacks;
}

} // namespace

RepairNetwork networkFor(const Environment& environment, const System& system) {
    return {[system](Runner* runner) { return checkNetworkForRepair(system, runner); },
            [environment](const Attempt& attempt, const Amendment& goal, Runner* runner) {
                return withFailover(attempt, environment, goal, runner);
            }};
}

Repairer makeRepairer(const Workflow& workflow, const Environment& environment, const QString& folder) {
    return {environment, &workflow.catalog(), workflow.target().machine, networkFor(environment, workflow.system()),
            folder};
}

QCoro::Task<QList<Repair>> repairFailedChecks(Workflow* workflow, Environment environment, Report* report,
                                              std::function<void(const Repair&)> announce, Work* work) {
    if (!workflow->hasMachine()) {
        co_await workflow->detect(&work->runner);
    }
    Repairer repairer = makeRepairer(*workflow, environment);
    const RepairPolicy policy{
        [&](const Fault& fault) { return !fault.remedy.guessed && !repairer.wouldChangeFramework(fault); },
        [&](const Repair& repair) {
            if (!repair.patch) {
                announce(repair);
            }
            return !repair.patch;
        },
        [&] { return verifyAgain(environment, work, report); }};
    const QList<Diagnosis> diagnoses = diagnoseEach(report->tracebacks, repairer.circumstances());
    const RepairHistory history = co_await repairUntilItRuns(&repairer, diagnoses, policy, &work->runner);
    co_return history.applied;
}

} // namespace rw
