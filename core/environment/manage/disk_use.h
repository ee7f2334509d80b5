#pragma once

#include "core/model/environment_summary.h"

#include <QStringList>

namespace rw {

/// Of these folders together, without what is `leftOut` of them. Follows no symbolic link. Slow.
DiskUse measureFolders(const QStringList& folders, const QStringList& leftOut = {});

/// Deletes a file or a folder, also one without write permission. A symbolic link is deleted, never followed.
/// Throws if something stays.
void deleteTree(const QString& path);

/// Throws bad input if another disk is mounted below `folder`, since deleteTree() would empty it.
void refuseMountsBelow(const QString& folder);

} // namespace rw
