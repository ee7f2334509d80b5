#pragma once

#include "core/project/infer/package_evidence.h"

namespace rw {

/// Adds to `needs` every package but the frameworks: those to install, those only suggested, and the versions
/// that a freeze prefers for whatever comes along.
void choosePackages(PackageEvidence& evidence, const Version& python, Needs& needs);

} // namespace rw
