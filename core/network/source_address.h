#pragma once

#include "core/network/mirrors.h"
#include "core/process/runner.h"

namespace rw {

/// Where `source` downloads from. The program holds no address of a package registry, so it asks uv and micromamba,
/// which answer without any network. Empty if they do not tell.
QCoro::Task<QString> findAddress(Service service, Source source);

} // namespace rw
