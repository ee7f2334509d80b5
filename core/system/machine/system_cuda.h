#pragma once

#include "core/model/machine.h"
#include "core/system/machine/system.h"

namespace rw {

/// The version in the fullest name of a library, such as libcudnn.so.7.6.5. Null if the folder lacks it.
Version libraryVersion(const System& system, const QString& folder, const QString& library);

/// The CUDA toolkits in the usual places and in those that the user's variables name, each with its cuDNN.
QList<SystemCuda> findSystemCudas(const System& system);

} // namespace rw
