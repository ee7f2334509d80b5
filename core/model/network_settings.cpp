#include "core/model/network_settings.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"
#include "core/model/reachable_hosts.h"

#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

QString withoutGitSuffix(const QString& url) {
    return url.endsWith(".git") ? url.chopped(4) : url;
}

} // namespace

RewriteRule RewriteRule::parse(const QString& text) {
    static const QRegularExpression form(
        R"(\A(?:((?:https?|git)://[^\s=]+)\s*=\s*)?((?:https?|git)://[^\s=]+|file:///[^=]+)\z)");
    const auto match = form.match(text.trimmed());
    if (!match.hasMatch()) {
        throw badInput(
            Message::tr(
                "\"%1\" is no git mirror rule. Write the real address, \"=\" and the mirror's address, or only the address of a prefix proxy.")
                .arg(maskSecrets(text)));
    }
    const auto asFolder = [](const QString& url) { return url.endsWith('/') ? url : url + '/'; };
    const QString from = match.captured(1);
    const QString to = match.captured(2);
    if (from.isEmpty()) {
        const QString github = "https://github.com/";
        return {github, asFolder(to).endsWith(github) ? asFolder(to) : asFolder(to) + github};
    }
    const bool isPrefix = from.endsWith('/') || QUrl(from).path().isEmpty();
    return isPrefix ? RewriteRule{asFolder(from), asFolder(to)} : RewriteRule{from, asFolder(to).chopped(1)};
}

QString RewriteRule::applyTo(const QString& url) const {
    // A submodule's address must not climb out of the mirror's folder.
    if (QUrl::fromPercentEncoding(url.toUtf8()).split('/').contains("..")) {
        return {};
    }
    if (from.endsWith('/')) {
        if (url.startsWith(from, Qt::CaseInsensitive)) {
            return to + url.mid(from.size());
        }
        // A repository's address that was pasted with a slash at its end.
        return withoutGitSuffix(url).compare(from.chopped(1), Qt::CaseInsensitive) == 0 ? to.chopped(1) : QString();
    }
    const QString repository = withoutGitSuffix(from);
    if (withoutGitSuffix(url).compare(repository, Qt::CaseInsensitive) == 0) {
        return to;
    }
    return url.startsWith(repository + '/', Qt::CaseInsensitive) ? withoutGitSuffix(to) + url.mid(repository.size())
                                                                 : QString();
}

QString parseProxySetting(const QString& text) {
    static const QRegularExpression form(R"(\A(?:https?|socks5h?)://(?:[^/\s?#]+@)?[^/\s?#@]+:\d+/?\z)");
    const QString given = text.trimmed();
    if (given.isEmpty() || given.toLower() == Source::own) {
        return {};
    }
    if (given.toLower() == NetworkSettings::noProxy) {
        return NetworkSettings::noProxy;
    }
    const QString address = given.contains("://") ? given : "http://" + given;
    const QUrl url(address);
    if (!form.match(address).hasMatch() || !url.isValid() || url.host().isEmpty()) {
        // What was given stays out: a password in a malformed address cannot be found and masked.
        throw badInput(Message::tr(
            "That is no proxy address. Write it as http://HOST:PORT, http://USER:PASSWORD@HOST:PORT or socks5h://HOST:PORT, with a password's / ? # and spaces percent-encoded."));
    }
    return url.toString(QUrl::FullyEncoded | QUrl::RemovePath);
}

QList<Source> NetworkSettings::choices(Service service) const {
    return sources.value(service).isEmpty() ? Source::offered(service).first(1) : sources[service];
}

QList<Source> NetworkSettings::usable(Service service) const {
    QList<Source> allowed = choices(service);
    allowed.removeIf([](const Source& source) { return !ReachableHosts::fromEnvironment().allows(source.address); });
    return allowed.isEmpty() ? Source::offered(service).first(1) : allowed;
}

QList<Source> NetworkSettings::remaining(Service service) const {
    const QList<Source> all = usable(service);
    QList<Source> left = all;
    left.removeIf([&](const Source& source) { return givenUp.value(service).contains(source); });
    return left.isEmpty() ? all.last(1) : left;
}

bool NetworkSettings::giveUpSource(Service service) {
    const QList<Source> left = remaining(service);
    if (left.size() == 1) {
        return false;
    }
    givenUp[service].append(left.first());
    return true;
}

QStringList NetworkSettings::routesTo(const QString& url) const {
    QList<RewriteRule> rules = gitRules;
    std::ranges::stable_sort(rules, std::greater(), [](const RewriteRule& rule) { return rule.from.size(); });
    QStringList routes;
    std::ranges::transform(rules, std::back_inserter(routes),
                           [&](const RewriteRule& rule) { return rule.applyTo(url); });
    routes.removeAll(QString());
    routes.append(url);
    routes.removeDuplicates();
    return routes;
}

QString NetworkSettings::rewritten(const QString& url) const {
    return routesTo(url).first();
}

QString NetworkSettings::vendorIndex(const QString& framework, const QString& index) const {
    const QString mirror = remaining(Service::Torch).first().address;
    if (framework != "torch" || index.isEmpty() || mirror.isEmpty()) {
        return index;
    }
    return mirror + '/' + index.section('/', -1, -1, QString::SectionSkipEmpty);
}

QString NetworkSettings::projectIndex(const QString& address) const {
    const QString mirror = remaining(Service::Torch).first().address;
    if (mirror.isEmpty() || !isPyTorchs(address)) {
        return address;
    }
    return mirror + QUrl(address).path(QUrl::FullyEncoded).mid(QUrl(officialAddress(Service::Torch)).path().size());
}

bool isPyTorchs(const QString& address) {
    const QUrl official(officialAddress(Service::Torch));
    const QUrl url(address);
    return url.host() == official.host() && (url.path() + '/').startsWith(official.path() + '/') &&
           !url.path().split('/').contains("..");
}

Json toJson(const NetworkSettings& settings) {
    Json json{{"schema", schemaVersion}};
    for (const Service service : allServices) {
        json[nameOf(service)] = jsonArray(settings.choices(service), &Source::choice);
    }
    json["proxy"] = settings.proxy.isEmpty() ? Source::own : settings.proxy;
    json["git_mirrors"] = jsonArray(settings.gitRules, &RewriteRule::text);
    json["stall_seconds"] = settings.stallSeconds;
    return json;
}

template <>
NetworkSettings fromJson<NetworkSettings>(const Field& file) {
    constexpr qint64 longestStall = 3600;
    file.allowOnly({"schema", "pip", "conda", "torch", "huggingface", "proxy", "git_mirrors", "stall_seconds"});
    NetworkSettings settings{.proxy = parseProxySetting(file["proxy"].textOr())};
    for (const Service service : allServices) {
        for (const QString& choice : file[nameOf(service)].texts()) {
            settings.sources[service].append(Source::parse(service, choice));
        }
    }
    std::ranges::transform(file["git_mirrors"].texts(), std::back_inserter(settings.gitRules), RewriteRule::parse);
    const qint64 seconds = file["stall_seconds"].countOr(settings.stallSeconds);
    if (seconds < 1 || seconds > longestStall) {
        file["stall_seconds"].reject(Message::tr("a number of seconds from 1 to 3600"));
    }
    settings.stallSeconds = static_cast<int>(seconds);
    return settings;
}

} // namespace rw
