#pragma once

#include "core/planning/choice.h"

namespace rw {

/// Whether a package is installed after the framework, or comes from somewhere else than the index.
bool isAddition(const PackageNeed& package);
Message unreachableSource(const Addition& addition);

/// Adds what only a project has to a stack: the cut-off date, what may be loosened, system libraries, later
/// installs and compilers. `choice` is null without a framework. What cannot be supplied adds to `remarks`.
void addProjectParts(const Situation& situation, const Choice* choice, bool exact, Stack& stack,
                     QList<Message>& remarks);

} // namespace rw
