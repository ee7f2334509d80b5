#pragma once

#include "core/base/json.h"
#include "core/knowledge/framework.h"

namespace rw {

/// Adds a catalog entry to `framework`, which is new or was read from an earlier file.
void readFramework(const Field& entry, Framework& framework);

/// A conda package such as "cudnn=7.6". Options and other channels are rejected.
QString readCondaSpec(const Field& field);
QString readModuleName(const Field& field);

} // namespace rw
