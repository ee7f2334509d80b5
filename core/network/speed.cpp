#include "core/network/speed.h"

#include "core/base/text.h"
#include "core/network/reach.h"
#include "core/network/source_address.h"

#include <QUrl>

#include <map>

namespace rw {
namespace {

/// Something large that every such source has, and then something that shows a partial one to be there at all.
QStringList samplePaths(Service service) {
    switch (service) {
    case Service::Pip:
        return {"/numpy/", "/"};
    case Service::Conda:
        return {"/noarch/repodata.json.zst", "/noarch/repodata.json"};
    case Service::Torch:
        return {"/cpu/torch/", "/"};
    case Service::HuggingFace:
        break;
    }
    return {"/openai-community/gpt2/resolve/main/vocab.json", "/"};
}

bool isKnownMirror(Service service, const QString& address) {
    return std::ranges::any_of(mirrors(), [&](const Mirror& mirror) {
        return QUrl(mirror.addresses.value(service)).host() == QUrl(address).host();
    });
}

bool mayContact(const Measurement& target) {
    const bool isRegistry = (target.service == Service::Pip || target.service == Service::Conda) &&
                            target.source.address.isEmpty() && !isKnownMirror(target.service, target.address);
    return isRegistry || Reach::fromEnvironment().allows(target.address);
}

Measurement unmeasured(Service service, const Source& source, const QString& address) {
    return {service, source, address.endsWith('/') ? address.chopped(1) : address};
}

QCoro::Task<Measurement> measure(Measurement target, NetworkSettings settings, SampleLimits limits, Runner* runner) {
    if (!target.address.startsWith("http")) {
        target.problem = Message::tr("Not measured: the installer chooses the address itself.");
        co_return target;
    }
    if (!mayContact(target)) {
        target.problem = Message::tr("Not contacted, because REPRO_WIZARD_REGISTRIES_ONLY is set.");
        co_return target;
    }
    const QStringList paths = samplePaths(target.service);
    for (const QString& path : paths) {
        const Sample sample = co_await fetchSample(target.address + path, settings, limits, runner);
        target.status = sample.status;
        target.problem = sample.problem;
        target.bytesPerSecond = sample.body.size() * 1000 / std::max<qint64>(1, sample.milliseconds);
        target.givesUploadTimes = target.service == Service::Pip && sample.body.contains("upload-time");
        if (sample.httpStatus != 404) {
            break;
        }
    }
    co_return target;
}

/// Sources with one address share one measurement, rather than the line.
QCoro::Task<QList<Measurement>> measureSideBySide(Service service, NetworkSettings settings, Runner* runner) {
    QList<Measurement> targets;
    const QList<Source> sources = Source::offered(service) + settings.choices(service);
    for (const Source& source : sources) {
        if (std::ranges::count(targets, source, &Measurement::source) == 0) {
            const QString address = co_await findAddress(service, source);
            targets.append(unmeasured(service, source, address));
        }
    }
    runner->throwIfCancelled();
    const SampleLimits limits{megabyte, std::chrono::seconds(5)};
    std::map<QString, QCoro::Task<Measurement>> running;
    for (const Measurement& target : std::as_const(targets)) {
        if (!running.contains(target.address)) {
            running.emplace(target.address, measure(target, settings, limits, runner));
        }
    }
    QMap<QString, Measurement> found;
    for (auto& [address, task] : running) {
        const Measurement measurement = co_await task;
        found.insert(address, measurement);
    }
    runner->throwIfCancelled();
    for (Measurement& target : targets) {
        const Source source = target.source;
        target = found[target.address];
        target.source = source;
    }
    co_return targets;
}

} // namespace

Message Measurement::summary() const {
    if (status != Status::Good) {
        return problem;
    }
    Message speed = Message::tr("%1 MB/s").arg(QString::number(static_cast<double>(bytesPerSecond) / megabyte, 'f', 2));
    if (service != Service::Pip) {
        return speed;
    }
    return (givesUploadTimes ? Message::tr("%1, with upload times")
                             : Message::tr("%1, without upload times, so it cannot go back to the code's date"))
        .arg(speed);
}

QCoro::Task<Measurement> probeSource(Service service, Source source, NetworkSettings settings, SampleLimits limits,
                                     Runner* runner) {
    co_return co_await measure(unmeasured(service, source, addressOf(service, source)), settings, limits, runner);
}

QCoro::Task<QList<Measurement>> measureSources(NetworkSettings settings, Runner* runner) {
    QList<Measurement> measurements;
    for (const Service service : allServices) {
        measurements += co_await measureSideBySide(service, settings, runner);
    }
    std::ranges::stable_sort(measurements, {}, [](const Measurement& each) {
        const bool isGood = each.status == Status::Good;
        return std::tuple(each.service, each.status, !each.givesUploadTimes, isGood ? -each.bytesPerSecond : 0);
    });
    co_return measurements;
}

void preferFastest(NetworkSettings& settings, const QList<Measurement>& measurements) {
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
