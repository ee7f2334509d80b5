#pragma once

#include "core/environment/environment.h"
#include "core/model/operation.h"
#include "core/system/machine/system.h"
#include "core/tools/tensorflow_build/build_plan.h"

namespace rw {

/// Where the tools and Bazel's output go. It can be deleted once the wheel is installed.
QString buildFolder(const BuildPlan& plan);

/// Builds the wheel, installs it into the environment and verifies that. Run again, it resumes.
QCoro::Task<Verification> buildFromSource(BuildPlan plan, Environment environment, System system, Operation* operation);

} // namespace rw
