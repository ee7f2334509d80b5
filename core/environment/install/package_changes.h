#pragma once

#include "core/environment/environment.h"
#include "core/knowledge/catalog.h"
#include "core/model/operation.h"
#include "core/model/packages.h"

namespace rw {

/// Adds, drops, keeps or undoes. It shows the difference and asks first. `catalog` must outlive the task.
QCoro::Task<Change> changePackages(Environment environment, PackageChange change, const Catalog* catalog,
                                   Operation* operation);

} // namespace rw
