#include "core/system/machine/partitions.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// "2-00:00:00", "4:00:00" or "20:00". Zero for "infinite".
qint64 minutesIn(const QString& limit) {
    static const QRegularExpression form(R"(\A(?:(\d+)-)?(?:(\d+):)?(\d+):\d+\z)");
    const auto match = form.match(limit);
    return (match.captured(1).toLongLong() * 24 + match.captured(2).toLongLong()) * 60 + match.captured(3).toLongLong();
}

/// A row is "gpu*|up|gpu:a100:4(S:0-1),shard:8|ib,a100|2-00:00:00|64|515000".
QList<Partition> partitionsInRow(const QStringList& cells, const std::function<bool(const QString&)>& namesCard) {
    static const QRegularExpression gpus(R"((?:\A|,)gpu:(?:([^:,(]+):)?(?:no_consume:)?(\d+)(?=[(,]|\z))");
    Partition nodes{.name = QString(cells[0]).remove('*'),
                    .cpus = QString(cells[5]).remove('+').toLongLong(),
                    .memoryMib = QString(cells[6]).remove('+').toLongLong(),
                    .minutes = minutesIn(cells[4]),
                    .isDefault = cells[0].endsWith('*')};
    const QStringList features = cells[3].split(',');
    const auto card = std::ranges::find_if(features, namesCard);
    QList<Partition> found;
    for (const auto& match : gpus.globalMatch(cells[2])) {
        nodes.gpuType = match.captured(1);
        nodes.feature = nodes.gpuType.isEmpty() && card != features.end() ? *card : QString();
        nodes.gpus = match.captured(2).toLongLong();
        found.append(nodes);
    }
    return found.isEmpty() ? QList{nodes} : found;
}

} // namespace

bool isLoginNode(const System& system) {
    return !system.environment.contains("SLURM_JOB_ID") && !system.findProgram("sbatch").isEmpty();
}

QCoro::Task<std::optional<Slurm>> findSlurm(System system, std::function<bool(const QString&)> namesCard,
                                            Operation* operation) {
    const QStringList words{system.findProgram("sinfo"), "--noheader", "--exact", "--format=%P|%a|%G|%f|%l|%c|%m"};
    if (!isLoginNode(system) || words.first().isEmpty()) {
        co_return std::nullopt;
    }
    const ProcessResult answer = co_await ask(system, words, operation);
    Slurm slurm;
    for (const QString& row : QString::fromUtf8(answer.output).split('\n')) {
        const QStringList cells = row.split('|');
        if (cells.size() != 7 || cells[1] != "up") {
            continue;
        }
        for (const Partition& nodes : partitionsInRow(cells, namesCard)) {
            const auto same = std::ranges::find(slurm.partitions, nodes.id(), &Partition::id);
            if (same == slurm.partitions.end()) {
                slurm.partitions.append(nodes);
            } else if (nodes.gpus > same->gpus) {
                *same = nodes;
            }
        }
    }
    if (slurm.partitions.isEmpty()) {
        co_return std::nullopt;
    }
    const auto merit = [](const Partition& each) { return std::pair(each.gpus > 0, each.isDefault); };
    slurm.chosen = std::ranges::max_element(slurm.partitions, {}, merit)->id();
    co_return slurm;
}

QString partitionId(const Slurm& slurm, const QString& wanted) {
    QStringList ids;
    std::ranges::transform(slurm.partitions, std::back_inserter(ids), &Partition::id);
    ids.append(Slurm::noPartition);
    if (wanted.isEmpty() || ids.contains(wanted)) {
        return wanted.isEmpty() ? slurm.chosen : wanted;
    }
    const auto named = std::ranges::find(slurm.partitions, wanted, &Partition::name);
    if (named == slurm.partitions.end()) {
        throw badInput(Message::tr("There is no partition \"%1\". Choose one of: %2.").arg(wanted).arg(ids.join(", ")));
    }
    return named->id();
}

} // namespace rw
