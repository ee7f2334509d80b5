#pragma once

#include "core/environment/environment.h"
#include "core/knowledge/port_rules.h"
#include "core/model/operation.h"

namespace rw {

/// The rules that hold for the releases that are really installed, which a plan can only estimate.
QList<const PortRule*> rulesForInstalled(const Environment& environment);

/// Whether the plan foresaw edits to the project, and none has been made.
bool awaitsPort(const Environment& environment);

/// What is left to edit in `project` so that it runs in the environment.
QCoro::Task<ChangeSet> pendingPort(Environment environment, QString project, Operation* operation);

} // namespace rw
