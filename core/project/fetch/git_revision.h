#pragma once

#include "core/project/fetch/git_address.h"
#include "core/project/fetch/git_handle.h"

#include <QDate>

namespace rw {

/// What an address's revision stands for in a clone.
struct Revision {
    git::Handle<git_commit> commit{nullptr, git_commit_free}; ///< Null if the clone lacks it.
    bool isBranch = false;
    QString path; ///< What followed it in an address from a browser.
};

/// A branch's name can hold slashes, so only the repository can tell where "main/paper" ends.
Revision locateRevision(git_repository* repository, const QString& revision);
/// With a valid `asOf`, a branch is taken as it stood on that day. Throws bad input if the clone lacks the revision.
git::Handle<git_commit> findCommit(git_repository* repository, const GitAddress& address, QDate asOf);

} // namespace rw
