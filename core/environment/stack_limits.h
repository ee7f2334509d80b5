#pragma once

#include "core/environment/installed_packages.h"
#include "core/model/spec.h"

namespace rw {

/// What keeps the stack working, one range a package: the framework's build and its CUDA packages as they are, the
/// ranges that it, the catalog, the code and the repairs ask for, and no second build under another name.
QList<Requirement> stackLimits(const Spec& spec, const InstalledPackages& installed);

} // namespace rw
