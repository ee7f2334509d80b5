#include "core/network/pip_downloads.h"

#include "core/base/files.h"

#include <QDir>

namespace rw {
namespace {

QString rescuedFolder(const QString& folder) {
    return folder + "-rescued";
}

/// A zip ends with a record of 22 bytes, unless it has a comment, which wheels do not.
bool isWholeZip(const QString& path) {
    constexpr qint64 endRecord = 22;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.size() >= endRecord && file.seek(file.size() - endRecord) &&
           file.read(4) == "PK\x05\x06";
}

} // namespace

void preparePipDownloads(const QString& folder) {
    writeFile(folder + "/hook/sitecustomize.py", readFile(":/probes/keep_downloads.py"));
    makeFolder(folder + "/fetched");
}

void keepPipDownloads(Command& download) {
    download.environment.insert("PYTHONPATH", download.folder + "/hook");
    download.environment.insert("TMPDIR", download.folder);
    if (const QString rescued = rescuedFolder(download.folder); QFileInfo::exists(rescued)) {
        download.words += {"--find-links", rescued};
    }
}

qsizetype rescuePipDownloads(const QString& folder, Trouble trouble) {
    QFileInfoList files = QDir(folder + "/fetched").entryInfoList(QDir::Files, QDir::Time);
    // pip checks each file before it goes on to the next, so only the newest can be bad.
    if (!files.isEmpty() && (trouble == Trouble::Altered || !isWholeZip(files.first().filePath()))) {
        files.removeFirst();
    }
    for (const QFileInfo& file : std::as_const(files)) {
        makeFolder(rescuedFolder(folder));
        QFile::rename(file.filePath(), rescuedFolder(folder) + '/' + file.fileName());
    }
    return QDir(rescuedFolder(folder)).entryList(QDir::Files).size();
}

void forgetPipDownloads(const QString& folder) {
    QDir(rescuedFolder(folder)).removeRecursively();
}

} // namespace rw
