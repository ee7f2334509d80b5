#include "core/base/files.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/base/wsl.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

#include <filesystem>

namespace rw {

QByteArray readFile(const QString& path) {
    constexpr qint64 limit = 16 * megabyte;
    QFile file(path);
    if (!file.exists()) {
        throw badInput(Message::tr("There is no file %1.").arg(path));
    }
    if (QFileInfo(path).isDir()) {
        throw badInput(Message::tr("%1 is a folder, not a file.").arg(path));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw badInput(Message::tr("Cannot read %1: %2").arg(path).arg(file.errorString()));
    }
    const QByteArray contents = file.read(limit + 1);
    if (contents.size() > limit) {
        throw badInput(
            Message::tr("%1 is larger than %2, so it cannot be the right file.").arg(path).arg(sizeText(limit)));
    }
    return contents;
}

QByteArray readIfPresent(const QString& path) {
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& contents) {
    makeFolder(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.commit()) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(path).arg(file.errorString()));
    }
}

void writePrivateFile(const QString& path, const QByteArray& contents) {
    // A replaced file keeps its permissions, so they are set before the contents.
    if (!QFileInfo::exists(path)) {
        writeFile(path, {});
    }
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    writeFile(path, contents);
}

void makePrivateFolder(const QString& path) {
    makeFolder(path);
    // A Windows drive may refuse, and has no other users to keep out.
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemPath(), error);
    if (error) {
        throw Failure(
            Message::tr("Cannot create the folder %1: %2").arg(path).arg(QString::fromStdString(error.message())));
    }
}

QString absolutePath(const QString& path) {
    const bool inHome = path == "~" || path.startsWith("~/");
    const QString expanded = inHome ? QDir::homePath() + path.mid(1) : Wsl().linuxPathIfAny(path);
    return QDir::cleanPath(QDir::current().absoluteFilePath(expanded));
}

QString nearestExisting(const QString& path) {
    QString existing = absolutePath(path);
    while (!QFileInfo::exists(existing)) {
        existing = QFileInfo(existing).path();
    }
    return existing;
}

QString filledTemplate(const QString& name, const QMap<QString, QString>& values) {
    static const QRegularExpression key("@([A-Z_]+)@");
    return withValues(QString::fromUtf8(readFile(":/templates/" + name)), key, values);
}

qint64 freeBytes(const QString& path) {
    std::error_code error;
    const auto space = std::filesystem::space(QDir(nearestExisting(path)).filesystemPath(), error);
    return error ? -1 : static_cast<qint64>(space.available);
}

} // namespace rw
