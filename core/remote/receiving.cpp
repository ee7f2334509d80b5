#include "core/remote/receiving.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/text.h"
#include "core/model/job_events.h"
#include "core/model/saved_files.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <fcntl.h>
#include <sys/stat.h>

namespace rw {
namespace {

QString journalOf(const QString& folder) {
    return folder + ".sent";
}

void putInPlace(const QString& folder, const FilePiece& piece, const QString& part) {
    const SentFile& file = piece.file;
    const std::filesystem::path target = pathBelow(folder, file.path);
    std::filesystem::create_directories(file.isFolder ? target : target.parent_path());
    if (file.isFolder) {
        return;
    }
    if (file.link.isEmpty()) {
        const timespec time{file.modified / 1'000'000, file.modified % 1'000'000 * 1000};
        chmod(qUtf8Printable(part), file.isProgram ? 0755 : 0644);
        utimensat(AT_FDCWD, qUtf8Printable(part), std::array{time, time}.data(), 0);
    } else {
        QFile::remove(part);
        std::filesystem::create_symlink(nameBytes(file.link).constData(), part.toStdString());
    }
    Backups backups;
    if (piece.keepsOld) {
        backups.add(folder + '/' + file.path);
    }
    std::error_code error;
    std::filesystem::rename(part.toStdString(), target, error);
    if (error) {
        // A folder of the project may be a link to another disk here.
        std::filesystem::remove(target);
        std::filesystem::copy(part.toStdString(), target, std::filesystem::copy_options::copy_symlinks);
        QFile::remove(part);
    }
    backups.keep();
}

} // namespace

QString folderForProject(const QString& key, const QString& name) {
    const QString below = "/projects/sent-" + key + '/' + name;
    const QString note = places::data() + "/projects/sent-" + key + ".place";
    if (const QString before = QString::fromUtf8(readIfPresent(note)); QFileInfo::exists(before)) {
        return before;
    }
    const bool isUsual = places::namedEnvironments() == places::usualEnvironments();
    const QString wanted = isUsual ? places::data() + below : places::namedEnvironments() + "/." + below.mid(1);
    const QString existing = nearestExisting(wanted);
    const QString folder = QFileInfo(existing).canonicalFilePath() + wanted.mid(existing.size());
    writeFile(note, folder.toUtf8());
    return folder;
}

Comparison compareFiles(const QString& folder, const QList<SentFile>& files) {
    QHash<QString, std::pair<QString, QString>> sent;
    for (const QByteArray& line : readIfPresent(journalOf(folder)).split('\n')) {
        const Field entry = Field::foreign(line, journalOf(folder));
        sent[entry["path"].textOr()] = {entry["theirs"].textOr(), entry["ours"].textOr()};
    }
    Comparison comparison{.freeBytes = freeBytes(folder)};
    for (const SentFile& file : files) {
        const std::optional<SentFile> here = describeFile(folder, file.path);
        const auto [theirs, ours] = sent.value(file.path);
        if (!here || (file.stamp() != theirs && here->stamp() == ours)) {
            comparison.wanted.append(file.path);
        } else if (file.stamp() != theirs && !file.isFolder && !file.path.startsWith(".git/")) {
            comparison.clashes.append({file.path, fileSha256(folder + '/' + file.path)});
        }
    }
    return comparison;
}

void receivePieces(const QString& folder, const QList<FilePiece>& pieces) {
    makePrivateFolder(QFileInfo(folder).path());
    makeFolder(folder);
    QFile journal(journalOf(folder));
    for (const FilePiece& piece : pieces) {
        const SentFile& file = piece.file;
        QFile part(folder + '.' + sha256(file.path.toUtf8()).left(8) + '-' +
                   QString::number(QCoreApplication::applicationPid()));
        const auto notWritten = [&](const QString& reason) {
            part.remove();
            return Failure(Message::tr("Cannot write %1: %2").arg(folder + '/' + file.path).arg(reason));
        };
        if (!file.isFolder && (!part.open(piece.offset == 0 ? QIODevice::WriteOnly : QIODevice::Append) ||
                               part.write(piece.bytes) != piece.bytes.size() || !part.flush())) {
            throw notWritten(part.errorString());
        }
        part.close();
        if (piece.offset + piece.bytes.size() < file.size) {
            continue;
        }
        try {
            putInPlace(folder, piece, part.fileName());
        } catch (const std::filesystem::filesystem_error& error) {
            throw notWritten(QString::fromStdString(error.code().message()));
        }
        const QString ours = describeFile(folder, file.path).value_or(SentFile()).stamp();
        if (journal.isOpen() || journal.open(QIODevice::Append)) {
            journal.write(eventLine({{"path", file.path}, {"theirs", file.stamp()}, {"ours", ours}}));
        }
    }
}

QByteArray readPiece(const QString& path, qint64 offset) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(offset)) {
        throw Failure(Message::tr("Cannot read %1: %2").arg(path).arg(file.errorString()));
    }
    return file.read(pieceSize);
}

} // namespace rw
