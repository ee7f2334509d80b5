#pragma once

#include "core/model/change_set.h"

namespace rw {

/// The symbolic links that make the student's `data` folder supply the `missing` path. Throws if it does not hold it.
ChangeSet linksToData(const QString& missing, const QString& data, const QString& project);

} // namespace rw
