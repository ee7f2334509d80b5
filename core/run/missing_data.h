#pragma once

#include "core/run/training_watch.h"

namespace rw {

/// The last exception in a log, from its name on; empty if there is none.
QString lastException(const QString& log);

/// What a run that failed in `folder` lacked, if it was data. The path is absolute, or empty if it is not known.
std::optional<QString> missingPathIn(const QString& log, const QString& folder, const TrainingWatch& watch);

} // namespace rw
