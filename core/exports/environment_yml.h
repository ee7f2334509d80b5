#pragma once

#include "core/exports/formats.h"

namespace rw {

/// environment.yml, and the patches beside it. Written from the lock, because micromamba's own export drops the pip
/// packages of old Pythons and never has the variables.
Export exportEnvironmentYml(const Blueprint& blueprint, const ExportRequest& request);

} // namespace rw
