#pragma once

#include "core/exports/blueprint.h"

namespace rw {

/// Writes every package of an installed environment into one archive at `path`. What has no wheel is built now, so
/// that the other machine needs no compiler. Ready-made wheels are chosen for `glibc`, unless that is null.
QCoro::Task<> exportPack(Blueprint blueprint, QString path, Version glibc, Runner* runner);

} // namespace rw
