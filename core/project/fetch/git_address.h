#pragma once

#include <QString>

#include <optional>

namespace rw {

struct GitAddress {
    QString url;
    /// A branch, tag or commit; empty for the default branch. From a browser, a path in the repository may follow it.
    QString revision;
    QString subdirectory; ///< Where the package is, as pip's "#subdirectory=" says.

    /// Reads "https://host/a/b", pip's "git+URL@REV", a browser's ".../tree/REV", and "git@host:a/b.git".
    /// SSH and git:// addresses of public hosts become https. Nothing if it is no address.
    static std::optional<GitAddress> parse(const QString& text);
    /// "b" for "https://host/a/b.git".
    QString name() const;
    QString forPip() const;
};

} // namespace rw
