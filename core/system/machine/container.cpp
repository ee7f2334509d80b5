#include "core/system/machine/container.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace rw {
namespace {

/// The folders of our group and of those above it. A container mostly sees its own group as the top one.
QStringList groupFolders(const System& system, const QString& controller) {
    QStringList folders;
    for (const QString& line : system.read("/proc/self/cgroup").split('\n', Qt::SkipEmptyParts)) {
        // "4:cpu,cpuacct:/docker/1f", or with one tree for all controllers "0::/user.slice"
        const QString controllers = line.section(':', 1, 1);
        if (controllers.isEmpty() || controllers.split(',').contains(controller)) {
            QString folder = controllers.isEmpty() ? "/sys/fs/cgroup" : "/sys/fs/cgroup/" + controller;
            folders.append(folder);
            for (const QString& part : line.section(':', 2).split('/', Qt::SkipEmptyParts)) {
                folders.append(folder += '/' + part);
            }
        }
    }
    return folders;
}

/// "max" and -1 mean that there is no limit.
template <typename Number>
void lowerTo(std::optional<Number>& limit, Number value) {
    if (value > 0) {
        limit = std::min(value, limit.value_or(value));
    }
}

} // namespace

GroupLimits groupLimits(const System& system) {
    GroupLimits limits;
    for (const QString& folder : groupFolders(system, "memory")) {
        const QString bytes = system.read(folder + "/memory.max") + system.read(folder + "/memory.limit_in_bytes");
        lowerTo(limits.memoryMib, bytes.toLongLong() / megabyte);
    }
    for (const QString& folder : groupFolders(system, "cpu")) {
        const QString share = (system.read(folder + "/cpu.max") + system.read(folder + "/cpu.cfs_quota_us") +
                               system.read(folder + "/cpu.cfs_period_us"))
                                  .simplified();
        lowerTo(limits.cores, share.section(' ', 0, 0).toDouble() / std::max(share.section(' ', 1).toDouble(), 1.0));
    }
    return limits;
}

bool isContainer(const System& system) {
    return QFileInfo::exists(system.root + "/.dockerenv") || QFileInfo::exists(system.root + "/run/.containerenv") ||
           system.read("/proc/self/cgroup").contains("kubepods");
}

QString dataDiskBeside(const System& system, const QString& folder) {
    // Those of AutoDL, GPUSHARE and RunPod.
    for (const QString& disk : QStringList{"/root/autodl-tmp", "/hy-tmp", "/workspace"}) {
        if (system.read("/proc/mounts").contains(' ' + disk + ' ') && QFileInfo(system.root + disk).isWritable()) {
            return (folder + '/').startsWith(disk + '/') ? QString() : disk;
        }
    }
    return {};
}

} // namespace rw
