#pragma once

#include "core/environment/environment.h"
#include "core/model/diagnosis.h"

namespace rw {

/// The doctor's findings on a trial's log, with what the layer can mend and has not yet, in the order to try them.
QList<Finding> withAdaptations(const QList<Finding>& found, const QString& log, const Environment& environment,
                               const QString& project);

} // namespace rw
