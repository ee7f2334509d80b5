#pragma once

#include "core/environment/environment.h"
#include "core/system/machine/system.h"

namespace rw {

/// An interactive bash that reads the user's ~/.bashrc and then activates the environment.
Command interactiveShell(const Environment& environment, const NetworkSettings& network);

/// Opens that shell in a new terminal window, which outlives the wizard.
/// Returns the terminal's name; nothing if there is none. Throws bad input unless the environment is installed.
QString openTerminal(const Environment& environment, const System& system, const NetworkSettings& network);

/// The same for any command.
QString openTerminalWith(Command shell, const System& system);

} // namespace rw
