#pragma once

#include "core/model/network_settings.h"

#include <QFile>
#include <QLockFile>

namespace rw {

/// Locks a TensorFlow source folder for one build. The mirror patch is undone by the destructor or, after a kill, by
/// the next build.
class SourceTree {
public:
    /// Throws bad input unless the folder holds the source of `release` and no other build is using it.
    SourceTree(QString folder, const Version& release);
    ~SourceTree();
    Q_DISABLE_COPY_MOVE(SourceTree)

    const QString& folder() const { return m_folder; }
    /// Returns how many files were changed. If a mirror has a password, the folder is private until the patch is
    /// undone.
    qsizetype patchAddresses(const NetworkSettings& settings) const;

    /// Whether the last configure here was for this build, and what it wrote is still as it was.
    bool isConfiguredFor(const QString& build) const;
    /// An empty `build` marks it as not configured.
    void markConfiguredFor(const QString& build) const;

    /// Undoes every patch that a killed build has left. Returns the files.
    static QStringList undoLeftPatches();

private:
    QByteArray stampFor(const QString& build) const;

    QString m_folder;
    QString m_state;
    QLockFile m_lock;
    QFile::Permissions m_permissions = QFile::permissions(m_folder);
};

/// Throws bad input for a path that TensorFlow's build scripts would split or expand.
void requirePlainPath(const QString& path);

} // namespace rw
