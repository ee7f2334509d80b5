#pragma once

#include "core/export/export_input.h"
#include "core/model/fact.h"

namespace rw {

/// At most ten lines of bash that make the stack with a student's own conda and pip, each with what it is for.
QList<ShownCommand> commandsByHand(const ExportInput& input);

} // namespace rw
