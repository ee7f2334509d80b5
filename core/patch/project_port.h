#pragma once

#include "core/knowledge/port_rules.h"
#include "core/model/change_set.h"
#include "core/model/diagnosis.h"
#include "core/model/operation.h"

namespace rw {

/// The edits that `rules` make across the project at `root`. `python` starts the Python 3 that converts from Python 2,
/// if a rule calls for that. No file is changed, and none of the project's code runs.
QCoro::Task<ChangeSet> previewPort(QString root, QList<const PortRule*> rules, Command python, Operation* operation);

/// The renames that mend `finding`: across `project` if the failing file is part of it, else in that file alone if it
/// is below `folder`. A log can name any path, so no other file is touched.
ChangeSet portFor(const Finding& finding, const QString& project, const QString& folder);

} // namespace rw
