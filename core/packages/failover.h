#pragma once

#include "core/model/lock.h"
#include "core/model/operation.h"
#include "core/model/spec.h"

namespace rw {

/// Work that downloads and can be run again. It takes the sources in use from its operation.
using Attempt = std::function<QCoro::Task<>()>;

/// What an attempt downloads for.
struct Downloads {
    Spec spec;
    QString prefix;
    std::function<Lock()> lock; ///< What is being installed. An attempt that only resolves has none.
};

/// Runs `attempt`, and again from the next source that the user allows whenever one lets it down.
/// What was downloaded is kept. The last failure is thrown, with what the source did wrong.
QCoro::Task<> withFailover(Attempt attempt, Downloads downloads, Operation* operation);

} // namespace rw
