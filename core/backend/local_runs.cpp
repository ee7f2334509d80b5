// Runs that outlive the wizard.
#include "core/backend/local_backend.h"
#include "core/environment/runs/lasting_runs.h"
#include "core/run/run_output.h"
#include "core/system/process/in_background.h"

namespace rw {
namespace {

QString runsOf(const QString& prefix) {
    const Environment environment = Environment::at(prefix);
    if (!environment.hasRecord()) {
        environment.requireRecord(); // Throws. A damaged record is not read, so its runs can still be stopped.
    }
    return environment.runsFolder();
}

} // namespace

QCoro::Task<LastingRun> LocalBackend::startRun(RunRequest request, Operation* operation) {
    co_return co_await startLastingRun(installedAt(request.prefix), request, operation);
}

QCoro::Task<QList<LastingRun>> LocalBackend::runs(QString prefix, Operation* operation) {
    co_return co_await readRuns(RunFolder::all(runsOf(prefix)), operation);
}

QCoro::Task<RunOutput> LocalBackend::readRun(QString prefix, QString id, qint64 offset, Operation* /*operation*/) {
    return inBackground([=] { return readRunOutput(RunFolder::open(runsOf(prefix), id), offset); });
}

QCoro::Task<std::optional<GpuUse>> LocalBackend::gpuUseOfRun(QString prefix, QString id, Operation* operation) {
    co_return co_await measureGpuUse(RunFolder::open(runsOf(prefix), id), m_system, operation);
}

QCoro::Task<LastingRun> LocalBackend::stopRun(QString prefix, QString id, Operation* operation) {
    co_return co_await stopLastingRun(RunFolder::open(runsOf(prefix), id), operation);
}

} // namespace rw
