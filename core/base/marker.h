#pragma once

#include "core/base/version.h"

#include <QStringList>

namespace rw {

/// Judges a PEP 508 marker as pip would on CPython for x86-64 Linux. A series such as 3.7 stands for its last release.
/// The marker is one that Requirement::parse() has accepted, or empty.
bool markerHolds(const QString& marker, const Version& python, const QString& extra = {});

} // namespace rw
