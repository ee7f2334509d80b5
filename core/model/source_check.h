#pragma once

#include "core/model/fact.h"
#include "core/model/network_settings.h"

namespace rw {

/// How far to go. The speeds are measured only if the proxy works.
enum class SourceCheck { Nothing, Proxy, Speed };
template <>
inline constexpr std::array enumNames<SourceCheck>{"nothing", "proxy", "speed"};

struct Measurement {
    Service service = Service::Pip;
    Source source;
    QString address; ///< Also where the source leaves it to a tool. Empty if that is not known.
    Status status = Status::Skipped;
    Message problem;
    qint64 bytesPerSecond = 0;
    bool givesUploadTimes = false; ///< Without them, pip packages cannot be chosen as of a date.
};
RW_FIELDS(Measurement, service, source, address, status, problem, bytes_per_second, gives_upload_times)

struct SourceReport {
    QList<Fact> inForce; ///< What the settings come to with the user's own pip and conda settings, masked.
    /// One for each proxy that an install would go through, or one that says there is none.
    QList<Fact> proxies;
    QList<Measurement> measurements; ///< Each service's best first.

    bool proxyWorks() const;
    QList<Fact> speeds(Service service) const;
    /// Gives each service its two best sources, then the user's own settings; Hugging Face gets its best alone.
    /// One with none that answered stays as it is.
    void preferFastest(NetworkSettings& settings) const;
};
RW_FIELDS(SourceReport, in_force, proxies, measurements)

} // namespace rw
