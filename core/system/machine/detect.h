#pragma once

#include "core/model/machine.h"
#include "core/system/machine/system.h"
#include "core/system/process/runner.h"

namespace rw {

/// Describes the computer. Free disk space is measured at `diskFolder`.
QCoro::Task<Machine> detectMachine(System system, QString diskFolder, Operation* operation);

} // namespace rw
