#include "core/tools/tensorflow_build/source_build.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/install/installer.h"
#include "core/environment/prefix_claim.h"
#include "core/environment/verify/verifier.h"
#include "core/network/network_check.h"
#include "core/packages/index_check.h"
#include "core/system/process/in_background.h"
#include "core/tools/tensorflow_build/wheel_builder.h"

#include <QDir>

namespace rw {
namespace {

/// The environment keeps its own copy, so that repairs and its export outlive the build's folder.
void keepWheel(const QString& wheel, const QString& folder) {
    QDir(folder).removeRecursively();
    makeFolder(folder);
    if (QFile file(wheel); !file.copy(folder + '/' + QFileInfo(wheel).fileName())) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(folder).arg(file.errorString()));
    }
}

} // namespace

QString buildFolder(const BuildPlan& plan) {
    return places::cache() + "/builds/" + plan.release.text() + '-' + plan.digest;
}

QCoro::Task<Verification> buildFromSource(BuildPlan plan, Environment environment, System system,
                                          Operation* operation) {
    plan.requireFeasible();
    const QString wheels = environment.stateFolder() + "/wheel";
    Record record = plan.record;
    record.spec.packages.projectIndexes.prepend({wheels, true});
    if (!checkPrefix(environment, record, false)) {
        co_await checkNetwork(operation);
        co_await checkPrivateIndexes(record.request.needs, operation);
        const PrefixClaim claim(environment);
        operation->logTo(environment.logPath());
        operation->expect(WheelBuilder::steps() + installSteps(record.spec) + verificationSteps(record));
        try {
            WheelBuilder builder(plan, buildFolder(plan), system, operation);
            const QString wheel = co_await builder.build();
            const auto keep = [&] { keepWheel(wheel, wheels); };
            co_await inBackground(keep);
        } catch (const Failure& failure) {
            operation->end(failure);
            throw;
        }
        environment.begin(record);
    } else if (!environment.isInstalled()) {
        co_await checkNetwork(operation);
    }
    const PrefixClaim claim(environment);
    co_return co_await installAndVerify(environment, system, operation);
}

} // namespace rw
