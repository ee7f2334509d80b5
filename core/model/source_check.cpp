#include "core/model/source_check.h"

#include "core/base/text.h"

namespace rw {
namespace {

Message summaryOf(const Measurement& measured) {
    if (measured.status != Status::Good) {
        return measured.problem;
    }
    const double megabytes = static_cast<double>(measured.bytesPerSecond) / megabyte;
    Message speed = Message::tr("%1 MB/s").arg(QString::number(megabytes, 'f', 2));
    if (measured.service != Service::Pip) {
        return speed;
    }
    return (measured.givesUploadTimes
                ? Message::tr("%1, with upload times")
                : Message::tr("%1, without upload times, so it cannot go back to the code's date"))
        .arg(speed);
}

} // namespace

bool SourceReport::proxyWorks() const {
    return std::ranges::count(proxies, Status::Bad, &Fact::status) == 0;
}

QList<Fact> SourceReport::speeds(Service service) const {
    QList<Fact> facts;
    for (const Measurement& each : measurements) {
        if (each.service == service) {
            facts.append({each.source.title, summaryOf(each), each.status});
        }
    }
    return facts;
}

void SourceReport::preferFastest(NetworkSettings& settings) const {
    for (const Service service : allServices) {
        // A project's code takes one endpoint, so there is nothing to fall back on.
        const bool takesOne = service == Service::HuggingFace;
        QList<Source> best;
        QStringList addresses;
        for (const Measurement& each : measurements) {
            if (each.service == service && each.status == Status::Good && best.size() < (takesOne ? 1 : 2) &&
                !addresses.contains(each.address)) {
                best.append(each.source);
                addresses.append(each.address);
            }
        }
        if (!best.isEmpty()) {
            settings.sources[service] =
                takesOne || best.contains(Source()) ? best : best + Source::offered(service).first(1);
        }
    }
}

} // namespace rw
