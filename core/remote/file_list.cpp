#include "core/remote/file_list.h"

#include "core/base/text.h"
#include "core/project/fetch/limits.h"

#include <QRegularExpression>

#include <numeric>
#include <sys/stat.h>

namespace rw {
namespace {

constexpr qint64 largestUsualFile = 20 * megabyte;
constexpr qint64 largestUsualProject = 100 * megabyte;

bool isMadeAgainThere(const std::filesystem::path& folder) {
    std::error_code error;
    return folder.filename() == "__pycache__" || std::filesystem::exists(folder / "pyvenv.cfg", error) ||
           std::filesystem::exists(folder / "conda-meta", error);
}

QList<SentFile> filesBelow(const QString& folder, const Operation* operation) {
    QList<SentFile> files;
    for (QStringList left{QString()}; !left.isEmpty();) {
        operation->throwIfCancelled();
        const QString below = left.takeLast();
        std::error_code error;
        for (const auto& entry : std::filesystem::directory_iterator(pathBelow(folder, below), error)) {
            const std::optional<SentFile> file =
                describeFile(folder, below + fromNameBytes(entry.path().filename().c_str()));
            if (file && (!file->isFolder || std::filesystem::is_empty(entry.path(), error))) {
                files.append(*file);
            } else if (file && !isMadeAgainThere(entry.path())) {
                left.append(file->path + '/');
            }
        }
        if (files.size() > Limits().entries) {
            throw badInput(Message::tr("%1 has more than %2 files. Put it on the server yourself, and use it there.")
                               .arg(folder)
                               .arg(Limits().entries));
        }
    }
    return files;
}

} // namespace

std::filesystem::path pathBelow(const QString& folder, const QString& path) {
    return nameBytes(folder + '/' + path).constData();
}

std::optional<SentFile> describeFile(const QString& folder, const QString& path) {
    const std::filesystem::path whole = pathBelow(folder, path);
    struct stat found{};
    if (lstat(whole.c_str(), &found) != 0 ||
        !(S_ISREG(found.st_mode) || S_ISDIR(found.st_mode) || S_ISLNK(found.st_mode))) {
        return std::nullopt;
    }
    std::error_code error;
    return SentFile{path,
                    S_ISREG(found.st_mode) ? found.st_size : 0,
                    found.st_mtim.tv_sec * 1'000'000 + found.st_mtim.tv_nsec / 1000,
                    (found.st_mode & S_IXUSR) != 0,
                    S_ISDIR(found.st_mode),
                    S_ISLNK(found.st_mode) ? fromNameBytes(std::filesystem::read_symlink(whole, error).c_str())
                                           : QString()};
}

qint64 totalSize(const QList<SentFile>& files) {
    return std::transform_reduce(files.begin(), files.end(), qint64{0}, std::plus(), std::mem_fn(&SentFile::size));
}

ProjectFiles listForSending(const QString& folder, const Operation* operation) {
    static const QRegularExpression code(R"(\.(py[xdi]?|sh|c|cc|cpp|cuh?|h|hpp|ya?ml|toml|cfg|ini|md)\z)");
    ProjectFiles listed;
    // Data is judged by its top folder, so that a data set of many small files goes whole or not at all.
    QMap<QString, QList<SentFile>> data;
    for (const SentFile& file : filesBelow(folder, operation)) {
        const bool isHistory = file.path.startsWith(".git/");
        if (file.size > largestUsualFile && !isHistory) {
            listed.large.append(file);
        } else {
            (file.path.contains(code) && !isHistory ? listed.usual : data[file.path.section('/', 0, 0)]).append(file);
        }
    }
    QList<QList<SentFile>> groups = data.values();
    std::ranges::stable_sort(groups, {}, totalSize);
    qint64 total = 0;
    for (const QList<SentFile>& group : std::as_const(groups)) {
        total += totalSize(group);
        (total > largestUsualProject ? listed.large : listed.usual) += group;
    }
    return listed;
}

} // namespace rw
