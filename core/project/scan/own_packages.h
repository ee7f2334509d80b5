#pragma once

#include "core/project/scan/declarations.h"

namespace rw {

/// The path from the top of the project in `folder` to what `file` names, which may start at that file's folder or at
/// the top, or be a file: address. Empty if it is missing or leads outside.
QString pathInProject(const QString& folder, const QString& file, const QString& written);
Message outsideWarning(const QString& file, const QString& written);

/// Looks for the folders and wheels that `declared` installs. Afterwards each local install has one folder, relative to
/// the project, and the claims say which packages are the project's own or come from a clone.
void locateOwnPackages(const QString& folder, Declarations& declared);

} // namespace rw
