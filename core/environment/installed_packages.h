#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Whether every locked conda package is in the prefix. Records that a kill cut short are removed, so that
/// micromamba links those packages again.
bool settleCondaPackages(const Environment& environment, const Lock& lock);

/// Whether every locked pip package is in the prefix with all its files. The metadata of an incomplete one is
/// removed, since an installer that saw it would skip the package.
bool settlePipPackages(const QString& sitePackages, const Lock& lock);

/// Whether an installed package always requires one of `names`.
bool anyPackageRequires(const QString& sitePackages, const QStringList& names);

} // namespace rw
