#include "core/environment/install/kernel.h"

#include "core/environment/install/update.h"
#include "core/environment/jupyter_kernel.h"
#include "core/knowledge/libraries.h"
#include "core/plan/replan.h"

namespace rw {

QCoro::Task<> registerKernel(Environment environment, const Catalog* catalog, Operation* operation) {
    environment.requireInstalled();
    if (environment.lock().pipVersion("ipykernel").isNull()) {
        const Contents from = environment.contents();
        Amendment amendment{.reason = Message::tr("Add %1.").arg("ipykernel"), .packages = {{"ipykernel"}}};
        amendment.limits = Libraries::builtIn().limitsFor("kernel", from.record.spec.packages.python);
        operation->logTo(environment.logPath());
        const Record wanted = replan(from.record, amendment, *catalog, ReachableHosts::fromEnvironment());
        const Update update = co_await prepareUpdate(environment, from, wanted, {}, operation);
        operation->say(update.change.difference.join('\n'));
        co_await applyUpdate(environment, update, operation);
    }
    writeKernelSpec(environment);
}

} // namespace rw
