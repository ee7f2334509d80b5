#pragma once

#include <QStringList>

#include <filesystem>
#include <set>

namespace rw {

/// Where a project's files are. All paths are canonical.
struct ProjectExtent {
    using Path = std::filesystem::path;

    Path folder;
    std::set<Path> roots;    ///< The folder, and what its links lead to. None lies in another.
    std::set<Path> writable; ///< Folders that are not the project's, even if they lie in it.
    bool isSmall = true;     ///< Enough to copy.
    bool hasOtherOwners = false;

    bool holds(const Path& path) const;
};

/// Looks through the project, which can take seconds. A link to a folder above it or above `writable[0]` is left out.
ProjectExtent measureProject(const QString& folder, const QStringList& writable);

/// Copies the roots to the same paths below `tree`, where their links and the paths in their text stay inside the copy.
/// With `linksBulk`, large files and crowded folders become links to the real ones.
void mirrorProject(const ProjectExtent& extent, const std::filesystem::path& tree, bool linksBulk);

/// The contents of a small text file; empty for anything else.
QByteArray smallText(const std::filesystem::path& file);

} // namespace rw
