#include "core/environment/runs/lasting_runs.h"

#include "core/base/files.h"
#include "core/network/settings_file.h"
#include "core/system/process/detached.h"
#include "core/system/process/pause.h"

#include <QDir>

namespace rw {
namespace {

using namespace std::chrono_literals;

QString folderToRunIn(const RunRequest& request, const QString& project) {
    QString folder = request.folder.isEmpty() ? request.startedFrom : absolutePath(request.folder);
    if (request.folder.isEmpty() && !project.isEmpty() && !(folder + '/').startsWith(project + '/')) {
        folder = project;
    }
    if (!folder.isEmpty() && !QFileInfo(folder).isDir()) {
        throw badInput(Message::tr("There is no folder %1.").arg(folder));
    }
    return folder.isEmpty() ? QDir::homePath() : folder;
}

QCoro::Task<> startKeptRun(RunFolder folder, Command command) {
    command.launcher = QStringList{places::tool("supervisor"), "--keep", folder.path()} + command.launcher;
    Operation uncancellable;
    const bool isStarted = startDetached(command, folder.logPath()) != 0;
    for (const QDeadlineTimer limit(30s); !folder.isAlive() && !folder.hasStatus();) {
        if (!isStarted || limit.hasExpired()) {
            throw Failure(Message::tr("The run could not be started in %1.").arg(command.folder));
        }
        co_await pauseFor(5ms, &uncancellable);
    }
}

} // namespace

QCoro::Task<LastingRun> beginRun(RunFolder folder, LastingRun run, Command command,
                                 std::optional<Allocation> allocation, Operation* operation) {
    run.id = folder.id();
    run.started = QDateTime::currentDateTimeUtc();
    command.environment.insert(folder.variable().section('=', 0, 0), folder.path());
    command.environment.insert("PYTHONUNBUFFERED", "1");
    try {
        folder.save(run);
        if (allocation) {
            // Once sbatch has begun, its answer is needed, or the job could not be found again.
            Operation uncancellable;
            QObject::connect(&uncancellable, &Operation::commandStarted, operation, &Operation::announceCommand);
            run.job = co_await submitJob(folder, command, *allocation, &uncancellable);
            run.queueState = "PENDING";
            folder.save(run);
        } else {
            co_await startKeptRun(folder, command);
        }
    } catch (const Failure&) {
        QDir(folder.path()).removeRecursively();
        throw;
    }
    co_return run;
}

QCoro::Task<LastingRun> startLastingRun(Environment environment, RunRequest request, Operation* operation) {
    const Record record = environment.record();
    Command command = environment.command(request.command, networkOf(operation));
    command.folder = folderToRunIn(request, record.spec.local.code.folder);
    std::optional<Allocation> allocation = co_await allocationFor(record, request.partition, operation);
    const bool wantsJob = request.nodes > 1 || request.gpus || request.minutes > 0 ||
                          (!request.partition.isEmpty() && request.partition != Slurm::noPartition);
    if (allocation) {
        allocation->nodes = std::max<qint64>(request.nodes, 1);
        allocation->gpus = request.gpus.value_or(allocation->gpus);
        allocation->minutes = request.minutes;
    } else if (wantsJob) {
        throw badInput(
            Message::tr("Nodes, GPUs, minutes and a partition are for a Slurm job, and Slurm is not in use here."));
    }
    const LastingRun run{.command = request.command, .folder = command.folder};
    co_return co_await beginRun(RunFolder::create(environment.runsFolder()), run, command, allocation, operation);
}

QCoro::Task<LastingRun> readRun(RunFolder folder, Operation* operation) {
    const QList<RunFolder> one{folder};
    const QList<LastingRun> runs = co_await readRuns(one, operation);
    co_return runs.first();
}

QCoro::Task<LastingRun> stopLastingRun(RunFolder folder, Operation* operation) {
    LastingRun run = co_await readRun(folder, operation);
    if (run.state != RunState::Running) {
        co_return run;
    }
    folder.askToStop();
    // The supervisor goes through the same stages by itself.
    QDeadlineTimer gentleness(run.queueState == "RUNNING" ? 20s : 0s);
    if (run.queueState == "RUNNING") {
        co_await cancelJob(folder, true);
    }
    for (const QDeadlineTimer limit(90s); run.state == RunState::Running;) {
        if (limit.hasExpired()) {
            throw Failure(Message::tr("Run %1 was told to stop, but has not ended yet.").arg(run.id));
        }
        if (!run.job.isEmpty() && gentleness.hasExpired()) {
            gentleness = QDeadlineTimer::Forever;
            co_await cancelJob(folder, false);
        }
        const auto interval = run.job.isEmpty() ? 50ms : 1000ms;
        co_await pauseFor(interval, operation);
        run = co_await readRun(folder, operation);
    }
    co_return run;
}

QCoro::Task<> refuseWhileRunning(Environment environment, Operation* operation) {
    const QList<LastingRun> runs = co_await readRuns(RunFolder::all(environment.runsFolder()), operation);
    if (const auto live = std::ranges::find(runs, RunState::Running, &LastingRun::state); live != runs.end()) {
        throw badInput(
            Message::tr("Run %1 of this environment is still running. Stop it first: %2")
                .arg(live->id)
                .arg(shellJoin({"repro-wizard", "runs", "--prefix", environment.prefix(), "--stop", live->id})));
    }
}

} // namespace rw
