#pragma once

#include "core/project/fetch/limits.h"

namespace rw {

/// A project's file as text. Throws bad input if it is unreadable, binary or too large.
QString readProjectText(const QString& folder, const QString& path, qint64 limit = Limits().fileBytes);

/// With "\n" for every kind of line end.
QString withPlainLineEnds(QString text);

} // namespace rw
