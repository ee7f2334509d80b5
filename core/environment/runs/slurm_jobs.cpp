#include "core/environment/runs/slurm_jobs.h"

#include "core/base/files.h"
#include "core/system/machine/partitions.h"
#include "core/system/process/runner.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <unistd.h>

namespace rw {
namespace {

constexpr std::chrono::seconds timeForSlurm(60);

/// Takes torchrun or its older form off the front of `words`, and drops what it is told about other nodes.
QStringList takeTorchLauncher(QStringList& words) {
    static const QRegularExpression launcher(R"((?:.*/)?torchrun|torch\.distributed\.(?:run|launch))");
    static const QRegularExpression aboutNodes(
        R"(\A--(?:nnodes|node.rank|master.(?:addr|port)|rdzv.\w+|(standalone))(=|\z))");
    const QStringList taken = words.mid(0, words.indexOf(launcher) + 1);
    words.remove(0, taken.size());
    for (qsizetype at = 0; !taken.isEmpty() && at < words.size() && !words[at].endsWith(".py") && words[at] != "-m";) {
        if (const auto option = aboutNodes.match(words[at]); option.hasMatch()) {
            const bool hasValue = !option.hasCaptured(1) && option.captured(2).isEmpty() && at + 1 < words.size();
            words.remove(at, hasValue ? 2 : 1);
        } else {
            ++at;
        }
    }
    return taken;
}

QByteArray batchScript(const RunFolder& folder, Command command, const Allocation& allocation) {
    const QStringList torch = allocation.nodes > 1 ? takeTorchLauncher(command.words) : QStringList();
    const QMap<QString, QString> values{{"RUN", shellQuote(folder.path())},
                                        {"GPUS", QString::number(allocation.gpus)},
                                        {"LAUNCHER", shellJoin(command.launcher + torch)},
                                        {"COMMAND", shellJoin(command.words)},
                                        {"HAS_TORCH_LAUNCHER", torch.isEmpty() ? "false" : "true"}};
    return filledTemplate("batch.sh", values).toUtf8();
}

QStringList sbatchOptions(const Allocation& allocation) {
    // Slurm gives one core unless it is told, which starves a data loader.
    constexpr qint64 coresForEachGpu = 4;
    const Partition& partition = allocation.partition;
    const qint64 share = std::clamp<qint64>(partition.cpus / std::max<qint64>(partition.gpus, 1), 1, coresForEachGpu);
    QStringList options{"--partition=" + partition.name, "--nodes=" + QString::number(allocation.nodes),
                        "--ntasks-per-node=1",
                        "--cpus-per-task=" + QString::number(share * std::max<qint64>(allocation.gpus, 1))};
    if (allocation.gpus > 0) {
        options.append("--gres=gpu:" + (partition.gpuType.isEmpty() ? "" : partition.gpuType + ':') +
                       QString::number(allocation.gpus));
    }
    if (!partition.feature.isEmpty()) {
        options.append("--constraint=" + partition.feature);
    }
    if (allocation.minutes > 0) {
        options.append("--time=" + QString::number(allocation.minutes));
    }
    return options + allocation.options;
}

} // namespace

QCoro::Task<std::optional<Allocation>> allocationFor(Record record, QString wanted, Operation* operation) {
    const System system;
    if (!isLoginNode(system)) {
        co_return std::nullopt;
    }
    std::optional<Slurm> slurm = record.rationale.target.value_or(Target()).machine.slurm;
    if (!slurm) {
        const auto quiet = operation->aside();
        const std::function<bool(const QString&)> never = [](const QString&) { return false; };
        slurm = co_await findSlurm(system, never, quiet.get());
    }
    if (!slurm) {
        co_return std::nullopt;
    }
    slurm->chosen = partitionId(*slurm, wanted);
    const Partition* partition = slurm->partition();
    if (partition == nullptr) {
        co_return std::nullopt;
    }
    const bool usesGpu = record.spec.runtime.device == Device::Gpu && partition->gpus > 0;
    co_return Allocation{.partition = *partition, .options = slurm->options, .gpus = usesGpu ? 1 : 0};
}

QCoro::Task<QString> submitJob(RunFolder folder, Command command, Allocation allocation, Operation* operation) {
    const QString script = folder.path() + "/batch.sh";
    writeFile(script, batchScript(folder, command, allocation));
    // Started again, a job would overwrite its own checkpoints, and look ended while it waits.
    const QStringList own{"--parsable",
                          "--no-requeue",
                          "--export=ALL",
                          "--job-name=" + folder.jobName(),
                          "--output=" + folder.logPath().replace('%', "%%"),
                          script};
    const Command sbatch{.words = QStringList{"sbatch"} + sbatchOptions(allocation) + own,
                         .environment = command.environment,
                         .folder = command.folder,
                         .timeLimit = timeForSlurm,
                         .capturesOutput = true};
    const ProcessResult result = co_await runCommand(sbatch, operation);
    // "1234", or "1234;cluster". A site's own checks may print before it.
    const QString job = QString::fromUtf8(result.output).trimmed().section('\n', -1).section(';', 0, 0);
    if (!result.succeeded() || job.toLongLong() == 0) {
        throw Failure(
            Message::tr("Slurm did not take the job: %1")
                .arg(result.log.isEmpty() ? result.explanation() : Message::verbatim(result.tail().join(' '))));
    }
    co_return job;
}

QCoro::Task<QList<LastingRun>> readRuns(QList<RunFolder> folders, Operation* operation) {
    const auto mayBeQueued = [](const LastingRun& run) { return run.state == RunState::Running && !run.job.isEmpty(); };
    QList<LastingRun> runs;
    std::ranges::transform(folders, std::back_inserter(runs), &RunFolder::read);
    if (std::ranges::none_of(runs, mayBeQueued)) {
        co_return runs;
    }
    const auto quiet = operation->aside();
    const Command squeue{
        .words = {"squeue", "--noheader", "--all", "--user=" + QString::number(getuid()), "--format=%i|%j|%T|%r"},
        .timeLimit = timeForSlurm,
        .capturesOutput = true};
    const ProcessResult queue = co_await runCommand(squeue, quiet.get());
    const QStringList rows = QString::fromUtf8(queue.output).split('\n');
    for (qsizetype at = 0; at < runs.size(); ++at) {
        LastingRun& run = runs[at];
        const QString start = run.job + '|' + folders[at].jobName() + '|';
        const auto row = std::ranges::find_if(rows, [&](const QString& each) { return each.startsWith(start); });
        if (!mayBeQueued(run)) {
            continue;
        }
        if (row != rows.end()) {
            run.queueState = row->section('|', 2, 2);
            run.queueReason = row->section('|', 3);
        } else if (queue.succeeded()) {
            folders[at].markEnded();
            run = folders[at].read();
        } else {
            run.queueState = "UNKNOWN";
        }
    }
    co_return runs;
}

QCoro::Task<> cancelJob(RunFolder folder, bool isGentle) {
    QStringList how = isGentle ? QStringList{"--signal=INT", "--state=RUNNING"} : QStringList();
    // The signal reaches either what srun has started, or with --full the script's own children.
    if (isGentle && !QFileInfo::exists(folder.path() + "/has-step")) {
        how.append("--full");
    }
    const Command scancel{
        .words = QStringList{"scancel", "--name=" + folder.jobName(), "--user=" + QString::number(getuid())} + how,
        .timeLimit = timeForSlurm};
    Operation uncancellable;
    co_await runCommand(scancel, &uncancellable);
}

} // namespace rw
