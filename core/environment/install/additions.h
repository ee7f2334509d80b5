#pragma once

#include "core/environment/environment.h"
#include "core/system/process/runner.h"

namespace rw {

/// Installs the spec's additions that the lock does not have yet, and records each in the lock.
/// Returns a message for each that was left out or needs attention. The project is built in a ProjectView.
QCoro::Task<QList<Message>> installAdditions(Environment environment, Operation* operation);

} // namespace rw
