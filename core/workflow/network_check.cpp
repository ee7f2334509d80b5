#include "core/workflow/network_check.h"

#include "core/network/proxy.h"
#include "core/network/reach.h"

namespace rw {
namespace {

bool hasChosenSources(const NetworkSettings& settings) {
    return std::ranges::any_of(std::array{Service::Conda, Service::Pip},
                               [&](Service service) { return settings.choices(service) != QList<Source>(1); });
}

/// Returns what to warn of.
QCoro::Task<Message> requireProxy(Proxy proxy, System system, Runner* runner) {
    const ProxyHealth health = co_await checkProxy(proxy, system.wslVersion() == 2, runner);
    if (health.status == Status::Bad) {
        throw ProxyFailure(health.text);
    }
    co_return health.status == Status::Good ? Message() : health.text;
}

/// The last source is left for the tool to try even if it looks dead, since its cache may hold all that is needed.
QCoro::Task<QList<Message>> passOverDeadSources(Service service, NetworkSettings settings, Runner* runner) {
    QList<Message> notices;
    for (const Source& source : settings.choices(service)) {
        if (!Reach::fromEnvironment().allows(source.address)) {
            notices.append(
                Message::tr("%1 was not contacted, because REPRO_WIZARD_REGISTRIES_ONLY is set.").arg(source.title));
        }
    }
    const SampleLimits limits{.time = std::chrono::seconds(std::min(settings.stallSeconds, 10))};
    const QList<Source> sources = settings.remaining(service);
    for (const Source& source : sources) {
        if (sources.size() == 1 && source.address.isEmpty()) {
            break;
        }
        const Measurement found = co_await probeSource(service, source, settings, limits, runner);
        runner->throwIfCancelled();
        if (found.status != Status::Bad) {
            break;
        }
        notices += {sourceFailed(service, source), found.problem};
        if (settings.giveUpSource(service)) {
            notices.append(movingOn(service));
        }
    }
    co_return notices;
}

} // namespace

Message sourceFailed(Service service, const Source& source) {
    return Message::tr("The source of %1 (%2) failed.").arg(serviceTitle(service)).arg(source.title);
}

Message movingOn(Service service) {
    return Message::tr("Moving on to the next (%1).").arg(NetworkSettings::current().remaining(service).first().title);
}

QCoro::Task<QList<Fact>> proxyFacts(NetworkSettings settings, System system, Runner* runner) {
    const QList<Proxy> proxies = proxiesInForce(settings);
    QList<Fact> facts;
    for (const Proxy& proxy : proxies) {
        const ProxyHealth health = co_await checkProxy(proxy, system.wslVersion() == 2, runner);
        facts.append({Message::tr("Proxy"), Message::verbatim(proxy.shown()), health.status, health.text});
    }
    if (facts.isEmpty()) {
        facts.append({Message::tr("Proxy"), Message::tr("No proxy is used.")});
    }
    co_return facts;
}

QList<Fact> speedFacts(const QList<Measurement>& measurements, Service service) {
    QList<Fact> facts;
    for (const Measurement& each : measurements) {
        if (each.service == service) {
            facts.append({each.source.title, each.summary(), each.status});
        }
    }
    return facts;
}

QCoro::Task<QList<Message>> requireProxies(System system, Runner* runner) {
    const QList<Proxy> proxies = proxiesInForce(NetworkSettings::current());
    QList<Message> warnings;
    for (const Proxy& proxy : proxies) {
        warnings.append(co_await requireProxy(proxy, system, runner));
    }
    warnings.removeIf(std::mem_fn(&Message::isEmpty));
    co_return warnings;
}

QCoro::Task<> requireProxyForClone(QString url, System system, Runner* runner) {
    const NetworkSettings settings = NetworkSettings::current();
    const QString route = settings.rewritten(url);
    if (const Proxy proxy = proxyFor(settings, route);
        !proxy.address.isEmpty() && Reach::fromEnvironment().allows(route)) {
        co_await requireProxy(proxy, system, runner);
    }
}

QCoro::Task<QList<Message>> examineNetwork(System system, Runner* runner) {
    const NetworkSettings settings = NetworkSettings::current();
    QList<Message> notices = co_await requireProxies(system, runner);
    notices += co_await passOverDeadSources(Service::Conda, settings, runner);
    notices += co_await passOverDeadSources(Service::Pip, settings, runner);
    co_return notices;
}

QCoro::Task<> checkNetwork(System system, Work* work) {
    NetworkSettings::forgiveSources();
    const NetworkSettings settings = NetworkSettings::current();
    if (proxiesInForce(settings).isEmpty() && !hasChosenSources(settings)) {
        co_return;
    }
    const QList<Step> step{{"network", Message::tr("Check the network")}};
    work->steps.expect(step);
    work->steps.begin("network");
    try {
        const QList<Message> notices = co_await examineNetwork(system, &work->runner);
        work->steps.end(notices.isEmpty() ? Status::Good : Status::Warning, Message::sentences(notices));
    } catch (const Failure& failure) {
        work->steps.end(failure.kind == Failure::Kind::Cancelled ? Status::Skipped : Status::Bad);
        throw;
    }
}

} // namespace rw
