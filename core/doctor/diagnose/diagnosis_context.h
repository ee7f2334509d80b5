#pragma once

#include "core/doctor/diagnose/doctor.h"
#include "core/model/operation.h"
#include "core/model/repair.h"

namespace rw {

/// What the origin's prefix really holds, and for one of our environments what its record adds. Throws bad input if
/// there is no Python. `catalog` must outlive the result.
DiagnosisContext contextOf(const LogOrigin& origin, const Catalog& catalog);

/// Diagnoses a log in the background, with that context, and asks the index if the log allows it.
QCoro::Task<Diagnosis> diagnoseLog(Log log, LogOrigin origin, const Catalog* catalog, Operation* operation);

/// A file, or "-" for standard input. Throws bad input.
std::unique_ptr<QFile> openLog(const QString& name);

} // namespace rw
