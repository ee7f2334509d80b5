#pragma once

#include "core/environment/environment.h"
#include "core/model/trial.h"

namespace rw {

/// Keeps the result, without its output, for the report and as the environment's chosen command.
void saveLastTrial(const Environment& environment, Trial trial);

/// Nothing if there was none, or its file cannot be read.
std::optional<Trial> lastTrial(const Environment& environment);

} // namespace rw
