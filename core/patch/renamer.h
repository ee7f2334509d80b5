#pragma once

#include "core/knowledge/port_rules.h"
#include "core/model/change_set.h"

namespace rw {

/// Makes the rules' renames in `edit.after`, and notes the reason for each line. Strings, comments, the encoding and
/// the line ends stay as they are. `isOwn` tells a module of the project's from a library of the same name.
void renameIn(FileEdit& edit, const QList<const PortRule*>& rules, const std::function<bool(const QString&)>& isOwn);

} // namespace rw
