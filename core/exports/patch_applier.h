#pragma once

#include "core/exports/blueprint.h"
#include "core/exports/export.h"

namespace rw {

/// Those of the stack's patches that are for the locked versions.
QList<Patch> lockedPatches(const Blueprint& blueprint);

/// A program for Python 2.7 and later that applies the patches to its own environment, by the rules of patcher.h.
QString patchApplier(const QList<Patch>& patches);

/// Adds that program as a file beside `mainFile`, and returns comment lines on how to run it. Neither without patches.
QStringList addPatchApplier(const Blueprint& blueprint, const QString& mainFile, Export& beside);

} // namespace rw
