#pragma once

#include "core/environment/environment.h"
#include "core/model/report.h"

#include <QDateTime>

namespace rw {

/// Saves nothing, and does not fail, if the environment is read-only.
void saveLastCheck(const Environment& environment, const Report& report);
/// The last verification's result. Nothing if there was none, or its file cannot be read.
std::optional<LastCheck> lastCheck(const Environment& environment);

} // namespace rw
