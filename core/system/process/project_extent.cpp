#include "core/system/process/project_extent.h"

#include "core/base/text.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <fstream>
#include <sys/stat.h>
#include <unistd.h>

namespace rw {
namespace {

namespace fs = std::filesystem;

constexpr qint64 mostBytesCopied = 500 * megabyte;
constexpr size_t mostFilesCopied = 20'000;

bool liesIn(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool liesInAny(fs::path path, const std::set<fs::path>& folders) {
    while (!folders.contains(path) && path.has_relative_path()) {
        path = path.parent_path();
    }
    return folders.contains(path);
}

std::vector<fs::directory_entry> firstEntries(const fs::path& folder, size_t most) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator each(folder, error); each != end(each) && entries.size() < most;
         each.increment(error)) {
        entries.push_back(*each);
    }
    return entries;
}

void dropNested(std::set<fs::path>& roots) {
    std::erase_if(roots, [&](const fs::path& root) { return liesInAny(root.parent_path(), roots); });
}

void copyIntoMirror(const fs::path& file, const fs::path& copy, const QRegularExpression& realPath,
                    const QString& tree) {
    if (QString text = QString::fromLatin1(smallText(file)); text.contains(realPath)) {
        std::ofstream(copy) << text.replace(realPath, tree).toLatin1().constData();
        fs::permissions(copy, fs::status(file).permissions());
    } else {
        fs::copy_file(file, copy);
        fs::last_write_time(copy, fs::last_write_time(file)); // Build tools compare these.
    }
}

} // namespace

bool ProjectExtent::holds(const Path& path) const {
    return liesInAny(path, roots) && !liesInAny(path, writable);
}

QByteArray smallText(const fs::path& file) {
    QFile opened(file);
    std::error_code error;
    const bool isSmall = fs::is_regular_file(fs::symlink_status(file, error)) && opened.size() <= megabyte;
    const QByteArray contents = isSmall && opened.open(QIODevice::ReadOnly) ? opened.readAll() : QByteArray();
    return contents.contains('\0') ? QByteArray() : contents;
}

ProjectExtent measureProject(const QString& folder, const QStringList& writable) {
    constexpr size_t mostEntries = 500'000;
    constexpr size_t mostRoots = 64;
    ProjectExtent extent;
    extent.folder = fs::canonical(folder.toStdString());
    extent.roots = {extent.folder};
    std::error_code error;
    for (const QString& each : writable) {
        if (const fs::path path = fs::canonical(each.toStdString(), error); !error && !liesIn(extent.folder, path)) {
            extent.writable.insert(path);
        }
    }
    const fs::path scratch = fs::canonical(writable.first().toStdString());
    const auto canGuard = [&](const fs::path& path) {
        return !liesIn(extent.folder, path) && !liesIn(scratch, path) && !liesInAny(path, extent.writable);
    };

    size_t seen = 0;
    qint64 bytes = 0;
    // Level by level, since links are near the top and a data set can be endless.
    for (std::deque queue{extent.folder}; !queue.empty() && seen < mostEntries; queue.pop_front()) {
        struct stat status{};
        if (stat(queue.front().c_str(), &status) == 0 && geteuid() != 0 && access(queue.front().c_str(), W_OK) == 0) {
            extent.hasOtherOwners |= status.st_uid != geteuid() || status.st_gid != getegid();
        }
        for (const fs::directory_entry& entry : firstEntries(queue.front(), mostFilesCopied + 1)) {
            extent.isSmall = ++seen <= mostFilesCopied && extent.isSmall;
            fs::path path = entry.path();
            if (entry.is_symlink(error)) {
                path = fs::canonical(path, error);
                if (error || fs::is_other(path, error) || extent.holds(path) || !canGuard(path)) {
                    continue;
                }
                extent.roots.insert(path);
            }
            if (entry.is_directory(error) && !extent.writable.contains(path)) {
                queue.push_back(path);
            } else if (extent.isSmall && entry.is_regular_file(error)) {
                bytes += static_cast<qint64>(entry.file_size(error));
                extent.isSmall = bytes <= mostBytesCopied;
            }
        }
    }

    // Each root costs a mount, so a crowd of them gives way to the folders that hold them, the deepest first.
    dropNested(extent.roots);
    for (int depth = 32; depth > 0 && extent.roots.size() > mostRoots; --depth) {
        for (const fs::path& root : std::set(extent.roots)) {
            if (std::ranges::distance(root) > depth && canGuard(root.parent_path())) {
                extent.roots.insert(root.parent_path());
                extent.isSmall = false;
            }
        }
        dropNested(extent.roots);
    }
    return extent;
}

void mirrorProject(const ProjectExtent& extent, const fs::path& tree, bool linksBulk) {
    constexpr size_t crowd = 1000;
    const auto inTree = [&](const fs::path& path) { return tree / path.relative_path(); };
    QStringList patterns;
    for (const fs::path& root : extent.roots) {
        fs::create_directories(inTree(root).parent_path());
        patterns.append(QRegularExpression::escape(QString::fromLatin1(root.c_str())));
    }
    const QRegularExpression realPath(R"((?<![\w./~})-])(?=(?:)" + patterns.join('|') + R"()(?![\w.-])))");

    size_t files = 0;
    qint64 bytes = 0;
    std::error_code error;
    for (std::deque queue(extent.roots.begin(), extent.roots.end()); !queue.empty(); queue.pop_front()) {
        const fs::path path = queue.front();
        const fs::file_status status = fs::symlink_status(path, error);
        const qint64 size = fs::is_regular_file(status) ? static_cast<qint64>(fs::file_size(path)) : 0;
        const bool isBulk = linksBulk && path != extent.folder &&
                            (++files > mostFilesCopied || size > 4 * megabyte || bytes > mostBytesCopied ||
                             path.filename() == ".git" || firstEntries(path, crowd).size() == crowd);
        if (fs::is_symlink(status)) {
            const fs::path target = fs::weakly_canonical(path.parent_path() / fs::read_symlink(path), error);
            fs::create_symlink(error ? path : extent.holds(target) ? inTree(target) : target, inTree(path));
        } else if (isBulk || extent.writable.contains(path)) {
            fs::create_symlink(path, inTree(path));
        } else if (fs::is_directory(status)) {
            fs::create_directory(inTree(path));
            for (const fs::directory_entry& entry : firstEntries(path, SIZE_MAX)) {
                queue.push_back(entry.path());
            }
        } else if (fs::is_regular_file(status) && access(path.c_str(), R_OK) == 0) {
            bytes += size;
            copyIntoMirror(path, inTree(path), realPath, QString::fromLatin1(tree.c_str()));
        }
    }
    // For code that looks in "../data".
    for (const fs::directory_entry& neighbour : firstEntries(extent.folder.parent_path(), crowd)) {
        if (!liesIn(tree, neighbour.path())) {
            fs::create_symlink(neighbour.path(), inTree(neighbour.path()), error);
        }
    }
}

} // namespace rw
