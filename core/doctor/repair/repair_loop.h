#pragma once

#include "core/knowledge/catalog.h"
#include "core/model/operation.h"
#include "core/model/repair.h"

namespace rw {

/// Runs what had failed, and returns the diagnosis of its failure; none if it works.
using RunAgain = std::function<QCoro::Task<QList<Diagnosis>>()>;

/// Mends the root cause of each diagnosis, runs again what had failed, and goes on until that works or every repair
/// for what is left has been tried. A repair amends the environment's request; only where that cannot help is the
/// user's own file patched. Each is shown and asked about first. A repair after which the one failure is
/// the same is undone. With `runAgain` in place of the request's command, the findings after the first are tried too.
/// `catalog` must outlive the task.
QCoro::Task<RepairHistory> repairUntilItRuns(RepairRequest request, const Catalog* catalog, Operation* operation,
                                             RunAgain runAgain = {});

} // namespace rw
