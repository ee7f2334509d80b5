#pragma once

#include "core/install/environment.h"
#include "core/planning/plan.h"

namespace rw {

struct ShownCommand {
    Message reason;
    QString text;
};

/// Every command that installing `stack` at the environment's prefix runs, in order, but for our own probes.
/// Each is led by the variables that choose its sources and proxy, with passwords masked.
QList<ShownCommand> commandsFor(const Stack& stack, const Environment& environment);

/// The hosts that packages will come from, for the user to see.
Message downloadSources(const Stack& stack);
Message sizeEstimate(const Stack& stack);

Message evidenceName(Evidence evidence);
Message evidenceMeaning(Evidence evidence);

/// How to enter the environment from a terminal, with or without conda.
QList<ShownCommand> activationCommands(const Environment& environment);

} // namespace rw
