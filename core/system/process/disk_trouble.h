#pragma once

#include "core/base/failure.h"

#include <optional>

namespace rw {

/// What to tell the user, if a tool's `output` says that a disk is full.
std::optional<Failure> diskTroubleIn(const QString& output);

} // namespace rw
