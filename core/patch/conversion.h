#pragma once

#include "core/model/change_set.h"
#include "core/model/operation.h"

namespace rw {

/// Works out, on a copy, how `converter` (tf_upgrade_v2, in its environment) would change the code below `root`.
QCoro::Task<ChangeSet> previewConversion(Command converter, QString root, Operation* operation);

} // namespace rw
