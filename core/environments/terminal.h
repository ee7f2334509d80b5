#pragma once

#include "core/install/environment.h"
#include "core/machine/system.h"

namespace rw {

/// An interactive bash that reads the user's ~/.bashrc and then activates the environment.
Command interactiveShell(const Environment& environment);

/// Opens that shell in a new terminal window, which is the one child that outlives the wizard.
/// Returns the terminal's name; nothing if there is none. Throws bad input unless the environment is installed.
QString openTerminal(const Environment& environment, const System& system);
/// What to tell the user of that result.
Message terminalNews(const QString& terminal);

} // namespace rw
