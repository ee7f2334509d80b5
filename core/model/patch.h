#pragma once

#include "core/base/fields.h"

namespace rw {

/// A change to one file of an installed package.
struct Patch {
    QString id;
    Message reason;
    Requirement appliesTo; ///< The package, and the versions of it that the patch is for.
    QString file;          ///< Below site-packages, or "bin/NAME" for a script.
    QString find;
    QString replace;
    /// The fault shows only with these versions of another package, so a pin can stand in for the patch.
    std::optional<Requirement> neededWith;

    QString pathInPrefix(const Version& python) const;

    /// The ids of the patches that were made from a student's own edits begin with this.
    static constexpr QLatin1StringView byHand{"by-hand-"};
};

Json toJson(const Patch& patch);
template <>
Patch fromJson<Patch>(const Field& field);

/// The patch as a diff, from its own text, for when the file is not there yet.
QString previewPatch(const Patch& patch);

} // namespace rw
