#pragma once

#include "core/export/export_input.h"
#include "core/model/export.h"
#include "core/model/operation.h"
#include "core/system/machine/system.h"

namespace rw {

/// The one way from an environment or a plan to an export. A plan that has no lock yet is resolved first, in the cache
/// and for its own machine. For a pack it is installed there too, so that the pack is known to install.
QCoro::Task<ExportResult> carryOutExport(ExportRequest request, ExportInput input, System system, Operation* operation);

} // namespace rw
