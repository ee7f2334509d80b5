#pragma once

#include "core/export/formats.h"

namespace rw {

/// One Dockerfile, which holds the rebuild script and runs it.
Export exportDockerfile(const ExportInput& input, const ExportTarget& target);

} // namespace rw
