#pragma once

#include "core/export/formats.h"

namespace rw {

/// The pip packages with their hashes, and the patches beside them. Comments say what pip cannot install.
Export exportRequirements(const ExportInput& input, const ExportTarget& target);

} // namespace rw
