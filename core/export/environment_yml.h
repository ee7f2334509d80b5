#pragma once

#include "core/export/formats.h"

namespace rw {

/// environment.yml, and the patches beside it. Written from the lock, because micromamba's own export drops the pip
/// packages of old Pythons and never has the variables.
Export exportEnvironmentYml(const ExportInput& input, const ExportTarget& target);

} // namespace rw
