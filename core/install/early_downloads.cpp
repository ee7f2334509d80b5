#include "core/install/early_downloads.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/network/trouble.h"

namespace rw {

void EarlyDownloads::start(const QList<Command>& commands, const QString& logPath, Runner* runner) {
    m_runner.logTo(logPath);
    QObject::connect(runner, &Runner::cancelRequested, &m_runner, &Runner::cancel);
    m_task = runEach(commands);
}

QCoro::Task<> EarlyDownloads::runEach(QList<Command> commands) {
    try {
        for (qsizetype next = 0; next < commands.size() && !m_isFinishing; ++next) {
            makeFolder(commands[next].folder);
            const ProcessResult result = co_await m_runner.run(commands[next]);
            const Trouble trouble = result.succeeded() ? Trouble::None : troubleIn(result.tail.join('\n'));
            m_isFinishing = m_isFinishing || (trouble != Trouble::None && trouble != Trouble::Lacking);
        }
    } catch (const Failure&) {
        m_isFinishing = true;
    }
}

QCoro::Task<> EarlyDownloads::finish() {
    m_isFinishing = true;
    if (std::optional<QCoro::Task<>> task = std::exchange(m_task, std::nullopt)) {
        co_await *task;
    }
}

QCoro::Task<> EarlyDownloads::abandon() {
    m_isFinishing = true;
    std::optional<QCoro::Task<>> task = std::exchange(m_task, std::nullopt);
    m_runner.cancel();
    if (task) {
        co_await *task;
    }
}

} // namespace rw
