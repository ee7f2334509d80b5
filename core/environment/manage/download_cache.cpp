#include "core/environment/manage/download_cache.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/environment/prefix_claim.h"
#include "core/project/fetch/project_source.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

constexpr QLatin1StringView discarded(".discarded");

/// Only what the tools and we make there, since REPRO_WIZARD_HOME may be a folder whose "cache" holds the user's things
/// too. What was discarded comes first.
QStringList cacheFolders() {
    static const QRegularExpression ours(
        R"(\A(uv|looked-up|(conda|mamba)/pkgs(-\w{8})?|pip/(http(-v2)?|wheels|selfcheck)|)"
        R"(work/([0-9a-f]{8}(-early|-old-\w{6})?|plan-\w{6}))(\.discarded)?\z)");
    QStringList folders;
    for (const char* parent : {"", "conda/", "mamba/", "pip/", "work/"}) {
        const QDir place(places::cache() + '/' + parent);
        for (const QString& name : place.entryList(QDir::Dirs | QDir::NoSymLinks)) {
            const bool isMarked = name != "uv" || place.exists("uv/CACHEDIR.TAG");
            if ((parent + name).contains(ours) && isMarked && (*parent == 0 || !QFileInfo(place.path()).isSymLink())) {
                folders.insert(name.endsWith(discarded) ? 0 : folders.size(), place.filePath(name));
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
    discardUnfinishedCopies();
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
