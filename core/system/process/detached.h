#pragma once

#include "core/model/command.h"

namespace rw {

/// Starts a program of the user's own that is to outlive the wizard, with its output in `logPath` if there is one.
/// Returns its process id, or zero if it could not be started.
qint64 startDetached(const Command& command, const QString& logPath = {});

} // namespace rw
