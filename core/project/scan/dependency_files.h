#pragma once

#include "core/project/scan/declarations.h"
#include "core/project/scan/file_tree.h"

namespace rw {

/// Reads one file by its kind.
Declarations readDeclarations(const ProjectFile& file, QString text);

/// Reads the files that state the project's own needs, the main one first. It skips those of old or borrowed code,
/// those for development tools, and one for the CPU beside one for the GPU. Folders in `localInstalls` are relative to
/// the project.
Declarations readDependencyFiles(const QString& folder, const QList<ProjectFile>& files);

} // namespace rw
