#pragma once

#include "core/doctor/diagnose/doctor.h"
#include "core/model/repair.h"

namespace rw {

/// What the origin's prefix really holds, and for one of our environments what its record adds. Throws bad input if
/// there is no Python. `catalog` must outlive the result.
DiagnosisContext contextOf(const LogOrigin& origin, const Catalog& catalog);

} // namespace rw
