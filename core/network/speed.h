#pragma once

#include "core/network/sample.h"

namespace rw {

struct Measurement {
    Service service = Service::Pip;
    Source source;
    QString address; ///< Also where the source leaves it to a tool. Empty if that is not known.
    Status status = Status::Skipped;
    Message problem;
    qint64 bytesPerSecond = 0;
    bool givesUploadTimes = false; ///< Without them, pip packages cannot be chosen as of a date.

    Message summary() const;
};

/// Whether a source answers like one of its kind. Its status is Skipped if only the tool knows its address.
QCoro::Task<Measurement> probeSource(Service service, Source source, NetworkSettings settings, SampleLimits limits,
                                     Runner* runner);

/// Measures the official sources, the known mirrors and the sources in `settings` side by side. Each service's best
/// comes first.
QCoro::Task<QList<Measurement>> measureSources(NetworkSettings settings, Runner* runner);

/// Gives each service its two best sources, then the user's own settings; Hugging Face gets its best alone.
/// One with none that answered stays as it is.
void preferFastest(NetworkSettings& settings, const QList<Measurement>& measurements);

} // namespace rw
