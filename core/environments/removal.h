#pragma once

#include "core/environments/inventory.h"

namespace rw {

/// What removing an environment does.
struct Removal {
    Holding holding;
    bool hasKernel = false;
    /// Where the originals of the user's project files that we edited are kept afterwards; empty if there are none.
    QString originals;

    /// To be agreed to first.
    Message question() const;
    Message outcome() const;
};

/// Changes nothing. Throws bad input unless we made the environment there, nothing is using it, and neither the
/// user's project nor another environment lies inside. Slow.
Removal planRemoval(const Environment& environment);

/// Checks all that again, then deletes the environment, its Jupyter kernel and its entry in the list.
/// One that was interrupted is finished by the next. Slow.
Removal removeEnvironment(const Environment& environment);

} // namespace rw
