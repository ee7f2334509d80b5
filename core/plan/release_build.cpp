#include "core/plan/release_build.h"

namespace rw {

QList<ReleaseBuild> buildsOf(const Framework& framework, const Release& release) {
    QList<ReleaseBuild> candidates;
    for (const Build& build : framework.builds) {
        const auto sameSlot = [&](const ReleaseBuild& other) {
            return other.build->variant == build.variant && other.build->arch == build.arch;
        };
        if (build.releases.admits(release.version) && std::ranges::none_of(candidates, sameSlot)) {
            candidates.append({&framework, &release, &build, release.version});
        }
    }
    return candidates;
}

Version choosePython(const ReleaseBuild& candidate, const Specifier& wanted, bool mayChange) {
    const auto meets = [&](const Version& series) { return admitsSeries(wanted, series); };
    QList<Version> usable = candidate.pythons();
    if (std::ranges::any_of(usable, meets) || !mayChange) {
        usable.removeIf(std::not_fn(meets));
        if (usable.contains(candidate.release->preferredPython)) {
            return candidate.release->preferredPython;
        }
        return usable.isEmpty() ? Version() : *std::ranges::max_element(usable);
    }
    const Version near =
        wanted.floor().isNull() ? Version(wanted.admits(Version("3.0")) ? "3.0" : "2.7") : wanted.floor();
    usable.removeIf([&](const Version& python) { return python.part(0) != near.part(0); });
    const auto distance = [&](const Version& python) { return std::abs(python.part(1) - near.part(1)); };
    return usable.isEmpty() ? Version() : *std::ranges::min_element(usable, {}, distance);
}

} // namespace rw
