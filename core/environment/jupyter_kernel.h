#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Where Jupyter looks for this environment's kernel: among the user's own.
QString kernelFolder(const Environment& environment);

/// The environment must have ipykernel.
void writeKernelSpec(const Environment& environment);

} // namespace rw
