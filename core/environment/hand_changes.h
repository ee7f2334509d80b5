#pragma once

#include "core/environment/environment.h"
#include "core/environment/installed_packages.h"

namespace rw {

/// How the packages in an environment differ from its lock.
struct HandChanges {
    QList<InstalledPackage> added;
    QList<InstalledPackage> moved; ///< To another version.
    QStringList removed;
    bool touchesConda = false;
    QStringList difference; ///< The same, one line a package.
};

HandChanges handChanges(const Environment& environment, const Contents& locked, const InstalledPackages& installed);

/// "numpy 1.24.4 → 1.23.5", "+ tqdm 4.36.1" and "- six 1.16.0", from two sets of versions by name.
QStringList versionDifference(QMap<QString, QString> before, const QMap<QString, QString>& after);
/// By name, with " (conda)" after those of conda.
QMap<QString, QString> versionsIn(const Lock& lock);

/// A package's file that is no longer as it was installed.
struct HandEdit {
    QString path; ///< Below the prefix.
    QByteArray originalSha256;
    QString inDownload;
    std::optional<InstalledPackage> package; ///< Absent for a file of Python itself, or of another conda package.
};

/// Without the files that the wizard's patches account for. Slow.
QList<HandEdit> handEdits(const Environment& environment, const QList<Patch>& patches,
                          const InstalledPackages& installed);
QStringList pathsOf(const QList<HandEdit>& edits);

/// Where these edited files are kept, among the user's data. Empty if there are none.
QString editsFolder(const Prefix& prefix, const QList<HandEdit>& edits);
/// Copies them there, and returns that folder.
QString setEditsAside(const Prefix& prefix, const QList<HandEdit>& edits);

} // namespace rw
