#pragma once

#include "core/model/network_settings.h"
#include "core/model/saved_files.h"
#include "core/tools/tensorflow_build/build_plan.h"

namespace rw {

/// The whole build as a bash script that needs only micromamba. It holds the git mirrors of `mirrors`, without
/// their passwords, and nothing else of them.
QByteArray buildScript(const BuildPlan& plan, const NetworkSettings& mirrors = {});
/// Throws Infeasible for a plan that was refused.
Written saveBuildScript(const QString& path, const BuildPlan& plan, const NetworkSettings& mirrors);

} // namespace rw
