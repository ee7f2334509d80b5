#pragma once

#include "core/exports/formats.h"

namespace rw {

/// The pip packages with their hashes, and the patches beside them. Comments say what pip cannot install.
Export exportRequirements(const Blueprint& blueprint, const ExportRequest& request);

} // namespace rw
