#pragma once

#include "core/base/json.h"
#include "core/model/repair.h"

namespace rw {

/// LOG, which must be the only one of `words`: a file, or "-" for standard input. Throws bad input.
Log logFrom(const QStringList& words);

Json diagnosisJson(const Diagnosis& diagnosis);
QString diagnosisText(const Diagnosis& diagnosis);

} // namespace rw
