#pragma once

#include "core/system/machine/system.h"

namespace rw {

/// What the control groups of this process allow it. In a container, /proc shows the host's cores and memory.
struct GroupLimits {
    std::optional<qint64> memoryMib;
    std::optional<double> cores;
};
GroupLimits groupLimits(const System& system);

bool isContainer(const System& system);

/// Where a provider of rented GPUs mounts its data disk, unless `folder` is on it already. Empty if there is none.
QString dataDiskBeside(const System& system, const QString& folder);

} // namespace rw
