#pragma once

#include "core/planning/choice.h"

namespace rw {

/// The recipe's own word on this framework release, if it has one.
const Alternative* alternativeFor(const Needs& needs, const Candidate& candidate);

/// Spells a choice out as packages, limits and variables. `exact` says that it is the release that was asked
/// for, so the user's pins outrank the catalog's; each pin changed or doubted adds to `remarks`.
Stack buildStack(const Situation& situation, const Choice& choice, bool exact, QList<Message>& remarks);

/// For code that uses no framework.
Stack buildPlainStack(const Situation& situation, const Version& python, QList<Message>& remarks);

/// Sets what depends on the machine and the device, but not on the packages.
void fitToMachine(const Situation& situation, const Choice& choice, Stack& stack);

} // namespace rw
