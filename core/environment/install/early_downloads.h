#pragma once

#include "core/packages/tool_commands.h"
#include "core/system/process/runner.h"

namespace rw {

/// Fills uv's cache with wheels that are sure to be needed, while Python and CUDA are still being fetched.
/// Nothing depends on it: what fails here is met again, and reported, by the install proper.
class EarlyDownloads {
public:
    /// They are logged to `logPath` but not shown, and end when `operation` is cancelled.
    EarlyDownloads(ToolCommands commands, const QString& logPath, Operation* operation);

    void add(const QStringList& pins);
    void add(const Lock& lock);

    // One of these must have ended before this is destroyed.
    /// Lets the download in progress end, with its progress on `shown`, and starts no other.
    QCoro::Task<> finish(Operation* shown);
    QCoro::Task<> abandon();

private:
    QCoro::Task<> download(QStringList pins, std::optional<QCoro::Task<>> earlier);

    ToolCommands m_commands;
    std::unique_ptr<Operation> m_operation;
    std::optional<QCoro::Task<>> m_task;
    bool m_isFinishing = false;
};

} // namespace rw
