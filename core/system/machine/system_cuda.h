#pragma once

#include "core/model/machine.h"
#include "core/system/machine/system.h"

namespace rw {

/// The CUDA toolkits in the usual places and in those that the user's variables name, each with its cuDNN.
QList<SystemCuda> findSystemCudas(const System& system);

} // namespace rw
