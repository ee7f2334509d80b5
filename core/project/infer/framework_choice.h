#pragma once

#include "core/project/infer/package_evidence.h"

namespace rw {

struct ReleaseChoice {
    const Framework* framework = nullptr;
    const Release* release = nullptr; ///< The catalog's row for `version`, or the nearest.
    Version version;
    QString variant;
    Specifier accepts;
    Trust trust = Trust::Badge;
    Grounds grounds;
};

/// The frameworks that the project uses, the main one first. Standalone Keras stands for its backend.
QList<const Framework*> frameworksInUse(const PackageEvidence& evidence);

/// The release that the code was written for, of those that have a build for one of `pythons`.
ReleaseChoice chooseRelease(PackageEvidence& evidence, const Framework& framework, QDate date,
                            const QList<Version>& pythons);

} // namespace rw
