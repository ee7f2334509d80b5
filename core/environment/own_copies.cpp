#include "core/environment/own_copies.h"

#include "core/base/failure.h"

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

} // namespace

bool isLargeBinary(const QFileInfo& file) {
    constexpr qint64 large = qint64{32} * 1024;
    QFile contents(file.filePath());
    return file.size() >= large && contents.open(QIODevice::ReadOnly) && contents.read(8000).contains('\0');
}

void makeOwnCopies(const Prefix& prefix) {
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
