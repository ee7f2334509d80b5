#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"
#include "core/base/secrets.h"

namespace rw {
namespace {

void printSettings(const QList<Fact>& inForce) {
    for (const Fact& fact : inForce) {
        console::print(Message::tr("%1: %2").arg(fact.topic).arg(fact.value));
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

void printMeasurements(const SourceReport& report) {
    for (const Service service : allServices) {
        if (const QList<Fact> facts = report.speeds(service); !facts.isEmpty()) {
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

int sources(Terminal& terminal) {
    NetworkSettings settings = networkFrom(terminal);
    const SourceCheck check = terminal.has("fastest") ? SourceCheck::Speed
                              : terminal.has("check") ? SourceCheck::Proxy
                                                      : SourceCheck::Nothing;
    const SourceReport report = terminal.follow(&Backend::checkSources, settings, check);
    if (terminal.has("save")) {
        report.preferFastest(settings);
    }
    // Beside --check or --fastest, the other options only try something out.
    const bool changes = check == SourceCheck::Nothing && (terminal.has("reset") || hasNetworkFlags(terminal));
    const bool saves = report.proxyWorks() && (terminal.has("save") || changes);
    if (saves) {
        console::note(Message::tr("Saved in %1.").arg(terminal.call(&Backend::saveNetwork, settings)));
    }
    if (terminal.has("json")) {
        Json result = withEachText(toJson(settings), maskSecrets);
        result.update({{"saved", saves},
                       {"proxy_checks", jsonArray(report.proxies, proxyJson)},
                       {"measurements", jsonArray(report.measurements, measurementJson)}});
        console::printJson(result);
    } else {
        printFacts(report.proxies);
        printMeasurements(report);
        if (saves || check == SourceCheck::Nothing) {
            printSettings(terminal.call(&Backend::checkSources, settings, SourceCheck::Nothing).inForce);
        }
    }
    return report.proxyWorks() ? Done : WorkFailed;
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
