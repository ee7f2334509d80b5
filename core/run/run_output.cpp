#include "core/run/run_output.h"

#include "core/base/files.h"
#include "core/base/line_splitter.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/base/wsl.h"
#include "core/run/loss_lines.h"
#include "core/system/process/process_table.h"

#include <cmath>

namespace rw {
namespace {

/// Each row is a number of MiB, after a process id if the driver was asked for those.
qint64 totalMib(const QByteArray& rows, const std::optional<QStringList>& processes = {}) {
    qint64 total = 0;
    for (const QString& row : QString::fromUtf8(rows).split('\n')) {
        total += !processes || processes->contains(row.section(',', 0, 0)) ? row.section(',', -1).toLongLong() : 0;
    }
    return total;
}

} // namespace

RunOutput readRunOutput(const RunFolder& folder, qint64 offset) {
    constexpr qint64 lengthNearTheEnd = 8 * megabyte;
    const bool hasEnded = folder.read().state != RunState::Running;
    QFile log(folder.logPath());
    if (!log.open(QIODevice::ReadOnly)) {
        return {}; // A job that waits has none yet.
    }
    log.seek(offset == RunOutput::nearTheEnd ? std::max<qint64>(0, log.size() - lengthNearTheEnd) : offset);
    if (offset == RunOutput::nearTheEnd && log.pos() > 0) {
        log.readLine(megabyte);
    }
    RunOutput output{.next = log.pos()};
    QByteArray text = log.read(megabyte);
    output.hasMore = text.size() == megabyte;
    // A password that is cut in two could not be masked.
    const qsizetype whole = std::max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    if (output.hasMore ? whole > 0 : !hasEnded) {
        text.truncate(whole);
    }
    output.next += text.size();
    output.text = maskSecrets(QString::fromLatin1(text)).toLatin1();
    for (const QString& line : LineSplitter().feed(text + '\n')) {
        if (const std::optional<LossLine> found = lossIn(line); found && std::isfinite(found->loss)) {
            output.losses.append({found->form, found->loss});
        }
    }
    return output;
}

QCoro::Task<std::optional<GpuUse>> measureGpuUse(RunFolder folder, System system, Operation* operation) {
    const LastingRun run = folder.read();
    const QString program = system.findProgram("nvidia-smi", {wslDriverFolder});
    if (run.state != RunState::Running || (run.job.isEmpty() && program.isEmpty())) {
        co_return std::nullopt;
    }
    QByteArray cards = readIfPresent(folder.path() + "/gpu-memory"); // A job writes it on its node.
    if (run.job.isEmpty()) {
        const QStringList byProcess{program, "--query-compute-apps=pid,used_memory", "--format=csv,noheader,nounits"};
        const ProcessResult processes = co_await ask(system, byProcess, operation);
        if (const qint64 own = totalMib(processes.output, processesWith(folder.variable())); own > 0) {
            co_return GpuUse{own};
        }
        const QStringList byCard{program, "--query-gpu=memory.used", "--format=csv,noheader,nounits"};
        const ProcessResult all = co_await ask(system, byCard, operation);
        cards = all.succeeded() ? all.output : QByteArray();
    }
    co_return cards.isEmpty() ? std::nullopt : std::optional(GpuUse{totalMib(cards), true});
}

} // namespace rw
