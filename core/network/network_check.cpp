#include "core/network/network_check.h"

#include "core/base/secrets.h"
#include "core/base/wsl.h"
#include "core/model/reachable_hosts.h"
#include "core/network/proxy.h"
#include "core/network/settings_file.h"
#include "core/network/source_address.h"
#include "core/network/speed.h"

namespace rw {
namespace {

bool hasChosenSources(const NetworkSettings& settings) {
    return std::ranges::any_of(std::array{Service::Conda, Service::Pip},
                               [&](Service service) { return settings.choices(service) != QList<Source>(1); });
}

/// Returns what to warn of.
QCoro::Task<Message> requireProxy(Proxy proxy, Operation* operation) {
    const ProxyHealth health = co_await checkProxy(proxy, Wsl().version() == 2, operation);
    if (health.status != Status::Bad) {
        co_return health.status == Status::Good ? Message() : health.text;
    }
    const Question question{Consent::GoWithoutProxy, Message::tr("Go without the proxy this time?"), health.text};
    const bool goesWithout = co_await operation->ask(question);
    if (!goesWithout) {
        const Message way = Message::tr("To go without it, choose \"No proxy\" under Sources, or add --proxy none.");
        throw Failure(Message::sentences({health.text, way}), Failure::Kind::Failed, {}, Culprit::Proxy);
    }
    networkOf(operation).proxy = NetworkSettings::noProxy;
    co_return Message();
}

QList<Fact> settingsInForce(const NetworkSettings& settings) {
    QList<Fact> facts;
    const auto add = [&](const Message& topic, const QString& value) {
        facts.append({topic, Message::verbatim(maskSecrets(value))});
    };
    for (const Service service : allServices) {
        QStringList names;
        for (const Source& source : settings.choices(service)) {
            const QString address = addressOf(service, source);
            names.append(source.choice + (address.isEmpty() || address == source.choice ? "" : " (" + address + ')'));
        }
        add(serviceTitle(service), names.join(", "));
    }
    const Proxy proxy = proxyForScheme(settings, "https");
    add(Message::tr("Proxy"),
        proxy.address.isEmpty() ? NetworkSettings::noProxy : proxy.shown() + " (" + proxy.origin.text() + ')');
    for (const RewriteRule& rule : settings.gitRules) {
        add(Message::tr("Git mirrors"), rule.text());
    }
    return facts;
}

/// The last source is left for the tool to try even if it looks dead, since its cache may hold all that is needed.
QCoro::Task<QList<Message>> passOverDeadSources(Service service, Operation* operation) {
    NetworkSettings& settings = networkOf(operation);
    QList<Message> notices;
    for (const Source& source : settings.choices(service)) {
        if (!ReachableHosts::fromEnvironment().allows(source.address)) {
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
        const Measurement found = co_await probeSource(service, source, settings, limits, operation);
        operation->throwIfCancelled();
        if (found.status != Status::Bad) {
            break;
        }
        notices += {sourceFailed(service, source), found.problem};
        if (settings.giveUpSource(service)) {
            notices.append(movingOn(service, settings));
        }
    }
    co_return notices;
}

} // namespace

Message sourceFailed(Service service, const Source& source) {
    return Message::tr("The source of %1 (%2) failed.").arg(serviceTitle(service)).arg(source.title);
}

Message movingOn(Service service, const NetworkSettings& settings) {
    return Message::tr("Moving on to the next (%1).").arg(settings.remaining(service).first().title);
}

QCoro::Task<QList<Message>> requireProxies(Operation* operation) {
    const QList<Proxy> proxies = proxiesInForce(networkOf(operation));
    QList<Message> warnings;
    for (const Proxy& proxy : proxies) {
        if (networkOf(operation).proxy != NetworkSettings::noProxy) {
            warnings.append(co_await requireProxy(proxy, operation));
        }
    }
    warnings.removeIf(std::mem_fn(&Message::isEmpty));
    co_return warnings;
}

QCoro::Task<> requireProxyForClone(QString url, Operation* operation) {
    const NetworkSettings settings = networkOf(operation);
    const QString route = settings.rewritten(url);
    if (const Proxy proxy = proxyFor(settings, route);
        !proxy.address.isEmpty() && ReachableHosts::fromEnvironment().allows(route)) {
        co_await requireProxy(proxy, operation);
    }
}

QCoro::Task<> checkNetwork(Operation* operation) {
    if (proxiesInForce(networkOf(operation)).isEmpty() && !hasChosenSources(networkOf(operation))) {
        co_return;
    }
    operation->begin("network", Message::tr("Check the network"));
    try {
        QList<Message> notices = co_await requireProxies(operation);
        notices += co_await passOverDeadSources(Service::Conda, operation);
        notices += co_await passOverDeadSources(Service::Pip, operation);
        operation->end(notices.isEmpty() ? Status::Good : Status::Warning, Message::sentences(notices));
    } catch (const Failure& failure) {
        operation->end(failure);
        throw;
    }
}

QCoro::Task<SourceReport> reportOnSources(NetworkSettings settings, SourceCheck check, Operation* operation) {
    SourceReport report{settingsInForce(settings)};
    if (check == SourceCheck::Nothing) {
        co_return report;
    }
    const QList<Proxy> proxies = proxiesInForce(settings);
    for (const Proxy& proxy : proxies) {
        const ProxyHealth health = co_await checkProxy(proxy, Wsl().version() == 2, operation);
        report.proxies.append({Message::tr("Proxy"), Message::verbatim(proxy.shown()), health.status, health.text});
    }
    if (proxies.isEmpty()) {
        report.proxies.append({Message::tr("Proxy"), Message::tr("No proxy is used.")});
    }
    if (check == SourceCheck::Speed && report.proxyWorks()) {
        report.measurements = co_await measureSources(settings, operation);
    }
    co_return report;
}

} // namespace rw
