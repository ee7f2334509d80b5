#pragma once

#include "core/environment/environment.h"

namespace rw {

/// What installing `spec` at the environment's prefix would run, and from where it would download. Each command is led
/// by the variables that choose its sources and proxy.
InstallPreview previewOf(const Spec& spec, const Lock& lock, const Environment& environment,
                         const NetworkSettings& network);

} // namespace rw
