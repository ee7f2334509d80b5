#pragma once

#include "core/model/needs.h"
#include "core/model/reachable_hosts.h"
#include "core/plan/judgement.h"

namespace rw {

/// All that a plan depends on.
struct PlanInput {
    const Catalog& catalog;
    const Needs& needs;
    const Target& target;
    const ReachableHosts& reach;
};

} // namespace rw
