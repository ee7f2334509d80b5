#include "core/environment/package_files.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/json.h"

#include <QDir>

namespace rw {
namespace {

QStringList linesOfFile(const QString& path) {
    return QString::fromUtf8(readIfPresent(path)).remove('\r').split('\n', Qt::SkipEmptyParts);
}

} // namespace

QList<ListedFile> filesOfPipPackage(const QFileInfo& metadata) {
    const auto below = [](const QString& base, const QString& name) {
        return QDir::cleanPath(name.startsWith('/') ? name : base + '/' + name);
    };
    QList<ListedFile> files;
    // A row is the path, "sha256=..." and the size. A path with a comma stands in quotes.
    for (const QString& row : linesOfFile(metadata.filePath() + "/RECORD")) {
        QString path = row.section(',', 0, -3);
        path = path.size() > 1 && path.startsWith('"') ? path.mid(1).chopped(1).replace("\"\"", "\"") : path;
        const QByteArray hash = row.section(',', -2, -2).toLatin1();
        files.append({below(metadata.path(), path),
                      hash.startsWith("sha256=") ? QByteArray::fromBase64(hash.mid(7), QByteArray::Base64UrlEncoding)
                                                 : QByteArray()});
    }
    for (const QString& name : linesOfFile(metadata.filePath() + "/installed-files.txt")) {
        files.append({below(metadata.filePath(), name)});
    }
    return files;
}

QList<ListedFile> filesOfCondaPackage(const QFileInfo& record) {
    const QString prefix = QFileInfo(record.path()).path() + '/';
    try {
        const Field file = Field::foreign(readIfPresent(record.filePath()), record.filePath());
        QHash<QString, QByteArray> hashes;
        for (const Field& entry : file["paths_data"]["paths"].items()) {
            hashes[entry["_path"].text()] = QByteArray::fromHex(entry["sha256_in_prefix"].textOr().toLatin1());
        }
        const QString download = file["extracted_package_dir"].textOr() + '/';
        const bool isForAnyPython = file["noarch"].exists();
        return file["files"].list([&](const Field& entry) {
            const QString name = entry.text();
            return ListedFile{QDir::cleanPath(prefix + name), hashes.value(name),
                              download + (isForAnyPython ? name.section('/', 2) : name)};
        });
    } catch (const Failure&) {
        return {};
    }
}

QFileInfoList pipMetadataIn(const QString& sitePackages) {
    return QDir(sitePackages).entryInfoList({"*.dist-info", "*.egg-info"});
}

QFileInfoList condaRecordsIn(const Prefix& prefix) {
    return QDir(prefix.prefix() + "/conda-meta").entryInfoList({"*.json"});
}

QString firstLostFile(const QList<ListedFile>& files) {
    const auto lost = std::ranges::find_if(files, [](const ListedFile& file) {
        // Some packages have links that lead nowhere. Only one into a lab's store counts as lost.
        const QFileInfo info(file.path);
        return !file.path.endsWith(".pyc") && !info.exists() &&
               (!info.isSymLink() || info.readSymLink().contains("/stacks/"));
    });
    return lost == files.end() ? QString() : lost->path;
}

QString firstLostCondaFile(const QFileInfo& record) {
    QList<ListedFile> files = filesOfCondaPackage(record);
    const bool hasModules =
        files.removeIf([](const ListedFile& file) { return file.path.contains("/site-packages/"); }) > 0;
    if (hasModules && !record.fileName().startsWith("python-")) {
        files.removeIf([](const ListedFile& file) { return file.path.contains("/bin/"); }); // Their launchers.
    }
    return firstLostFile(files);
}

} // namespace rw
