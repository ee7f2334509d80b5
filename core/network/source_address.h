#pragma once

#include "core/model/mirrors.h"
#include "core/system/process/runner.h"

namespace rw {

/// Where `source` downloads from. The program holds no address of a package registry, so it asks uv and micromamba,
/// which answer without any network. Empty if they do not tell.
QCoro::Task<QString> findAddress(Service service, Source source);

/// The source's address, or the one in the user's own settings. Empty where only the tool knows it.
QString addressOf(Service service, const Source& source);

} // namespace rw
