#pragma once

#include "core/export/formats.h"

namespace rw {

/// One bash script that rebuilds the environment with conda and pip alone.
Export exportScript(const ExportInput& input, const ExportTarget& target);

} // namespace rw
