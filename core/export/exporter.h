#pragma once

#include "core/export/export_input.h"
#include "core/model/export.h"
#include "core/model/operation.h"
#include "core/system/machine/system.h"

namespace rw {

/// The one way from an environment or a plan to an export. A plan that has no lock yet is resolved first, in the cache
/// and for its own machine. For a pack it is installed there too, so that the pack is known to install.
QCoro::Task<ExportResult> carryOutExport(ExportRequest request, ExportInput input, System system, Operation* operation);

/// The main file, for an `output` that is a file, a folder, or empty for the current one.
QString exportPath(const QString& output, const QString& usualName);

/// Asks for Consent::ReplaceFiles unless `paths` holds no more than the one `agreed` to.
QCoro::Task<> askToReplace(QStringList paths, QString agreed, Operation* operation);

} // namespace rw
