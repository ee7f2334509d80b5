#pragma once

#include "core/export/export_input.h"
#include "core/model/operation.h"

namespace rw {

/// Writes every package of an installed environment into one archive at `path`. What has no wheel is built now, so
/// that the other machine needs no compiler. Ready-made wheels are chosen for `glibc`, unless that is null.
QCoro::Task<> exportPack(ExportInput input, QString path, Version glibc, Operation* operation);

} // namespace rw
