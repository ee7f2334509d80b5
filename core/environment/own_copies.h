#pragma once

#include "core/environment/prefix.h"

#include <QFileInfo>

namespace rw {

/// Whether a file is large and not text, so that environments may share it: nobody opens such a file in an editor.
bool isLargeBinary(const QFileInfo& file);

/// Installers link each file to the download cache, where an edit would reach every other environment. This gives the
/// prefix its own copy of all but the large binaries. Slow.
void makeOwnCopies(const Prefix& prefix);

} // namespace rw
