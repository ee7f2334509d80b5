#pragma once

#include "core/exports/formats.h"

namespace rw {

/// One sbatch job, which holds the lock. It installs, verifies and runs with the wizard on the cluster.
Export exportSlurmJob(const Blueprint& blueprint, const ExportRequest& request);

} // namespace rw
