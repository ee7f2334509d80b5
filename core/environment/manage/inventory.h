#pragma once

#include "core/environment/manage/disk_use.h"
#include "core/environment/verify/last_check.h"
#include "core/model/environment_summary.h"

namespace rw {

EnvironmentSummary examineEnvironment(const Environment& environment);
/// Those that the user has begun, newest first, and any others among the named environments.
QList<EnvironmentSummary> listEnvironments();
/// Each has its kind and Python as its title.
QList<EnvironmentSummary> listForeignEnvironments();
/// Without what the user has added. Slow.
DiskUse measureEnvironment(const EnvironmentSummary& summary);

} // namespace rw
