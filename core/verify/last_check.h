#pragma once

#include "core/install/environment.h"
#include "core/verify/report.h"

#include <QDateTime>

namespace rw {

/// An environment's latest verification that ran to its end.
struct LastCheck {
    QDateTime when;
    Report report;
};

/// An environment that cannot be written to only goes without.
void saveLastCheck(const Environment& environment, const Report& report);
/// Nothing if there was none, or its file cannot be read.
std::optional<LastCheck> lastCheck(const Environment& environment);

} // namespace rw
