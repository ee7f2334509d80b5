#include "core/tools/tensorflow_build/build_advice.h"

#include "core/base/failure.h"
#include "core/tools/tensorflow_build/build_plan.h"

namespace rw {

Message whyNoWheelFits(const PlanInput& input, const Plan& plan) {
    const auto has = [&](Route route) { return std::ranges::count(plan.options, route, &Option::route) > 0; };
    if (input.needs.framework != "tensorflow" || has(Route::Requested) || has(Route::OtherVariant)) {
        return {};
    }
    if (!has(Route::Cpu)) {
        return Message::tr("No official wheel of this release runs on this machine. Compiling it here can help.");
    }
    // Without a toolkit that could compile for the card, the other options are the better advice.
    if (input.target.gpu() == nullptr) {
        return {};
    }
    try {
        const ReachableHosts reach;
        const BuildPlan build = planBuild({input.catalog, input.needs, input.target, reach}, plan.requested.version, {},
                                          LocalTools::fromProfile(input.target.machine));
        if (build.cuda && build.cuda->refusals.isEmpty()) {
            return Message::
                tr("No official wheel of this release fits this GPU, but it can be compiled with the CUDA %1 on this machine.")
                    .arg(build.cuda->install.version.text());
        }
    } catch (const Failure&) {
        return {};
    }
    return {};
}

} // namespace rw
