#pragma once

#include "core/environment/environment.h"
#include "core/knowledge/catalog.h"
#include "core/model/editor.h"
#include "core/model/operation.h"
#include "core/system/machine/system.h"

namespace rw {

/// Makes a program of the student's use the environment, for the code in `folder`, and starts it where that can be
/// done. `catalog` must outlive the task.
QCoro::Task<EditorResult> useInEditor(Environment environment, Editor editor, QString folder, System system,
                                      const Catalog* catalog, Operation* operation);

} // namespace rw
