#include "core/repair/repair_loop.h"

#include "core/network/proxy.h"

namespace rw {
namespace {

/// Whether it changed anything.
QCoro::Task<bool> attempt(Repairer* repairer, Fault fault, const RepairPolicy* policy, RepairHistory* history,
                          Runner* runner) {
    try {
        if (history->proxyFailed || !repairer->offers(fault) || !policy->mayConsider(fault)) {
            co_return false;
        }
        const Repair repair = co_await repairer->propose(fault, runner);
        if (!policy->mayApply(repair)) {
            co_return false;
        }
        co_await repairer->apply(repair, runner);
        history->applied.append(repair);
        co_return true;
    } catch (const Failure& failure) {
        if (failure.kind != Failure::Kind::Failed) {
            throw;
        }
        history->proxyFailed = dynamic_cast<const ProxyFailure*>(&failure) != nullptr;
        history->failures.append(failure.message);
        runner->say(failure.message.text());
    }
    co_return false;
}

} // namespace

QList<Diagnosis> diagnoseEach(const QStringList& logs, const Circumstances& circumstances) {
    QList<Diagnosis> diagnoses;
    for (const QString& log : logs) {
        try {
            diagnoses.append(diagnose(log, circumstances));
        } catch (const Failure&) {
            diagnoses.append(Diagnosis()); // It failed without a word.
        }
    }
    return diagnoses;
}

QCoro::Task<RepairHistory> repairUntilItRuns(Repairer* repairer, QList<Diagnosis> diagnoses, RepairPolicy policy,
                                             Runner* runner) {
    RepairHistory history{.remaining = diagnoses};
    for (bool changed = true; changed;) {
        changed = false;
        for (const Diagnosis& diagnosis : QList(history.remaining)) {
            // What follows the root cause in a log is mostly its aftermath, so mending that alone is of no use.
            if (!diagnosis.faults.isEmpty() &&
                co_await attempt(repairer, diagnosis.faults.first(), &policy, &history, runner)) {
                changed = true;
            }
        }
        if (!changed || !policy.tryAgain) {
            break;
        }
        const QStringList logs = co_await policy.tryAgain();
        history.remaining = diagnoseEach(logs, repairer->circumstances());
    }
    co_return history;
}

} // namespace rw
