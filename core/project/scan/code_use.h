#pragma once

#include "core/knowledge/libraries.h"
#include "core/project/scan/declarations.h"
#include "core/project/scan/file_tree.h"
#include "core/project/scan/import_graph.h"

namespace rw {

/// How often the code does something, and the first few places.
struct Sightings {
    qint64 files = 0;
    qint64 lazyFiles = 0; ///< Of those, the ones that import it only inside a function or a branch.
    QList<Citation> places;

    void add(const Citation& place);
};

struct PackageUse : Sightings {
    const Library* library = nullptr; ///< Null if the tables do not know the module.
    QString module;
    qint64 weight = 0; ///< As `files`, but notebooks and set-aside code count for less.
    bool required = false;
};

/// What the Python files and notebooks of a project use, in sum.
struct CodeUse {
    qint64 files = 0;
    /// Everything imported that is neither local nor standard in every Python; by package, else by module.
    QMap<QString, PackageUse> packages;
    QMap<QString, Sightings> symbols;  ///< By the name in the table of symbols.
    QMap<QString, Sightings> dialects; ///< By the range of Pythons that accept it.
    Declarations declarations;         ///< Version checks in the code, and commands in notebooks.
    OwnCode own;
    ImportGraph graph;
    QStringList extensionFolders; ///< Each has a setup.py that compiles something.
    QList<Citation> cudaBuilds;
    QDate newestFile;
};

CodeUse readCode(const QString& folder, const QList<ProjectFile>& files, Operation* operation);

} // namespace rw
