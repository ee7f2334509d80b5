#pragma once

#include "core/model/machine.h"
#include "core/system/machine/system.h"

namespace rw {

struct CudaTest {
    std::optional<CudaAnswer> answer; ///< Nothing if the test could not be started.
    QList<Gpu> gpus;
    Version oldestDriver; ///< The first series that offers the library's CUDA version.
};

/// Has a child load the driver's library, as an environment would, and run a tiny kernel. Never throws.
QCoro::Task<CudaTest> testCuda(System system, Operation* operation);

} // namespace rw
