#pragma once

#include "core/repair/repairer.h"

namespace rw {

/// How a loop that nobody clicks through gets its answers.
struct RepairPolicy {
    /// Asked before anything is resolved.
    std::function<bool(const Fault&)> mayConsider;
    std::function<bool(const Repair&)> mayApply;
    /// Runs what had failed. Returns what each remaining failure printed; nothing if all is well.
    /// Without it, the loop mends what the first diagnoses show and stops.
    std::function<QCoro::Task<QStringList>()> tryAgain;
};

struct RepairHistory {
    QList<Repair> applied;
    QList<Message> failures;
    bool proxyFailed = false;   ///< It ended the loop, and is the last of the failures.
    QList<Diagnosis> remaining; ///< Of the last run; empty if that succeeded.
};

QList<Diagnosis> diagnoseEach(const QStringList& logs, const Circumstances& circumstances);

/// Mends root causes and tries again until it works, or the repairer has nothing more to offer.
QCoro::Task<RepairHistory> repairUntilItRuns(Repairer* repairer, QList<Diagnosis> diagnoses, RepairPolicy policy,
                                             Runner* runner);

} // namespace rw
