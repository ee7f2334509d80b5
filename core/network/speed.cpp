#include "core/network/speed.h"

#include "core/base/text.h"
#include "core/model/reachable_hosts.h"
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
    return isRegistry || ReachableHosts::fromEnvironment().allows(target.address);
}

Measurement unmeasured(Service service, const Source& source, const QString& address) {
    return {service, source, address.endsWith('/') ? address.chopped(1) : address};
}

QCoro::Task<Measurement> measure(Measurement target, NetworkSettings settings, SampleLimits limits,
                                 Operation* operation) {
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
        const Sample sample = co_await fetchSample(target.address + path, settings, limits, operation);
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
QCoro::Task<QList<Measurement>> measureSideBySide(Service service, NetworkSettings settings, Operation* operation) {
    QList<Measurement> targets;
    const QList<Source> sources = Source::offered(service) + settings.choices(service);
    for (const Source& source : sources) {
        if (std::ranges::count(targets, source, &Measurement::source) == 0) {
            const QString address = co_await findAddress(service, source);
            targets.append(unmeasured(service, source, address));
        }
    }
    operation->throwIfCancelled();
    const SampleLimits limits{megabyte, std::chrono::seconds(5)};
    std::map<QString, QCoro::Task<Measurement>> running;
    for (const Measurement& target : std::as_const(targets)) {
        if (!running.contains(target.address)) {
            running.emplace(target.address, measure(target, settings, limits, operation));
        }
    }
    QMap<QString, Measurement> found;
    for (auto& [address, task] : running) {
        const Measurement measurement = co_await task;
        found.insert(address, measurement);
    }
    operation->throwIfCancelled();
    for (Measurement& target : targets) {
        const Source source = target.source;
        target = found[target.address];
        target.source = source;
    }
    co_return targets;
}

} // namespace

QCoro::Task<Measurement> probeSource(Service service, Source source, NetworkSettings settings, SampleLimits limits,
                                     Operation* operation) {
    co_return co_await measure(unmeasured(service, source, addressOf(service, source)), settings, limits, operation);
}

QCoro::Task<QList<Measurement>> measureSources(NetworkSettings settings, Operation* operation) {
    QList<Measurement> measurements;
    for (const Service service : allServices) {
        measurements += co_await measureSideBySide(service, settings, operation);
    }
    std::ranges::stable_sort(measurements, {}, [](const Measurement& each) {
        const bool isGood = each.status == Status::Good;
        return std::tuple(each.service, each.status, !each.givesUploadTimes, isGood ? -each.bytesPerSecond : 0);
    });
    co_return measurements;
}

} // namespace rw
