#pragma once

#include "core/knowledge/catalog.h"
#include "core/model/needs.h"

namespace rw {

/// From requirements in pip's syntax. "python==3.6" chooses the interpreter.
Needs needsFromRequirements(const QList<Requirement>& requirements, const Catalog& catalog);

} // namespace rw
