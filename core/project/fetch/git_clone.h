#pragma once

#include "core/model/operation.h"

#include <QDate>

namespace rw {

struct GitAddress {
    QString url;
    QString revision; ///< A branch, tag or commit; empty for the default branch.

    /// Reads "https://host/a/b", pip's "git+URL@REV", a browser's ".../tree/REV", and "git@host:a/b.git".
    /// SSH and git:// addresses of public hosts become https. Nothing if it is no address.
    static std::optional<GitAddress> parse(const QString& text);
    /// "b" for "https://host/a/b.git".
    QString name() const;
};

struct Clone {
    QString commit;
    QList<Message> warnings;
};

/// Clones into a new `folder`, with submodules. With a valid `asOf`, a branch is taken as it stood on that day.
/// A submodule that cannot be had gives a warning.
Clone cloneRepository(const GitAddress& address, const QString& folder, QDate asOf, Operation* operation);

} // namespace rw
