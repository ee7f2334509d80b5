#pragma once

#include "core/base/message.h"
#include "core/system/machine/system.h"

namespace rw {

/// How to get a display on this system, and how to do without one.
Message adviceWithoutDisplay(const System& system);

} // namespace rw
