#pragma once

#include "core/model/operation.h"
#include "core/project/fetch/git_address.h"

#include <QDate>

namespace rw {

struct Clone {
    QString commit;
    QList<Message> warnings;
    QString path; ///< What followed the revision in an address from a browser.
};

/// Clones into a new `folder`, with submodules. With a valid `asOf`, a branch is taken as it stood on that day.
/// A submodule that cannot be had gives a warning.
Clone cloneRepository(const GitAddress& address, const QString& folder, QDate asOf, Operation* operation);

/// Brings a clone of ours up to date unless the user has edited it, and fetches the submodules that it lacks. If the
/// server cannot be reached, it stays as it is, with a warning.
Clone refreshClone(const GitAddress& address, const QString& folder, Operation* operation);

} // namespace rw
