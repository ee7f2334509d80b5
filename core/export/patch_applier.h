#pragma once

#include "core/export/export_input.h"
#include "core/model/saved_files.h"

namespace rw {

/// Those of the spec's patches that are for the locked versions.
QList<Patch> lockedPatches(const ExportInput& input);

/// A program for Python 2.7 and later that patches its own environment, adds the layer to it, and edits the project
/// that it is run in. Empty if there is nothing of that to do.
QString patchApplier(const QList<Patch>& patches, const Spec& spec = {});

/// Lines for a comment, on how a script's environment gets the project's edits made.
QStringList projectEditNotes(const ExportInput& input);

/// Adds that program as a file beside `mainFile`, and returns comment lines on how to run it. Neither without patches.
QStringList addPatchApplier(const ExportInput& input, const QString& mainFile, Export& beside);

} // namespace rw
