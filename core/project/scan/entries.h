#pragma once

#include "core/model/entry.h"
#include "core/project/scan/file_tree.h"
#include "core/project/scan/import_graph.h"

namespace rw {

struct Entries {
    QList<Entry> ranked;   ///< The likeliest training command first.
    QString readmeCommand; ///< The best of a README's, as a line of shell for the project's top folder.
    /// What only side folders import: code outside the main script's folder that it never reaches.
    QSet<QString> sidePackages;
    QSet<QString> mainFiles; ///< The first entry's script, and what it imports.
    /// The packages that this script cannot start without. If there is no entry, those of any file in the top folder.
    QSet<QString> essentialPackages;
};

/// Finds the ways to start a project, and runs none of them.
Entries findEntries(const QString& project, const QList<ProjectFile>& files, const ImportGraph& graph);

} // namespace rw
