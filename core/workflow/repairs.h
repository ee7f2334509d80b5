#pragma once

#include "core/repair/repair_loop.h"
#include "core/workflow/workflow.h"

namespace rw {

/// Checks the proxy and changes sources as an install does.
RepairNetwork networkFor(const Environment& environment, const System& system = {});

/// A repairer with that network. `workflow` must have a machine,
/// and outlive it. Patches are made only inside `folder`, or else the environment's project.
Repairer makeRepairer(const Workflow& workflow, const Environment& environment, const QString& folder = {});

/// Mends what the checks in `report` found, and brings `report` up to date. Nobody is asked, so it changes neither
/// the chosen framework nor the user's files, and installs no guess. `announce` sees each repair before it is made.
QCoro::Task<QList<Repair>> repairFailedChecks(Workflow* workflow, Environment environment, Report* report,
                                              std::function<void(const Repair&)> announce, Work* work);

} // namespace rw
