#pragma once

#include "core/model/entry.h"
#include "core/project/scan/launch.h"
#include "core/project/scan/script_options.h"

namespace rw {

/// The launch as an entry, with a blank for each placeholder and for each required option that it lacks.
Entry entryWithBlanks(const Launch& launch, const QList<ScriptOption>& options);

} // namespace rw
