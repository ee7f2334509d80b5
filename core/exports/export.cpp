#include "core/exports/export.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QFileInfo>
#include <QSaveFile>

#include <list>
#include <ranges>

namespace rw {
namespace {

Failure notWritten(const QSaveFile& file) {
    return Failure(Message::tr("Cannot write %1: %2").arg(file.fileName()).arg(file.errorString()));
}

void stage(QSaveFile& staged, const ExportedFile& file) {
    if (const QFileInfo target(staged.fileName()); target.exists() && !target.isFile()) {
        throw badInput(
            Message::tr("%1 is not an ordinary file, so nothing was written. Choose another place for the export.")
                .arg(target.filePath()));
    }
    if (!staged.open(QIODevice::WriteOnly) || staged.write(file.contents) != file.contents.size() || !staged.flush()) {
        throw notWritten(staged);
    }
}

void letReadersRun(const QString& path) {
    // In each triple of permissions, the bit for running is two below that for reading.
    const QFile::Permissions granted = QFile::permissions(path);
    const QFile::Permissions readers = granted & (QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
    // A Windows drive may refuse, and there every file can be run.
    QFile::setPermissions(path, granted | QFile::Permissions::fromInt(readers.toInt() >> 2U));
}

} // namespace

QStringList filesReplacedBy(const Export& files, const QString& folder) {
    QStringList replaced;
    for (const ExportedFile& file : files) {
        if (const QString path = folder + '/' + file.name;
            QFileInfo(path).isFile() && readIfPresent(path) != file.contents) {
            replaced.append(path);
        }
    }
    return replaced;
}

QStringList writeExport(const Export& files, const QString& folder) {
    QStringList paths;
    std::list<QSaveFile> staged;
    makeFolder(folder);
    for (const ExportedFile& file : files) {
        paths.append(folder + '/' + file.name);
        stage(staged.emplace_back(paths.last()), file);
    }
    // The main file last, so that it never refers to one that is not there.
    for (QSaveFile& file : std::views::reverse(staged)) {
        if (!file.commit()) {
            throw notWritten(file);
        }
    }
    for (const ExportedFile& file : files) {
        if (file.isScript()) {
            letReadersRun(folder + '/' + file.name);
        }
    }
    return paths;
}

} // namespace rw
