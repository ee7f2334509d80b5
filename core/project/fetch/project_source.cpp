#include "core/project/fetch/project_source.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/secrets.h"
#include "core/base/wsl.h"
#include "core/project/fetch/archive.h"
#include "core/project/fetch/git_clone.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <filesystem>

namespace rw {
namespace {

QString safeName(QString name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_.+-]+)");
    static const QRegularExpression leading(R"(\A[.+-]+)");
    name = name.replace(unsafe, "-").remove(leading).left(50);
    return name.isEmpty() ? "project" : name;
}

/// Fills a scratch folder and then renames it, so that a half-made copy is never taken for a whole one.
ProjectSource keptCopy(const QString& name, const QString& identity,
                       const std::function<QList<Message>(const QString&)>& fill) {
    const QString projects = places::data() + "/projects/";
    ProjectSource source{safeName(name), projects + safeName(name) + '-' + sha256(identity.toUtf8()).left(8)};
    discardUnfinishedCopies();
    if (!QFileInfo::exists(source.folder)) {
        makeFolder(projects);
        const QTemporaryDir scratch(projects + ".part");
        QLockFile busy(scratch.filePath("busy"));
        busy.tryLock();
        makeFolder(scratch.filePath("project"));
        source.warnings = fill(scratch.filePath("project"));
        if (!QDir().rename(scratch.filePath("project"), source.folder) && !QFileInfo::exists(source.folder)) {
            throw Failure(Message::tr("Cannot create the folder %1: %2").arg(source.folder).arg(qt_error_string()));
        }
    }
    return source;
}

/// Archives, and the folders that Windows unpacks them to, wrap the project in one more folder.
QString withoutWrapper(QString folder) {
    for (;;) {
        const QFileInfoList entries = QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
        if (entries.size() != 1 || !entries.first().isDir() || entries.first().isSymLink() ||
            QFileInfo::exists(folder + "/.git") || QFileInfo::exists(entries.first().filePath() + "/__init__.py")) {
            return folder;
        }
        folder = entries.first().filePath();
    }
}

ProjectSource openArchive(const QFileInfo& file, Operation* operation) {
    static const QRegularExpression suffix(R"((-master|-main)?(\.tar)?\.\w+\z)");
    const QString identity =
        QString("%1 %2 %3").arg(file.filePath()).arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    ProjectSource source = keptCopy(file.fileName().remove(suffix), identity, [&](const QString& folder) {
        return unpackArchive(file.filePath(), folder, operation);
    });
    source.folder = withoutWrapper(source.folder);
    source.isUnpacked = true;
    return source;
}

ProjectSource openRepository(GitAddress address, const QString& revision, Operation* operation) {
    if (hasArchiveName(address.url)) {
        throw badInput(
            Message::tr("%1 is the address of an archive. Download it and give the file, or give the git address.")
                .arg(maskSecrets(address.url)));
    }
    address.revision = revision.isEmpty() ? address.revision : revision;
    std::optional<Clone> clone;
    ProjectSource source =
        keptCopy(address.name(), maskSecrets(address.url) + '@' + address.revision, [&](const QString& folder) {
            clone = cloneRepository(address, folder, {}, operation);
            return QList<Message>();
        });
    const Clone made = clone ? *clone : refreshClone(address, source.folder, operation);
    source.warnings = made.warnings;
    if (const QFileInfo inside(source.folder + '/' + made.path + address.subdirectory);
        !(made.path + address.subdirectory).isEmpty()) {
        if (!inside.exists()) {
            throw badInput(Message::tr("There is no folder %1.").arg(inside.filePath()));
        }
        const QString folder = inside.isDir() ? inside.canonicalFilePath() : inside.canonicalPath();
        if (folder.startsWith(QFileInfo(source.folder).canonicalFilePath() + '/')) {
            source.name = safeName(folder.section('/', -1));
            source.folder = folder;
        }
    }
    return source;
}

/// A link among our data to a folder whose own path is not UTF-8, which neither Qt nor uv can name.
std::optional<QString> readableAlias(const QString& given) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(nameBytes(given).constData(), error);
    if (error || QByteArrayView(real.c_str()).isValidUtf8() || !std::filesystem::is_directory(real, error)) {
        return std::nullopt;
    }
    QString alias = places::data() + "/projects/link-" + sha256(real.c_str()).left(8);
    makeFolder(QFileInfo(alias).path());
    std::filesystem::create_directory_symlink(real, alias.toStdString(), error);
    return alias;
}

/// Otherwise all the user's files would be read as one paper's code.
void refuseHomeAndAbove(const QString& folder) {
    if (folder == "/" || (QDir::home().canonicalPath() + '/').startsWith(folder + '/')) {
        throw badInput(
            Message::tr("%1 holds all your files, not one project. Give the folder that holds the paper's code.")
                .arg(folder));
    }
}

} // namespace

void discardUnfinishedCopies() {
    for (const QFileInfo& part :
         QDir(places::data() + "/projects").entryInfoList({".part*"}, QDir::Dirs | QDir::Hidden)) {
        QLockFile busy(part.filePath() + "/busy");
        busy.setStaleLockTime(0); // Only the death of its process frees it.
        if (QFileInfo::exists(part.filePath() + "/project") && busy.tryLock()) {
            busy.unlock();
            QDir(part.filePath()).removeRecursively();
        }
    }
}

bool looksLikeProject(const QString& given) {
    return QFileInfo::exists(absolutePath(given)) || GitAddress::parse(given);
}

ProjectSource openProject(const QString& given, const QString& revision, Operation* operation) {
    if (const auto address = GitAddress::parse(given)) {
        return openRepository(*address, revision, operation);
    }
    if (const auto alias = readableAlias(given)) {
        return {"project", *alias};
    }
    const QFileInfo info(absolutePath(Wsl().linuxPath(given)));
    if (given.isEmpty() || !info.exists()) {
        throw badInput(Message::tr("\"%1\" is not a folder, an archive, a dependency file or a git address.")
                           .arg(maskSecrets(given)));
    }
    if (info.isDir()) {
        refuseHomeAndAbove(info.canonicalFilePath());
    }
    const bool isBareRepository =
        QFileInfo::exists(info.filePath() + "/HEAD") && QDir(info.filePath()).exists("objects");
    if (info.isDir() && (isBareRepository || !revision.isEmpty())) {
        return openRepository({"file://" + info.filePath()}, revision, operation);
    }
    if (!info.isReadable() || (!info.isDir() && !info.isFile())) {
        throw badInput(Message::tr("Cannot read %1: %2").arg(info.filePath()).arg(qt_error_string(EACCES)));
    }
    if (info.isDir()) {
        return {safeName(info.fileName()), info.canonicalFilePath()};
    }
    if (hasArchiveName(info.fileName())) {
        return openArchive(info, operation);
    }
    return {safeName(info.dir().dirName()), info.path(), info.fileName()};
}

} // namespace rw
