#pragma once

#include "app/commands/terminal.h"

namespace rw {

QList<Flag> serverFlags();

/// With --host, sends the backend there, and has the terminal answer ssh's questions.
void visitServer(Terminal& terminal);

} // namespace rw
