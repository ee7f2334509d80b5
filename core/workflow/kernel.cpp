#include "core/workflow/kernel.h"

#include "core/install/jupyter_kernel.h"
#include "core/install/prefix_claim.h"
#include "core/workflow/repairs.h"

namespace rw {

QCoro::Task<QString> registerKernel(Environment environment, Runner* runner) {
    environment.requireInstalled();
    const PrefixClaim claim(environment);
    if (environment.lock().pipVersion("ipykernel").isNull()) {
        Stack stack = environment.record().stack;
        stack.requirements.append("ipykernel");
        // Today's Jupyter cannot talk to the kernels and ZeroMQ builds from before these.
        stack.constraints +=
            stack.usesUv() ? QStringList{"ipykernel>=5.3", "jedi<0.18; python_version < '3.7'"} : QStringList();
        const RepairNetwork network = networkFor(environment);
        const Amendment amendment = co_await prepareAmendment(environment, stack, network, runner);
        co_await applyAmendment(environment, amendment, network, runner);
    }
    writeKernelSpec(environment);
    co_return kernelFolder(environment);
}

} // namespace rw
