#pragma once

#include "core/base/status.h"
#include "core/model/machine.h"
#include "core/system/machine/system.h"

namespace rw {

QList<Fact> assessMachine(const Machine& machine);

/// Why the driver does not work and what to do about it.
Message driverRemedy(const Machine& machine);
/// Likewise for what the test of CUDA found. Empty if it passed or did not run.
Message cudaRemedy(const Machine& machine);
Message wsl1Remedy();
/// A warning if `folder` is a bad place for an environment, else nothing.
Message folderWarning(const System& system, const QString& folder);

} // namespace rw
