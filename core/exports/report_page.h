#pragma once

#include "core/exports/formats.h"

namespace rw {

/// One HTML page in the current language. The blueprint may lack a lock, and even an option.
Export exportReport(const Blueprint& blueprint, const ExportRequest& request);

} // namespace rw
