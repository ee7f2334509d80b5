#pragma once

#include "core/project/scan/file_tree.h"

#include <QHash>

namespace rw {

/// Which imports a project satisfies by itself.
class LocalModules {
public:
    explicit LocalModules(const QList<ProjectFile>& files);

    /// The folder in which `importer` finds this top-level module; nothing if it is not the project's.
    /// Old code edits sys.path freely, so any folder will do, unless a well-known package has the same name.
    std::optional<QString> find(const QString& module, const QString& importer, bool isWellKnown) const;
    QStringList names() const;

private:
    struct Place {
        QString folder;
        bool isFolder = false;
    };

    QHash<QString, QList<Place>> m_places; ///< Shallowest first.
    QSet<QString> m_paths;                 ///< Of every module, without its suffix.
    QSet<QString> m_packages;              ///< Folders with an __init__.py.
};

} // namespace rw
