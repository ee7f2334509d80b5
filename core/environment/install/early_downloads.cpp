#include "core/environment/install/early_downloads.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/network/trouble.h"

namespace rw {

EarlyDownloads::EarlyDownloads(ToolCommands commands, const QString& logPath, Operation* operation)
    : m_commands(std::move(commands)), m_operation(operation->aside()) {
    m_operation->logTo(logPath);
}

void EarlyDownloads::add(const QStringList& pins) {
    m_task = download(pins, std::exchange(m_task, std::nullopt));
}

void EarlyDownloads::add(const Lock& lock) {
    QStringList pins;
    for (const PipPackage& package : lock.pip) {
        // A release with a single file is mostly source only, and would cost a further try.
        if (package.sha256.size() > 1) {
            pins.append(package.pin());
        }
    }
    add(pins);
}

QCoro::Task<> EarlyDownloads::download(QStringList pins, std::optional<QCoro::Task<>> earlier) {
    if (earlier) {
        co_await *earlier;
    }
    try {
        while (!pins.isEmpty() && !m_isFinishing) {
            const Command command = m_commands.downloadEarly(pins);
            makeFolder(command.folder);
            const ProcessResult result = co_await runCommand(command, m_operation.get());
            if (result.succeeded()) {
                break;
            }
            // One package without a wheel stops them all, so the others try again without it.
            const QString said = result.tail().join(' ');
            const auto isNamed = [&](const QString& pin) {
                return said.contains(' ' + Requirement::parse(pin).value_or(Requirement()).name + "==");
            };
            m_isFinishing = m_isFinishing || isNetworkFault(troubleIn(result.tail().join('\n')));
            if (pins.removeIf(isNamed) == 0) {
                break;
            }
        }
    } catch (const Failure&) {
        m_isFinishing = true;
    }
}

QCoro::Task<> EarlyDownloads::finish(Operation* shown) {
    QObject::connect(m_operation.get(), &Operation::progressed, shown, &Operation::setProgress);
    m_isFinishing = true;
    if (std::optional<QCoro::Task<>> task = std::exchange(m_task, std::nullopt)) {
        co_await *task;
    }
}

QCoro::Task<> EarlyDownloads::abandon() {
    m_isFinishing = true;
    std::optional<QCoro::Task<>> task = std::exchange(m_task, std::nullopt);
    m_operation->cancel();
    if (task) {
        co_await *task;
    }
}

} // namespace rw
