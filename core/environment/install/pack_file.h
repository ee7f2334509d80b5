#pragma once

#include "core/model/lock_file.h"
#include "core/model/operation.h"

/// A pack is a plain tar archive: a lock file, a list of the other files with their hashes, and those files.
namespace rw {

/// Whether the file is meant as one of our packs, sound or not.
bool isPack(const QString& path);

/// Replaces `path` in one step. `files` maps each name in the pack, such as "wheels/x.whl", to a file on disk.
void writePack(const QString& path, const LockFile& lock, const QMap<QString, QString>& files, Operation* operation);

// These throw bad input for a pack that is damaged or from a newer version.
/// Reads only as much as shows that nothing is missing. The spec's `pack` is set.
LockFile openPack(const QString& path);
/// Checks every file against its hash, and puts it into `folder` unless that is empty.
void readPack(const QString& path, const QString& folder, Operation* operation);

} // namespace rw
