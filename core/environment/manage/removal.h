#pragma once

#include "core/environment/manage/inventory.h"
#include "core/model/environment_summary.h"

namespace rw {

/// Changes nothing. Throws bad input unless we made the environment there, nothing is using it, and neither the
/// user's project nor another environment lies inside. Slow.
Removal planRemoval(const Environment& environment);

/// Checks all that again, then deletes the packages, our own files, the Jupyter kernel and the entry in the list.
/// One that was interrupted is finished by the next. Slow.
Removal removeEnvironment(const Environment& environment);

} // namespace rw
