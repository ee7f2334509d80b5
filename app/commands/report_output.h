#pragma once

#include "app/commands/terminal.h"

namespace rw {

/// Prints the result of `install` or `verify`, and returns the exit status.
int printReport(const Terminal& terminal, const Verification& verification, const QList<Step>& steps,
                const QList<Repair>& repairs = {});

} // namespace rw
