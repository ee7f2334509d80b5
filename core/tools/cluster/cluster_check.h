#pragma once

#include "core/model/cluster.h"

namespace rw {

/// Checks a TF_CONFIG in any form that readConfigText() takes. Uses no network.
/// Throws bad input only for text that is empty or cannot be one at all.
Cluster checkCluster(const QString& text);

/// Makes a cluster, and checks it. Each text is a list of host:port, set apart by commas or spaces.
Cluster buildCluster(const QString& chief, const QString& workers, const QString& servers);

} // namespace rw
