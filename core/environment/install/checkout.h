#pragma once

#include "core/environment/environment.h"
#include "core/model/operation.h"

namespace rw {

/// Where a git dependency is checked out.
QString checkoutFolder(const Environment& environment, const Addition& addition);

/// Where its package is in there.
QString packageFolder(const Environment& environment, const Addition& addition);
/// Whether the user has neither edited, added nor committed anything there.
bool isUntouchedCheckout(const QString& folder);

/// Clones a git dependency into `folder` as it was on `asOf`, and returns its commit. A checkout that is there already
/// and holds the user's work is used as it is. Slow.
QString provideCheckout(const Addition& addition, const QString& folder, QDate asOf, Operation* operation);

} // namespace rw
