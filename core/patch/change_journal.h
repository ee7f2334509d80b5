#pragma once

#include "core/model/change_set.h"

namespace rw {

/// Fills in each edit's diff.
ChangeSet withDiffs(ChangeSet changes);

/// The one way in which files are changed and changed back. It keeps a backup of each in `folder`.
struct ChangeJournal {
    QString folder;
    ChangeKind kind = ChangeKind::PackagePatch;

    /// Throws, and changes no file, if one is no longer as the edit found it.
    void apply(const ChangeSet& changes) const;
    ChangeSet applied() const;
    /// Returns what it undid. Throws, and restores no file, if one has been changed again since.
    ChangeSet undo() const;
    /// Drops the backups of files that an installer has since replaced.
    void forgetReplaced() const;
};

} // namespace rw
