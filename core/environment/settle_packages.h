#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Whether every locked conda package is in the prefix with its files. The record of an incomplete one is removed, so
/// that micromamba links that package again.
bool settleCondaPackages(const Environment& environment, const Lock& lock);

/// Whether every locked pip package is in the prefix with all its files. The metadata of an incomplete one is
/// removed, since an installer that saw it would skip the package.
bool settlePipPackages(const QString& sitePackages, const Lock& lock);

} // namespace rw
