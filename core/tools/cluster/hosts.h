#pragma once

#include "core/model/cluster.h"
#include "core/model/operation.h"
#include "core/model/reachable_hosts.h"

namespace rw {

/// Why this node's address is not to be tried; empty if it may be.
Message reasonToSkip(const Node& node, const ReachableHosts& reach);

/// Opens one TCP connection to each node, all at once, sends nothing, and closes them. Call it only on request.
QCoro::Task<QList<HostAnswer>> testHosts(QList<Node> nodes, Operation* operation,
                                         std::chrono::milliseconds timeLimit = std::chrono::seconds(5));

} // namespace rw
