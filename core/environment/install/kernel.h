#pragma once

#include "core/environment/environment.h"
#include "core/knowledge/catalog.h"
#include "core/model/operation.h"

namespace rw {

/// Adds ipykernel to the environment's request, and registers it with the user's Jupyter.
QCoro::Task<> registerKernel(Environment environment, const Catalog* catalog, Operation* operation);

} // namespace rw
