#pragma once

#include "core/plan/plan_input.h"
#include "core/tools/tensorflow_build/build_facts.h"
#include "core/tools/tensorflow_build/build_request.h"

namespace rw {

struct CudaChoice {
    CudaInstall install;
    QList<Version> capabilities;
    Specifier gcc; ///< What its nvcc accepts.
    QList<Message> refusals;

    QString capabilitiesText() const;
};

/// The newest of the machine's toolkits with which the release compiles for its GPUs, or else the one with least
/// against it. Pure.
CudaChoice chooseCuda(const PlanInput& input, const Version& release, const BuildFacts& facts,
                      const BuildRequest& request, const LocalTools& tools);

} // namespace rw
