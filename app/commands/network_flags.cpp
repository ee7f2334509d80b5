#include "app/commands/common_flags.h"
#include "core/base/failure.h"

namespace rw {
namespace {

QString flagOf(Service service) {
    return QString(nameOf(service)) + "-source";
}

QStringList listed(const Terminal& terminal, const QString& flag) {
    return terminal.has(flag) ? terminal.values(flag).join(',').split(',') : QStringList();
}

/// Each service gets those of the names that offer it. One that none of them offers stays as it was.
void chooseMirrors(const QStringList& names, NetworkSettings& settings) {
    QMap<Service, QList<Source>> chosen;
    QStringList known{Source::own, Source::toolDefault};
    std::ranges::transform(mirrors(), std::back_inserter(known), &Mirror::id);
    for (const QString& given : names) {
        const QString name = given.trimmed().toLower();
        if (!known.contains(name)) {
            throw badInput(Message::tr("--mirror takes one of: %1. An address goes after --pip-source or the like.")
                               .arg(known.join(", ")));
        }
        for (const Service service : allServices) {
            if (Source::offered(service).contains(Source{name})) {
                chosen[service].append(Source::parse(service, name));
            }
        }
    }
    settings.sources.insert(chosen);
}

} // namespace

QList<Flag> networkFlags() {
    QList<Flag> flags{{"mirror", "NAMES", Message::tr("use these mirrors, in order, for all that they offer")}};
    for (const Service service : allServices) {
        flags.append({flagOf(service), "LIST",
                      Message::tr("sources of %1, in order: own, default, a mirror's name or an address")
                          .arg(serviceTitle(service))});
    }
    return flags +
           QList<Flag>{{"git-mirror", "FROM=TO", Message::tr("clone from TO in place of FROM, or none; repeatable")},
                       {"proxy", "URL", Message::tr("the proxy: an address, own or none")}};
}

bool hasNetworkFlags(const Arguments& arguments) {
    return std::ranges::any_of(networkFlags(), [&](const Flag& flag) { return arguments.has(flag.name); });
}

NetworkSettings networkFrom(Terminal& terminal) {
    NetworkSettings settings = terminal.has("reset") ? NetworkSettings() : terminal.call(&Backend::savedNetwork);
    chooseMirrors(listed(terminal, "mirror"), settings);
    for (const Service service : allServices) {
        if (terminal.has(flagOf(service))) {
            settings.sources.remove(service);
        }
        for (const QString& choice : listed(terminal, flagOf(service))) {
            settings.sources[service].append(Source::parse(service, choice));
        }
    }
    if (terminal.has("git-mirror")) {
        QStringList rules = terminal.values("git-mirror");
        rules.removeAll("none");
        settings.gitRules.clear();
        std::ranges::transform(rules, std::back_inserter(settings.gitRules), RewriteRule::parse);
    }
    if (terminal.has("proxy")) {
        settings.proxy = parseProxySetting(terminal.value("proxy"));
    }
    return settings;
}

} // namespace rw
