#pragma once

#include "core/exports/formats.h"

namespace rw {

/// One bash script that rebuilds the environment with conda and pip alone.
Export exportScript(const Blueprint& blueprint, const ExportRequest& request);

} // namespace rw
