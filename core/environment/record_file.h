#pragma once

#include "core/model/record.h"

namespace rw {

/// The contents of record.json. The request is stored without the evidence that only the pages show.
Json recordJson(const Record& record, const QString& prefix);

/// A record of version 0.1.0 has no request, and gets one here. No other code knows the difference.
Record readRecord(const Field& file);

} // namespace rw
