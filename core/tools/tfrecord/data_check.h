#pragma once

#include "core/model/data_report.h"
#include "core/model/operation.h"

namespace rw {

/// Finds the TFRecord files in and below a folder, or takes one file, and checks every record. It only reads.
/// Slow, so call it through inBackground(). Throws bad input if there is nothing to check, and Cancelled.
DataReport checkData(const QString& path, Operation* operation);

} // namespace rw
