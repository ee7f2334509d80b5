#pragma once

#include "core/knowledge/catalog.h"
#include "core/model/diagnosis.h"
#include "core/model/lock.h"
#include "core/model/request.h"

namespace rw {

/// The finding's remedy as a change to the request of an environment that has this spec and lock.
/// Throws if the wizard cannot make it.
Amendment amendmentFor(const Finding& finding, const Spec& spec, const Lock& lock, const Catalog& catalog);

} // namespace rw
