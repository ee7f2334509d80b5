#pragma once

#include "core/project/scan/declarations.h"
#include "core/project/scan/file_tree.h"

namespace rw {

/// Reads one file by its kind.
Declarations readDeclarations(const ProjectFile& file, QString text);

/// Reads the files that state the project's own needs, the main one first. It skips those of old or borrowed code,
/// those for development tools, and one for the CPU beside one for the GPU. Its warnings name those
/// that it skips.
Declarations readDependencyFiles(const QString& folder, const QList<ProjectFile>& files);

/// A folder with code and a list of packages of its own.
struct ProjectPart {
    QString folder;
    QList<Claim> claims;
    qint64 codeFiles = 0;
};

/// The projects in a repository that has no list of its own, the largest first. Empty if there are not several.
QList<ProjectPart> separateProjects(const QString& folder, const QList<ProjectFile>& files);

} // namespace rw
