#include "core/environment/own_copies.h"

#include "core/base/failure.h"
#include "core/environment/package_files.h"

#include <QDirListing>
#include <QtConcurrentMap>

#include <filesystem>

namespace rw {
namespace {

/// The error's text, if it fails.
QString replaceWithCopy(const QString& path) {
    namespace fs = std::filesystem;
    const QFileInfo info(path);
    const fs::path file = info.filesystemFilePath();
    const fs::path copy = QFileInfo(path + ".own-copy").filesystemFilePath();
    try {
        if (fs::hard_link_count(file) > 1 && !path.endsWith(".pyc") && !isLargeBinary(info)) {
            fs::copy_file(file, copy, fs::copy_options::overwrite_existing);
            fs::last_write_time(copy, fs::last_write_time(file)); // Edits are told by their time.
            fs::rename(copy, file);
        }
        return {};
    } catch (const fs::filesystem_error& error) {
        return QString::fromStdString(error.code().message());
    }
}

/// Before Python 3.8, conda writes the prefix into 60 MB of static libraries. A program built from them finds an active
/// environment without that, so the cache's files serve as well.
void shareStaticPython(const Prefix& prefix) {
    for (const QFileInfo& record : condaRecordsIn(prefix)) {
        if (record.fileName().section('-', 0, -3) != "python") {
            continue;
        }
        for (const ListedFile& file : filesOfCondaPackage(record)) {
            const QFileInfo own(file.path);
            const QFileInfo cached(file.inDownload);
            if (own.suffix() == "a" && !own.isSymLink() && cached.isFile() && cached.ownerId() == own.ownerId()) {
                const std::filesystem::path link = QFileInfo(file.path + ".link").filesystemFilePath();
                std::error_code ignored; // With the cache on another disk, the copy stays.
                std::filesystem::create_hard_link(cached.filesystemFilePath(), link, ignored);
                std::filesystem::rename(link, own.filesystemFilePath(), ignored);
                std::filesystem::remove(link, ignored); // Renaming a file onto itself leaves both names.
            }
        }
    }
}

} // namespace

bool isLargeBinary(const QFileInfo& file) {
    constexpr qint64 large = qint64{32} * 1024;
    QFile contents(file.filePath());
    return file.size() >= large && contents.open(QIODevice::ReadOnly) && contents.read(8000).contains('\0');
}

void makeOwnCopies(const Prefix& prefix) {
    shareStaticPython(prefix);
    using enum QDirListing::IteratorFlag;
    QStringList paths;
    for (const auto& entry : QDirListing(prefix.prefix(), FilesOnly | IncludeHidden | Recursive)) {
        paths.append(entry.filePath());
    }
    const auto errors = QtConcurrent::blockingMapped<QStringList>(paths, replaceWithCopy);
    for (qsizetype at = 0; at < paths.size(); ++at) {
        if (!errors[at].isEmpty()) {
            throw Failure(Message::tr("Cannot write %1: %2").arg(paths[at]).arg(errors[at]));
        }
    }
}

} // namespace rw
