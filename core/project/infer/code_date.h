#pragma once

#include "core/project/infer/package_evidence.h"

namespace rw {

struct CodeDate {
    QDate date; ///< Invalid if nothing tells.
    Message reason;
};

/// From the history; without it, from the pins, the paper's year, the API in use and the files' own dates.
CodeDate dateCode(const PackageEvidence& evidence);

/// The last day on which the newest release of `package` was still in `range`. Invalid if it still is.
QDate lastDayOf(const QString& package, const Specifier& range);

} // namespace rw
