#pragma once

#include "core/model/source_check.h"
#include "core/network/sample.h"

namespace rw {

/// Whether a source answers like one of its kind. Its status is Skipped if only the tool knows its address.
QCoro::Task<Measurement> probeSource(Service service, Source source, NetworkSettings settings, SampleLimits limits,
                                     Operation* operation);

/// Measures the official sources, the known mirrors and the sources in `settings` side by side. Each service's best
/// comes first.
QCoro::Task<QList<Measurement>> measureSources(NetworkSettings settings, Operation* operation);

} // namespace rw
