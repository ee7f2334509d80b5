#pragma once

#include "core/model/command.h"

namespace rw {

/// Replaces this program with the command, which so gets the terminal, the signals and the exit status as they are.
/// Throws if it cannot be started.
[[noreturn]] void become(const TerminalCommand& command);

} // namespace rw
