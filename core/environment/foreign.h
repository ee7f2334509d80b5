#pragma once

#include "core/environment/environment.h"
#include "core/knowledge/catalog.h"

namespace rw {

// Conda environments and venvs that the wizard did not make. Nothing here writes or runs anything.

/// Those that conda lists, that are active, or that lie in the usual places below the home folder.
QList<Environment> findForeignEnvironments();

/// What it holds, as a request for a working copy. The versions give way where they do not fit together.
Request requestOfForeign(const Environment& environment, const Overrides& overrides, const Catalog& catalog);

/// What it holds exactly, for checks and exports. The lock has no hashes.
Contents contentsOfForeign(const Environment& environment, const Catalog& catalog, const Target& target);

} // namespace rw
