#include "core/environment/manage/disk_use.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QFileInfo>

#include <filesystem>
#include <map>
#include <set>
#include <sys/stat.h>

namespace rw {
namespace {

namespace fs = std::filesystem;

/// Visits `path` and then all that is below it, as far as it can be read and is not left out.
template <typename Visit>
void walkTree(const fs::path& path, const Visit& visit, const std::set<fs::path>& leftOut = {}) {
    struct stat status{};
    if (leftOut.contains(path) || lstat(path.c_str(), &status) != 0) {
        return;
    }
    visit(path, status);
    if (S_ISDIR(status.st_mode)) {
        std::error_code error;
        for (fs::directory_iterator entry(path, error); entry != fs::directory_iterator(); entry.increment(error)) {
            walkTree(entry->path(), visit, leftOut);
        }
    }
}

} // namespace

DiskUse measureFolders(const QStringList& folders, const QStringList& leftOut) {
    constexpr qint64 blockBytes = 512;
    DiskUse use;
    std::map<std::pair<dev_t, ino_t>, nlink_t> linksSeen;
    const auto count = [&](const fs::path&, const struct stat& status) {
        const nlink_t seen = ++linksSeen[{status.st_dev, status.st_ino}];
        use.bytes += seen == 1 ? status.st_blocks * blockBytes : 0;
        use.freedBytes += S_ISDIR(status.st_mode) || seen == status.st_nlink ? status.st_blocks * blockBytes : 0;
    };
    std::set<fs::path> skipped;
    for (const QString& path : leftOut) {
        skipped.insert(QFileInfo(path).filesystemFilePath());
    }
    for (const QString& folder : folders) {
        walkTree(QFileInfo(folder).filesystemFilePath(), count, skipped);
    }
    return use;
}

void deleteTree(const QString& path) {
    const fs::path root = QFileInfo(path).filesystemFilePath();
    std::error_code error;
    fs::remove_all(root, error);
    if (error) {
        walkTree(root, [](const fs::path& each, const struct stat& status) {
            if (S_ISDIR(status.st_mode)) {
                chmod(each.c_str(), status.st_mode | S_IRWXU);
            }
        });
        fs::remove_all(root, error);
    }
    if (error) {
        throw Failure(Message::tr("Cannot delete %1: %2").arg(path).arg(QString::fromStdString(error.message())));
    }
}

void refuseMountsBelow(const QString& folder) {
    const QString real = QFileInfo(folder).canonicalFilePath();
    for (const QByteArray& line : readIfPresent("/proc/self/mounts").split('\n')) {
        const QString place = QString::fromUtf8(line.split(' ').value(1)).replace("\\040", " ");
        if (!real.isEmpty() && place.startsWith(real + '/')) {
            throw badInput(
                Message::tr("A disk is mounted at %1, so nothing was deleted. Unmount it first.").arg(place));
        }
    }
}

} // namespace rw
