#pragma once

#include "core/model/partition.h"
#include "core/system/machine/system.h"

namespace rw {

/// Whether jobs can be submitted from here: sbatch exists, and this is not a job already.
bool isLoginNode(const System& system);

/// Asks sinfo. Nothing unless this is a login node whose cluster answers. The partition chosen is the default one if
/// it has GPUs, else the first that has. `namesCard` picks the node feature that says which GPU it is.
QCoro::Task<std::optional<Slurm>> findSlurm(System system, std::function<bool(const QString&)> namesCard,
                                            Operation* operation);

/// The id of the partition that `wanted` means. Throws bad input, with those that there are.
QString partitionId(const Slurm& slurm, const QString& wanted);

} // namespace rw
