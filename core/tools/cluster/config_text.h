#pragma once

#include "core/model/cluster.h"

namespace rw {

/// Finds the value in what a person has: the JSON itself, a shell line that sets TF_CONFIG, or a Python dict.
/// Wrong quoting is reported and then read as it was meant, so that the rest can be checked too.
/// The result has `config` and `problems`, and no nodes yet.
Cluster readConfigText(const QString& text);

} // namespace rw
