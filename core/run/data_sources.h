#pragma once

#include "core/model/citation.h"
#include "core/model/operation.h"

namespace rw {

/// The lines of the project's READMEs and scripts that say where to get `path`, best first. Slow.
QList<Citation> whereToGet(const QString& path, const QString& project, Operation* operation);

} // namespace rw
