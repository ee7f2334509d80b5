#pragma once

#include "core/model/operation.h"

namespace rw {

/// Starts every child of the program, each under the supervisor, with its output as the operation's events.
/// Throws Failure of kind Cancelled once cancelled, after the last descendant is gone.
QCoro::Task<ProcessResult> runCommand(Command command, Operation* operation);

/// As runCommand(), but a command that does not succeed throws `whatFailed` with the command's last lines.
QCoro::Task<ProcessResult> requireSuccess(Command command, Message whatFailed, Operation* operation);

} // namespace rw
