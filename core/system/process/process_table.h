#pragma once

#include <QStringList>

#include <chrono>

/// What /proc says about running processes.
namespace rw {

/// Totals since the processes began, with those of their children that have ended.
struct TreeActivity {
    qint64 bytes = 0; ///< Read and written.
    qint64 bytesWritten = 0;
    std::chrono::milliseconds cpuTime{0};
    bool waitsForLock = false;
    QStringList processes; ///< Their ids.
};

/// Of `root` and all its descendants.
TreeActivity activityOfTree(qint64 root);

/// The inodes of the sockets that they have open.
QList<quint32> socketsOf(const QStringList& processes);

/// The ids of the user's processes that were started with this NAME=VALUE.
QStringList processesWith(const QString& variable);

/// The processes that run a program from the prefix `folder` or have it activated, each as "python3.8 (1234)". Other
/// users' cannot be seen.
QStringList programsRunningFrom(const QString& folder);

} // namespace rw
