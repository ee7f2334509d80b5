#include "core/network/pip_downloads.h"

#include "core/base/files.h"
#include "core/base/requirement.h"

#include <QDir>
#include <QUrl>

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

/// Of equal files, pip 20.1 takes the one in a folder, and 20.3 the one on the last page. So there are both.
void writePageOf(const QString& files) {
    QByteArray page;
    for (const QFileInfo& file : QDir(files).entryInfoList(QDir::Files)) {
        page += "<a href=\"" + QUrl::fromLocalFile(file.absoluteFilePath()).toEncoded() + "\"></a>\n";
    }
    writeFile(files + ".html", page);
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
        download.words += {"--find-links", rescued, "--find-links", rescued + ".html"};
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
    if (!files.isEmpty()) {
        writePageOf(rescuedFolder(folder));
    }
    return QDir(rescuedFolder(folder)).entryList(QDir::Files).size();
}

void forgetPipDownloads(const QString& folder) {
    QDir(rescuedFolder(folder)).removeRecursively();
    QFile::remove(rescuedFolder(folder) + ".html");
}

bool hasWheel(const QString& downloads, const QString& name, const Version& version) {
    return std::ranges::any_of(QDir(downloads).entryList({"*.whl"}), [&](const QString& file) {
        return normalisedName(file.section('-', 0, 0)) == name && Version::parse(file.section('-', 1, 1)) == version;
    });
}

} // namespace rw
