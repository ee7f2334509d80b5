#pragma once

#include "core/project/infer/framework_choice.h"

namespace rw {

struct PythonChoice {
    QList<Version> candidates; ///< Series, oldest first. Never empty.
    Grounds grounds;
};

/// The Pythons that the code's syntax, idioms and standard modules allow.
PythonChoice pythonsForCode(PackageEvidence& evidence, QDate date);

/// Those that the project's files allow, by the most trusted first.
QList<Version> statedPythons(const PackageEvidence& evidence);
/// The nearest of `offered` to the code's own Python. Code for Python 2 leaves it only if it must.
Version nearestPython(const QList<Version>& offered, const Version& own);

/// Narrows them to one: by the frameworks' builds, by what the project says, and by the wheels that its pins have.
PythonChoice settlePython(PackageEvidence& evidence, PythonChoice choice, const QList<ReleaseChoice>& frameworks,
                          QDate date);

} // namespace rw
