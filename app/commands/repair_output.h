#pragma once

#include "app/commands/arguments.h"
#include "core/model/operation.h"
#include "core/model/repair.h"

namespace rw {

Json repairsJson(const QList<Repair>& repairs);

/// Shows the cause and what would change, on standard error.
void showRepair(const Question& question);

/// Shows it, and asks unless --yes or --patch-project covers it.
bool agreesToRepair(const Arguments& arguments, const Question& question);

/// For a change that the user has asked for: shows its difference, and asks unless --yes has agreed.
bool agreesToChange(const Arguments& arguments, const Question& question);

} // namespace rw
