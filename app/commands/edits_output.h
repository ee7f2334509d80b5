#pragma once

#include "app/commands/terminal.h"

namespace rw {

Json editsJson(const ChangeSet& changes);
/// Writes the diff byte for byte, so that `patch` takes it whatever the files' encoding.
void printDiff(const ChangeSet& changes);
/// Says which files were restored, and returns the exit status.
int undoAndPrint(Terminal& terminal, const Location& location, ChangeKind kind, const QString& folder = {});

} // namespace rw
