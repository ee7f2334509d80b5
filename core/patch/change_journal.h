#pragma once

#include "core/model/change_set.h"

namespace rw {

/// Fills in each edit's diff.
ChangeSet withDiffs(ChangeSet changes);

/// `now` with the change from `before` to `after` made in it too. Nothing if the two touch the same lines.
std::optional<QByteArray> withSameChange(const QByteArray& now, const QByteArray& before, const QByteArray& after);
/// Replaces a file, and deletes its bytecode.
void replaceSource(const QString& path, const QByteArray& contents);

/// The one way in which files are changed and changed back. It keeps a backup of each in `folder`.
struct ChangeJournal {
    QString folder;
    ChangeKind kind = ChangeKind::PackagePatch;

    /// Throws, and changes no file, if one is no longer as the edit found it.
    void apply(const ChangeSet& changes) const;
    /// Keeps the backup of an edit that has been made already.
    void enter(const FileEdit& edit) const;
    ChangeSet applied() const;
    /// Returns what it undid. Throws, and restores no file, if one has been changed again since.
    ChangeSet undo() const;
    /// Drops the backups of files that an installer has since replaced.
    void forgetReplaced() const;
    /// Follows a folder that the user has moved.
    void moveRoot(const QString& from, const QString& to) const;
};

} // namespace rw
