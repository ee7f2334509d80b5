#pragma once

#include "core/knowledge/catalog.h"
#include "core/model/needs.h"

namespace rw {

/// One build of one release. It points into the catalog.
struct ReleaseBuild {
    const Framework* framework = nullptr;
    const Release* release = nullptr;
    const Build* build = nullptr;
    /// The release's own version, or one newer than the catalog that borrows the release's facts.
    Version version;

    bool isExtrapolated() const { return version != release->version; }
    const QList<Version>& pythons() const { return build->pythons.isEmpty() ? release->pythons : build->pythons; }
    /// "PyTorch 1.7.1"
    QString title() const { return framework->title + ' ' + version.text(); }
};

/// The builds of `release`, for any CPU. Of two rows for one variant the earlier, which is the user's, counts.
QList<ReleaseBuild> buildsOf(const Framework& framework, const Release& release);

/// The Python to use: `wanted` if the build has it, else the release's usual one. Null if there is none.
/// With `mayChange`, any Python of the same major version will do when `wanted` cannot be had.
Version choosePython(const ReleaseBuild& candidate, const Specifier& wanted, bool mayChange);

} // namespace rw
