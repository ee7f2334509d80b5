#pragma once

#include "core/knowledge/catalog.h"
#include "core/model/request.h"
#include "core/model/spec.h"

namespace rw {

/// A request that plans to `spec` on `target`, for where the real one is not known: a lock carries none, and neither
/// does a record of version 0.1.0. Its needs are the spec without what the catalog adds by itself.
Request requestOfSpec(const Spec& spec, const Catalog& catalog, const Target& target);

} // namespace rw
