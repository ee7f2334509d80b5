#include "core/environment/manage/download_cache.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/environment/prefix_claim.h"

#include <QDir>

namespace rw {
namespace {

constexpr QLatin1StringView discarded(".discarded");

/// By name, since REPRO_WIZARD_HOME may be a folder whose "cache" holds the user's things too. What was
/// discarded comes first.
QStringList cacheFolders() {
    QStringList folders;
    for (const QString& suffix : {QString(discarded), QString()}) {
        for (const char* name : {"conda", "mamba", "pip", "uv", "work"}) {
            if (const QFileInfo folder(places::cache() + '/' + name + suffix); folder.isDir() && !folder.isSymLink()) {
                folders.append(folder.filePath());
            }
        }
    }
    return folders;
}

} // namespace

DiskUse measureDownloadCache() {
    return measureFolders(cacheFolders());
}

DiskUse clearDownloadCache() {
    const CacheClaim claim(CacheClaim::Purpose::Clearing);
    const QStringList folders = cacheFolders();
    std::ranges::for_each(folders, refuseMountsBelow);
    const DiskUse use = measureFolders(folders);
    for (const QString& folder : folders) {
        // Out of the tools' sight first: they would install from a package that a kill had left half deleted.
        const QString aside = folder.endsWith(discarded) ? folder : folder + discarded;
        if (aside != folder && !QDir().rename(folder, aside)) {
            throw Failure(Message::tr("Cannot delete %1: %2").arg(folder).arg(qt_error_string()));
        }
        deleteTree(aside);
    }
    return use;
}

} // namespace rw
