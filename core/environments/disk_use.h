#pragma once

#include <QStringList>

namespace rw {

struct DiskUse {
    qint64 bytes = 0;      ///< A file with several hard links counts once.
    qint64 freedBytes = 0; ///< What deleting would give back: the files that have no link elsewhere.
};

/// Of these folders together. Follows no symbolic link. Slow.
DiskUse measureFolders(const QStringList& folders);

/// Deletes a file or a folder, also one without write permission. A symbolic link is deleted, never followed.
/// Throws if something stays.
void deleteTree(const QString& path);

/// Throws bad input if another disk is mounted below `folder`, since deleteTree() would empty it.
void refuseMountsBelow(const QString& folder);

} // namespace rw
