#pragma once

#include "core/base/json.h"

namespace rw {

/// Writes `contents` with its secrets masked. The real texts go, in the same order, into a private file beside it.
void writeMasked(const QString& path, const Json& contents);
/// Reads the `bytes` of such a file. For anyone but the owner, the secrets stay masked.
Field readUnmasked(const QByteArray& bytes, const QString& path);

} // namespace rw
