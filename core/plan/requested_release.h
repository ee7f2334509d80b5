#pragma once

#include "core/model/plan.h"
#include "core/plan/judged_build.h"

namespace rw {

struct RequestedRelease {
    Version version;
    /// The catalog's row for it, or the last one before a version that is newer than the catalog. Else null.
    const Release* release = nullptr;
};

/// The release that the needs mean. Of a range, that is the newest of those that do best on the target.
RequestedRelease findRequestedRelease(const PlanInput& input, const Framework& framework);

/// The verdict on that release, from its GPU builds, best first.
RequestedVerdict judgeRequested(const PlanInput& input, const Framework& framework, const RequestedRelease& requested,
                                const QList<JudgedBuild>& builds);

/// The other releases on the same side of every API break, nearest first.
QList<const Release*> releasesWithSameApi(const Framework& framework, const Version& version, const Specifier& accepts);

/// The catalog's build that `spec` installs, judged for `device`. Nothing if the catalog does not know it.
std::optional<JudgedBuild> buildOf(const PlanInput& input, const Spec& spec, Device device);

} // namespace rw
