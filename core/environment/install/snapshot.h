#pragma once

#include <QStringList>

namespace rw {

/// Folders as they were, to go back to. Installers replace files rather than write into them, so hard links keep the
/// old contents at almost no cost. All of it is slow.
struct Snapshot {
    QString store;
    QStringList folders;

    /// Throws if the copy cannot be made.
    void take() const;
    /// Puts the folders back, and discards the rest. If that fails, it throws and nothing is deleted.
    void restore() const;
    void discard() const;
};

} // namespace rw
