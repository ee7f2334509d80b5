#pragma once

#include "core/base/text.h"

namespace rw {

/// Well above what real repositories need. docs/projects.md states them.
struct Limits {
    qint64 entries = 500'000;
    qint64 depth = 40;
    qint64 fileBytes = 8 * megabyte;
    qint64 notebookBytes = 64 * megabyte;
    qint64 unpackedBytes = 8 * gigabyte;
    /// Beyond a gigabyte, an archive may not swell more than this: code and data shrink far less.
    qint64 swelling = 200;
};

} // namespace rw
