#pragma once

#include "app/commands/terminal.h"

namespace rw {

/// WHAT, and the machine to plan for.
QList<Flag> requestFlags();
/// What overrules the reading of a PROJECT.
QList<Flag> projectFlags();
/// What the machine is taken to be.
QList<Flag> machineFlags();
/// ENV.
QList<Flag> environmentFlags();
/// Download sources, proxy and git mirrors.
QList<Flag> networkFlags();
Flag catalogFlag();
Flag verboseFlag();
Flag yesFlag();

bool hasNetworkFlags(const Arguments& arguments);
/// The saved settings, with what the network flags say put over them.
NetworkSettings networkFrom(Terminal& terminal);

bool hasRequest(const Arguments& arguments);
/// Throws bad input for any of `flags` that is given with no request: an existing environment cannot honour it.
void refuseWithoutRequest(const Arguments& arguments, const QStringList& flags);
/// Reads the PROJECT.
Request projectFrom(Terminal& terminal, bool isOnServer = false);
Supposition suppositionFrom(const Arguments& arguments);
/// The profile that is named, or else this machine.
Machine machineFrom(Terminal& terminal);
/// WHAT on that machine, with the GPU and the option that are named.
PlanQuery queryFrom(Terminal& terminal, bool isOnServer = false);
/// Without a `defaultName`, the environment must be named.
Location locationFrom(Terminal& terminal, const QString& defaultName = {});

} // namespace rw
