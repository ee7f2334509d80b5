#include "core/model/saved_files.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QFileInfo>
#include <QSaveFile>

#include <list>
#include <ranges>
#include <unistd.h>

namespace rw {
namespace {

Failure notWritten(const QSaveFile& file) {
    return Failure(Message::tr("Cannot write %1: %2").arg(file.fileName()).arg(file.errorString()));
}

void requireOrdinaryFile(const QFileInfo& target) {
    if (target.exists() && !target.isFile()) {
        throw badInput(
            Message::tr("%1 is not an ordinary file, so nothing was written. Choose another place for the export.")
                .arg(target.filePath()));
    }
}

void stage(QSaveFile& staged, const ExportedFile& file) {
    requireOrdinaryFile(QFileInfo(staged.fileName()));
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

Message Written::keptText() const {
    return kept.isEmpty() ? Message() : Message::tr("What was there before is kept as %1").arg(kept.join(", "));
}

Backups::~Backups() {
    for (const QString& path : std::as_const(m_paths)) {
        QFile::remove(path);
    }
}

void Backups::add(const QString& path) {
    const QFileInfo target(path);
    requireOrdinaryFile(target);
    if (!target.exists()) {
        return;
    }
    QString backup = path + ".bak";
    for (int number = 2; QFileInfo::exists(backup) || QFileInfo(backup).isSymLink(); ++number) {
        backup = path + ".bak" + QString::number(number);
    }
    // A hard link takes no room and keeps the file's date, but not every disk has them.
    QFile old(target.canonicalFilePath());
    if (link(QFile::encodeName(old.fileName()).constData(), QFile::encodeName(backup).constData()) != 0 &&
        !old.copy(backup)) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(backup).arg(old.errorString()));
    }
    m_paths.append(backup);
}

QStringList filesReplacedBy(const Export& files, const QString& folder) {
    QStringList replaced;
    for (const ExportedFile& file : files) {
        if (const QString path = folder + '/' + file.name;
            QFileInfo(path).isFile() &&
            (QFileInfo(path).size() != file.contents.size() || readIfPresent(path) != file.contents)) {
            replaced.append(path);
        }
    }
    return replaced;
}

Written writeExport(const Export& files, const QString& folder) {
    Written written;
    std::list<QSaveFile> staged;
    makeFolder(folder);
    for (const ExportedFile& file : files) {
        written.paths.append(folder + '/' + file.name);
        stage(staged.emplace_back(written.paths.last()), file);
    }
    Backups backups;
    for (const QString& path : filesReplacedBy(files, folder)) {
        backups.add(path);
    }
    // The main file last, so that it never refers to one that is not there.
    for (QSaveFile& file : std::views::reverse(staged)) {
        if (!file.commit()) {
            throw notWritten(file);
        }
        written.kept += backups.keep();
    }
    for (const ExportedFile& file : files) {
        if (file.isScript()) {
            letReadersRun(folder + '/' + file.name);
        }
    }
    return written;
}

Written saveFile(const QString& path, const QByteArray& contents) {
    const QFileInfo target(path);
    return writeExport({{target.fileName(), contents}}, target.path());
}

} // namespace rw
