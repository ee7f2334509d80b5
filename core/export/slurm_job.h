#pragma once

#include "core/export/formats.h"

namespace rw {

/// One sbatch job, which holds the lock. It installs, verifies and runs with the wizard on the cluster.
Export exportSlurmJob(const ExportInput& input, const ExportTarget& target);

} // namespace rw
