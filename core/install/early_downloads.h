#pragma once

#include "core/process/runner.h"

namespace rw {

/// Fills uv's cache with wheels that are sure to be needed, while Python itself is still being fetched.
/// Nothing depends on it: what fails here is met again, and reported, by the install proper.
class EarlyDownloads {
public:
    /// They are logged to `logPath` but not shown, and end when `runner` is cancelled.
    void start(const QList<Command>& commands, const QString& logPath, Runner* runner);

    // One of these must have ended before this is destroyed.
    /// Lets the download in progress end, and starts no other.
    QCoro::Task<> finish();
    QCoro::Task<> abandon();

private:
    QCoro::Task<> runEach(QList<Command> commands);

    Runner m_runner;
    std::optional<QCoro::Task<>> m_task;
    bool m_isFinishing = false;
};

} // namespace rw
