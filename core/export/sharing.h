#pragma once

#include "core/export/export_input.h"

namespace rw {

/// Puts an installed environment into the lab's store, readable by all and writable by its owner alone, and returns
/// its folder there. Throws bad input unless the user owns the store.
QCoro::Task<QString> shareWithLab(ExportInput input, Operation* operation);

} // namespace rw
