#pragma once

#include "core/exports/formats.h"

namespace rw {

/// One Dockerfile, which holds the rebuild script and runs it.
Export exportDockerfile(const Blueprint& blueprint, const ExportRequest& request);

} // namespace rw
