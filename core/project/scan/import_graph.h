#pragma once

#include "core/project/scan/python_source.h"

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

namespace rw {

/// What one file of code does, as far as starting the project goes.
struct FileRole {
    QStringList modules;  ///< The project's own that it imports, as paths without a suffix.
    QStringList packages; ///< The others, as CodeUse names them.
    int mainLine = 0;     ///< Of its main block.
    bool worksOnImport = false;
    bool trains = false; ///< It calls an optimizer, a backward pass or the like.
    QList<WatchedName> names;
    /// Those of its modules and packages that it imports in any case, and as soon as it is loaded.
    QStringList certain;
};

/// Which of a project's files import which.
struct ImportGraph {
    QMap<QString, FileRole> files;

    /// `file`, and the files that it imports directly or through others. With `wholePackages`, importing a part of a
    /// package counts as importing all of it, since its parts may import each other in ways that are not followed.
    QSet<QString> reachedFrom(const QString& file, bool wholePackages) const;
    bool trains(const QString& file) const;
    /// The packages without which `file` cannot even be loaded.
    QSet<QString> essentialTo(const QString& file) const;
};

} // namespace rw
