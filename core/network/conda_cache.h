#pragma once

#include "core/model/mirrors.h"

namespace rw {

/// micromamba's package folder for this source. Each has its own, because a cached package list keeps the address
/// that it came from, and micromamba would go on downloading from there.
QString condaCacheFor(const Source& source);

/// Lets `source` use the archives that the others delivered. micromamba checks each against its hash first.
void shareCondaArchivesWith(const Source& source);

} // namespace rw
