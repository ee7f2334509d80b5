#pragma once

#include "core/model/operation.h"
#include "core/project/fetch/limits.h"

namespace rw {

bool hasArchiveName(const QString& path);

/// Unpacks a ZIP or tar archive into the empty `folder`, keeping its dates. Throws bad input for one that is damaged,
/// beyond the limits, or has an entry that points outside. Returns a warning for each link or device left out,
/// and one if the names are not UTF-8.
QList<Message> unpackArchive(const QString& path, const QString& folder, Operation* operation,
                             const Limits& limits = {});

} // namespace rw
