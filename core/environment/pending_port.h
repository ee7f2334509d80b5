#pragma once

#include "core/environment/environment.h"
#include "core/knowledge/port_rules.h"
#include "core/model/operation.h"

namespace rw {

/// The rules that hold for the releases that are really installed, which a plan can only estimate.
QList<const PortRule*> rulesForInstalled(const Environment& environment);

/// Whether the plan foresaw edits to the project, and some are still to be made.
QCoro::Task<bool> awaitsPort(Environment environment, Operation* operation);

/// What is left to edit in `project` so that it runs in the environment.
QCoro::Task<ChangeSet> pendingPort(Environment environment, QString project, Operation* operation);

} // namespace rw
