#pragma once

#include "core/export/formats.h"

namespace rw {

/// One HTML page in the current language. The input may lack a lock, and even an option.
Export exportReport(const ExportInput& input, const ExportTarget& target);

} // namespace rw
