#pragma once

#include "core/process/runner.h"
#include "core/resolving/tool_commands.h"

namespace rw {

/// Fills uv's cache with wheels that are sure to be needed, while Python and CUDA are still being fetched.
/// Nothing depends on it: what fails here is met again, and reported, by the install proper.
class EarlyDownloads {
public:
    /// They are logged to `logPath` but not shown, and end when `runner` is cancelled.
    EarlyDownloads(ToolCommands commands, const QString& logPath, Runner* runner);

    void add(const QStringList& pins);
    void add(const Lock& lock);

    // One of these must have ended before this is destroyed.
    /// Lets the download in progress end, and starts no other.
    QCoro::Task<> finish();
    QCoro::Task<> abandon();

private:
    QCoro::Task<> download(QStringList pins, std::optional<QCoro::Task<>> earlier);

    ToolCommands m_commands;
    Runner m_runner;
    std::optional<QCoro::Task<>> m_task;
    bool m_isFinishing = false;
};

} // namespace rw
