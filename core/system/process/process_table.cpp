#include "core/system/process/process_table.h"

#include "core/base/files.h"

#include <QDir>
#include <QDirListing>
#include <QMultiHash>

#include <unistd.h>

namespace rw {
namespace {

QStringList processIds() {
    return QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::NoSort);
}

/// The fields of its stat file from the third on. The name before them can hold anything.
QByteArrayList statFields(const QString& process) {
    const QByteArray stat = readIfPresent("/proc/" + process + "/stat");
    return stat.mid(stat.lastIndexOf(')') + 2).split(' ');
}

QStringList processesWaitingForLocks() {
    QStringList waiting;
    for (const QByteArray& line : readIfPresent("/proc/locks").split('\n')) {
        // "3: -> POSIX ADVISORY WRITE 1234 ..."
        if (const QByteArrayList words = line.simplified().split(' '); words.value(1) == "->") {
            waiting.append(words.value(5));
        }
    }
    return waiting;
}

} // namespace

TreeActivity activityOfTree(qint64 root) {
    constexpr qsizetype parentField = 1;
    constexpr std::array timeFields{11, 12, 13, 14};
    QMultiHash<QString, QString> children;
    for (const QString& process : processIds()) {
        children.insert(statFields(process).value(parentField), process);
    }
    const QStringList waiting = processesWaitingForLocks();
    TreeActivity activity;
    for (QStringList left{QString::number(root)}; !left.isEmpty();) {
        const QString process = left.takeLast();
        left += children.values(process);
        children.remove(process);
        activity.processes.append(process);
        const QByteArrayList stat = statFields(process);
        for (const int field : timeFields) {
            activity.cpuTime += std::chrono::milliseconds(stat.value(field).toLongLong() * 1000 / sysconf(_SC_CLK_TCK));
        }
        // It begins "rchar: 12 wchar: 34".
        const QByteArrayList counters = readIfPresent("/proc/" + process + "/io").simplified().split(' ');
        activity.bytes += counters.value(1).toLongLong() + counters.value(3).toLongLong();
        activity.bytesWritten += counters.value(3).toLongLong();
        activity.waitsForLock = activity.waitsForLock || waiting.contains(process);
    }
    return activity;
}

QList<quint32> socketsOf(const QStringList& processes) {
    QList<quint32> inodes;
    for (const QString& process : processes) {
        for (const auto& file : QDirListing("/proc/" + process + "/fd")) {
            if (const QString target = file.fileInfo().readSymLink(); target.startsWith("socket:[")) {
                inodes.append(target.section('[', 1).chopped(1).toUInt());
            }
        }
    }
    return inodes;
}

QStringList processesWith(const QString& variable) {
    QStringList processes = processIds();
    processes.removeIf([&](const QString& process) {
        return process.toLongLong() == getpid() ||
               !readIfPresent("/proc/" + process + "/environ").split('\0').contains(QFile::encodeName(variable));
    });
    return processes;
}

QStringList programsRunningFrom(const QString& folder) {
    // A job's shell is the system's, and between two steps only its variables tell.
    const QStringList activated = processesWith("CONDA_PREFIX=" + folder);
    QStringList programs;
    for (const QString& process : processIds()) {
        const QString program = QFileInfo("/proc/" + process + "/exe").readSymLink();
        if (program.startsWith(folder + '/') || activated.contains(process)) {
            programs.append(QFileInfo(program).fileName() + " (" + process + ')');
        }
    }
    return programs;
}

} // namespace rw
