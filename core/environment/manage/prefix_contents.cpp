#include "core/environment/manage/prefix_contents.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/install/checkout.h"
#include "core/environment/package_files.h"
#include "core/environment/prefix_claim.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <filesystem>
#include <optional>
#include <set>
#include <sys/stat.h>

namespace rw {
namespace {

QRegularExpression unlistedFiles(const char* kind) {
    static const Field table = Field::open(":/environments/unlisted_files.json");
    return QRegularExpression(QRegularExpression::anchoredPattern(table[kind].texts().join('|')));
}

/// Those of a conda package in the cache. A damaged list names nothing, so its files stay.
QStringList namesInDownload(const QString& folder) {
    try {
        return Field::foreign(readIfPresent(folder + "/info/paths.json"), folder)["paths"].list(
            [](const Field& item) { return item["_path"].text(); });
    } catch (const Failure&) {
        return {};
    }
}

class PrefixSorter {
public:
    explicit PrefixSorter(const Environment& environment) : m_environment(environment), m_prefix(environment.prefix()) {
        readCondaLists();
        for (const QFileInfo& python :
             QDir(m_prefix + "/lib").entryInfoList({"python*"}, QDir::Dirs | QDir::NoSymLinks)) {
            readPipLists(python.filePath() + "/site-packages");
        }
        const QString record = environment.hasRecord() ? environment.recordPath() : removalMarkPath(environment);
        try {
            for (const Addition& addition :
                 fromJson<Spec>(Field::open(record)["stack"].required()).packages.additions) {
                m_checkouts.insert(checkoutFolder(environment, addition));
            }
        } catch (const Failure&) {
            m_checkouts.clear(); // Without a record, any checkout may be the user's.
        }
    }

    PrefixContents sortOut() {
        sortFolder(m_prefix);
        m_contents.files += m_links + m_metadata;
        m_contents.added.sort();
        return m_contents;
    }

private:
    void list(const QString& path) {
        // A package can write through a link to a folder, such as lib64.
        const QFileInfo file(path);
        QString& folder = m_realFolders[file.path()];
        if (folder.isEmpty()) {
            folder = file.dir().canonicalPath();
        }
        m_listed.insert(folder + '/' + file.fileName());
    }

    void readCondaLists() {
        QSet<QString> recorded;
        for (const QFileInfo& record : condaRecordsIn(m_environment)) {
            for (const ListedFile& file : filesOfCondaPackage(record)) {
                list(file.path);
                recorded.insert(record.completeBaseName());
            }
        }
        // A package gets its record last. For one that was interrupted, the cache has the list.
        QSet<QString> unrecorded;
        try {
            for (const CondaPackage& package : m_environment.lock().conda) {
                unrecorded.insert(package.stem());
            }
        } catch (const Failure&) {
            return;
        }
        unrecorded -= recorded;
        for (QStringList folders{places::cache() + "/mamba"}; !unrecorded.isEmpty() && !folders.isEmpty();) {
            for (const auto& entry : QDirListing(folders.takeLast(), QDirListing::IteratorFlag::DirsOnly)) {
                if (unrecorded.contains(entry.fileName())) {
                    for (const QString& name : namesInDownload(entry.filePath())) {
                        list(QDir::cleanPath(m_prefix + '/' + name));
                    }
                } else if (!QFileInfo::exists(entry.filePath() + "/info")) {
                    folders.append(entry.filePath());
                }
            }
        }
    }

    void readPipLists(const QString& site) {
        for (const QFileInfo& metadata : pipMetadataIn(site)) {
            for (const ListedFile& file : filesOfPipPackage(metadata)) {
                list(file.path);
            }
        }
    }

    /// What an interrupted install linked from the cache before it wrote any list.
    bool isLinkedFromCache(const QString& path) {
        struct stat status{};
        if (lstat(QFile::encodeName(path).constData(), &status) != 0 || status.st_nlink < 2) {
            return false;
        }
        if (!m_cached) {
            m_cached.emplace();
            using enum QDirListing::IteratorFlag;
            for (const char* tool : {"/mamba", "/uv"}) {
                for (const auto& entry : QDirListing(places::cache() + tool, FilesOnly | IncludeHidden | Recursive)) {
                    if (struct stat cached{}; lstat(QFile::encodeName(entry.filePath()).constData(), &cached) == 0) {
                        m_cached->emplace(cached.st_dev, cached.st_ino);
                    }
                }
            }
        }
        return m_cached->contains({status.st_dev, status.st_ino});
    }

    /// Setuptools lists the launchers of an editable install nowhere.
    bool isLauncher(const QString& path) const {
        QFile file(path);
        return path.startsWith(m_prefix + "/bin/") && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
               file.read(1024).contains("\n# EASY-INSTALL-");
    }

    /// Returns whether it is a package's.
    bool sortFile(const QString& path, bool isLink) {
        static const QRegularExpression metadata = unlistedFiles("metadata");
        static const QRegularExpression generated = unlistedFiles("generated");
        const QString below = path.mid(m_prefix.size() + 1);
        const bool isListed = m_listed.contains(path);
        if (metadata.match(below).hasMatch()) {
            m_metadata.append(path);
            return true;
        }
        const bool isBytecode = path.endsWith(".pyc") && m_listed.contains(path.chopped(1));
        if (isListed || isBytecode || generated.match(below).hasMatch() || isLauncher(path) ||
            isLinkedFromCache(path)) {
            (isLink ? m_links : m_contents.files).append(path);
        } else {
            m_contents.added.append(path);
        }
        return isListed;
    }

    /// Returns whether a package has a file in it.
    bool sortFolder(const QString& folder) {
        namespace fs = std::filesystem;
        bool holdsPackages = false;
        std::error_code error;
        for (fs::directory_iterator entry(QDir(folder).filesystemPath(), error); entry != fs::directory_iterator();
             entry.increment(error)) {
            const QString path = QFile::decodeName(entry->path().c_str());
            const fs::file_type type = entry->symlink_status(error).type();
            if (path == m_environment.stateFolder()) {
                continue;
            }
            if (type != fs::file_type::directory) {
                holdsPackages = sortFile(path, type == fs::file_type::symlink) || holdsPackages;
            } else if (m_checkouts.contains(path)) {
                // Half a repository would be of no use, so it goes or stays whole.
                (isUntouchedCheckout(path) ? m_contents.checkouts : m_contents.added).append(path);
                holdsPackages = true;
            } else if (const qsizetype before = m_contents.added.size(); sortFolder(path)) {
                holdsPackages = true;
            } else if (m_contents.added.size() > before) {
                m_contents.added.resize(before);
                m_contents.added.append(path);
            }
        }
        if (error) {
            m_contents.added.append(folder);
        }
        m_contents.folders.append(folder);
        return holdsPackages;
    }

    Environment m_environment;
    QString m_prefix;
    QHash<QString, QString> m_realFolders;
    QSet<QString> m_listed;
    QSet<QString> m_checkouts;
    std::optional<std::set<std::pair<dev_t, ino_t>>> m_cached;
    QStringList m_links;
    QStringList m_metadata;
    PrefixContents m_contents;
};

} // namespace

PrefixContents sortOutPrefix(const Environment& environment) {
    return PrefixSorter(environment).sortOut();
}

} // namespace rw
