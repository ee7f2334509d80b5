#include "app/common_flags.h"
#include "app/console.h"
#include "app/subcommand.h"
#include "core/base/text.h"
#include "core/network/proxy.h"
#include "core/process/block_on.h"
#include "core/workflow/network_check.h"

namespace rw {
namespace {

void printLine(const Message& topic, const QString& value) {
    console::print(Message::tr("%1: %2").arg(topic).arg(maskSecrets(value)));
}

void printSettings(const NetworkSettings& settings) {
    for (const Service service : allServices) {
        QStringList names;
        for (const Source& source : settings.choices(service)) {
            const QString address = addressOf(service, source);
            names.append(source.choice + (address.isEmpty() || address == source.choice ? "" : " (" + address + ')'));
        }
        printLine(serviceTitle(service), names.join(", "));
    }
    const Proxy proxy = proxyForScheme(settings, "https");
    printLine(Message::tr("Proxy"),
              proxy.address.isEmpty() ? NetworkSettings::noProxy : proxy.shown() + " (" + proxy.origin.text() + ')');
    for (const RewriteRule& rule : settings.gitRules) {
        printLine(Message::tr("Git mirrors"), rule.text());
    }
    console::print(QString());
    for (const Mirror& mirror : mirrors()) {
        QStringList offers;
        std::ranges::transform(mirror.addresses.keys(), std::back_inserter(offers), nameOf<Service>);
        console::print("  " + console::cell(mirror.id, 12) + console::cell(offers.join(", "), 20) +
                       mirror.title.text());
    }
}

void printFacts(const QList<Fact>& facts) {
    for (const Fact& fact : facts) {
        console::print(console::factText(fact));
    }
}

void printMeasurements(const QList<Measurement>& measurements) {
    for (const Service service : allServices) {
        if (const QList<Fact> facts = speedFacts(measurements, service); !facts.isEmpty()) {
            console::print(serviceTitle(service));
            printFacts(facts);
            console::print(QString());
        }
    }
}

Json measurementJson(const Measurement& each) {
    const bool answered = each.status == Status::Good;
    return {{"service", nameOf(each.service)},
            {"source", maskSecrets(each.source.choice)},
            {"address", textOrNull(maskSecrets(each.address))},
            {"status", nameOf(each.status)},
            {"bytes_per_second", answered ? Json(each.bytesPerSecond) : Json()},
            {"upload_times", answered && each.service == Service::Pip ? Json(each.givesUploadTimes) : Json()},
            {"problem", textOrNull(each.problem.text())}};
}

Json proxyJson(const Fact& fact) {
    return {{"proxy", fact.value.isVerbatim() ? Json(fact.value.text()) : Json()},
            {"status", nameOf(fact.status)},
            {"detail", textOrNull(fact.remark.text())}};
}

int sources(const Arguments& arguments) {
    if (arguments.has("reset")) {
        NetworkSettings().useForThisRun();
    }
    applyNetworkFlags(arguments);
    NetworkSettings settings = NetworkSettings::current();
    Work work;
    console::follow(work, false);
    const QList<Fact> proxies = arguments.has("check") || arguments.has("fastest")
                                    ? blockOn(proxyFacts(settings, {}, &work.runner))
                                    : QList<Fact>();
    const bool proxyWorks = std::ranges::count(proxies, Status::Bad, &Fact::status) == 0;
    const QList<Measurement> measurements =
        arguments.has("fastest") && proxyWorks ? blockOn(measureSources(settings, &work.runner)) : QList<Measurement>();
    if (arguments.has("save")) {
        preferFastest(settings, measurements);
    }
    // Beside --check or --fastest, the other options only try something out.
    const bool changes = arguments.has("reset") || std::ranges::any_of(networkFlags(), [&](const Flag& flag) {
                             return arguments.has(flag.name);
                         });
    const bool saves = proxyWorks && (arguments.has("save") || (changes && proxies.isEmpty()));
    if (saves) {
        settings.save();
        console::note(Message::tr("Saved in %1.").arg(NetworkSettings::path()));
    }
    if (arguments.has("json")) {
        Json result = Json::parse(maskSecrets(QString::fromUtf8(jsonText(toJson(settings)))).toStdString());
        result.update({{"saved", saves},
                       {"proxy_checks", jsonArray(proxies, proxyJson)},
                       {"measurements", jsonArray(measurements, measurementJson)}});
        console::printJson(result);
    } else {
        printFacts(proxies);
        printMeasurements(measurements);
        if (saves || proxies.isEmpty()) {
            printSettings(settings);
        }
    }
    return proxyWorks ? Done : WorkFailed;
}

} // namespace

Subcommand sourcesCommand() {
    const QList<Flag> own{{"check", {}, Message::tr("check the proxy")},
                          {"fastest", {}, Message::tr("measure the sources side by side")},
                          {"save", {}, Message::tr("with --check or --fastest, keep the result as the settings")},
                          {"reset", {}, Message::tr("forget the saved settings")}};
    return {"sources", "[--mirror NAMES] [--fastest]",
            Message::tr("show or set download sources, proxy and git mirrors"), networkFlags() + own, sources};
}

} // namespace rw
