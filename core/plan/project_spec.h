#pragma once

#include "core/plan/judged_build.h"

namespace rw {

/// Whether a package is installed after the framework, or comes from somewhere else than the index.
bool isAddition(const PackageNeed& package);
/// Whether the project, or a package that it needs, has CUDA code to compile.
bool compilesCuda(const Needs& needs);
/// From conda-forge, or because the machine has that toolkit.
bool canHaveNvcc(const Version& cuda, const Machine& machine);

Message unreachableSource(const Addition& addition);

/// Adds what only a project has to a spec: the cut-off date, what may be loosened, system libraries, later
/// installs and compilers. `judged` is null without a framework. What cannot be supplied adds to `remarks`.
void addProjectParts(const PlanInput& input, const JudgedBuild* judged, bool exact, Spec& spec,
                     QList<Message>& remarks);

} // namespace rw
