#include "core/environment/install/snapshot.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QDateTime>
#include <QDir>

#include <filesystem>

namespace rw {
namespace {

namespace fs = std::filesystem;

QString copyOf(const Snapshot& snapshot, const QString& folder) {
    return snapshot.store + '/' + QString::number(snapshot.folders.indexOf(folder));
}

bool copyFolder(const QString& from, const QString& to, fs::copy_options how) {
    std::error_code error;
    QDir(to).removeRecursively();
    fs::copy(QDir(from).filesystemPath(), QDir(to).filesystemPath(),
             how | fs::copy_options::recursive | fs::copy_options::copy_symlinks, error);
    return !error;
}

} // namespace

void Snapshot::take() const {
    discard();
    makeFolder(store);
    for (const QString& folder : folders) {
        const QString copy = copyOf(*this, folder);
        if (QFileInfo::exists(folder) && !copyFolder(folder, copy, fs::copy_options::create_hard_links) &&
            !copyFolder(folder, copy, fs::copy_options::none)) {
            discard();
            throw Failure(Message::tr("There is no room for a copy to go back to, so nothing was changed."));
        }
    }
}

void Snapshot::restore() const {
    for (const QString& folder : folders) {
        const QString copy = copyOf(*this, folder);
        QDir().rename(folder, copy + "-failed");
        if (QFileInfo::exists(copy) && !QDir().rename(copy, folder)) {
            const Message problem = Message::tr("Cannot write %1: %2").arg(folder).arg(qt_error_string());
            QDir().rename(copy + "-failed", folder);
            // Under another name, since the next snapshot empties the store.
            const QString kept = store + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
            const QString place = QDir().rename(store, kept) ? copyOf({kept, folders}, folder) : copy;
            throw Failure(Message::sentences({problem, Message::tr("Its earlier contents are in %1.").arg(place)}));
        }
    }
    discard();
}

void Snapshot::discard() const {
    QDir(store).removeRecursively();
}

} // namespace rw
