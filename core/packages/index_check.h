#pragma once

#include "core/model/needs.h"
#include "core/system/process/runner.h"

namespace rw {

// A package that our tables do not know may be meant for a private index that the project names. These two throw
// rather than let it come from the public one.

/// Each such index must have been allowed or ignored.
void requireDecidedIndexes(const Needs& needs, const NetworkSettings& network);
/// As above, and each that is allowed must also answer.
QCoro::Task<> checkPrivateIndexes(Needs needs, Operation* operation);

} // namespace rw
