#pragma once

#include "core/model/change_set.h"
#include "core/model/source_edit.h"

namespace rw {

/// The edits to files below `project`, line by line, so that a lock or an export need not hold whole files.
QList<SourceEdit> sourceEditsOf(const ChangeSet& changes, const QString& project);

/// What those edits have yet to change in a copy of the project. Throws if one does not fit.
ChangeSet pendingSourceEdits(const QList<SourceEdit>& edits, const QString& project);

} // namespace rw
