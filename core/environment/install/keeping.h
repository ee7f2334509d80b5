#pragma once

#include "core/environment/install/update.h"
#include "core/knowledge/catalog.h"

namespace rw {

/// How much of what was changed by hand to take in.
struct Keeping {
    bool withHashes = true; ///< They come from the index.
    bool withEdits = true;  ///< The edited files, as patches.
};

/// The update that makes the record and the lock say what is really installed. It touches no package. What cannot be
/// kept is in its notes, and its difference is empty if nothing has been changed.
QCoro::Task<Update> keepingUpdate(Environment environment, Keeping keeping, const Catalog* catalog,
                                  Operation* operation);

/// Gives the hashes to those of the lock's pip packages that have none. One that no source has is left out.
QCoro::Task<Lock> withHashes(Contents contents, QString prefix, Operation* operation);

} // namespace rw
