#pragma once

#include "core/project/infer/package_evidence.h"

namespace rw {

/// Weighs what was read into what the code needs. It reads nothing more, so it is quick to repeat with new overrides.
Needs inferNeeds(const ProjectScan& scan, const Overrides& overrides, const Catalog& catalog);

} // namespace rw
