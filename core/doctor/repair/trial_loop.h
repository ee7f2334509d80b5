#pragma once

#include "core/environment/environment.h"
#include "core/knowledge/catalog.h"
#include "core/model/entry.h"
#include "core/model/operation.h"
#include "core/model/trial.h"

namespace rw {

/// The ways to start the environment's project, each with its absolute folder. The one last tried comes first.
/// With a `folder`, they are those that start in it or below it, and it may lie in another project.
QCoro::Task<QList<Entry>> entriesOf(Environment environment, QString folder, Operation* operation);

/// Attempts the command, and after each failure repairs and attempts again. `catalog` must outlive the task.
QCoro::Task<Trial> tryUntilItTrains(TrialRequest request, const Catalog* catalog, Operation* operation);

} // namespace rw
