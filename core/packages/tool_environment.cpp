#include "core/packages/tool_environment.h"

#include "core/base/places.h"
#include "core/model/reachable_hosts.h"
#include "core/network/conda_cache.h"
#include "core/network/proxy.h"
#include "core/network/user_settings.h"
#include "core/system/machine/container.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

#include <clocale>
#include <cmath>
#include <langinfo.h>

namespace rw {
namespace {

void insertUnlessSet(QProcessEnvironment& environment, const QStringList& names, const QString& value) {
    const bool isSet =
        std::ranges::any_of(names, [&](const QString& name) { return !environment.value(name).isEmpty(); });
    if (!isSet && !value.isEmpty()) {
        environment.insert(names.first(), value);
    }
}

void removeAll(QProcessEnvironment& environment, const QStringList& names) {
    for (const QString& name : names) {
        environment.remove(name);
    }
}

void passOnProxy(QProcessEnvironment& environment, const NetworkSettings& settings) {
    if (settings.proxy.isEmpty()) {
        return;
    }
    const QStringList names{"http_proxy", "HTTP_PROXY", "https_proxy", "HTTPS_PROXY"};
    removeAll(environment, names + QStringList{"all_proxy", "ALL_PROXY", "PIP_PROXY"});
    if (settings.proxy != NetworkSettings::noProxy) {
        for (const QString& name : names) {
            environment.insert(name, settings.proxy);
        }
        environment.insert("no_proxy", proxyExceptions(settings));
        environment.insert("NO_PROXY", proxyExceptions(settings));
    }
}

/// For the git that a package's own build may start. Our clones follow the rules by themselves.
void passOnToGit(QProcessEnvironment& environment, const NetworkSettings& settings) {
    const auto configure = [&](const QString& key, const QString& value) {
        const QString number = QString::number(environment.value("GIT_CONFIG_COUNT").toInt());
        environment.insert("GIT_CONFIG_KEY_" + number, key);
        environment.insert("GIT_CONFIG_VALUE_" + number, value);
        environment.insert("GIT_CONFIG_COUNT", QString::number(number.toInt() + 1));
    };
    for (const RewriteRule& rule : settings.gitRules) {
        // git matches any beginning, so "a/b" would catch "a/b-extras" too.
        const bool isWhole = rule.from.endsWith('/') || rule.from.endsWith(".git");
        if (ReachableHosts::fromEnvironment().allows(rule.to)) {
            configure("url." + rule.to + ".insteadOf", isWhole ? rule.from : rule.from + ".git");
        }
    }
    if (!settings.proxy.isEmpty()) {
        configure("http.proxy", settings.proxy == NetworkSettings::noProxy ? QString("") : settings.proxy);
    }
}

void passOnToPip(QProcessEnvironment& environment, const NetworkSettings& settings) {
    const PipSettings pip = PipSettings::read();
    const Source source = settings.remaining(Service::Pip).first();
    const bool isOwn = source.choice == Source::own;
    if (!isOwn) {
        removeAll(environment, {"UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_CONFIG_FILE",
                                "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL"});
        environment.insert("UV_NO_CONFIG", "1");
    }
    const QString index = isOwn ? pip.index : source.address;
    if (!isOwn || pip.installsElsewhere || (!settings.proxy.isEmpty() && !pip.proxy.isEmpty())) {
        // No variable can unset what pip's files say, so they are left unread and the rest is handed over.
        environment.insert("PIP_CONFIG_FILE", "/dev/null");
        insertUnlessSet(environment, {"PIP_INDEX_URL"}, index);
        // pip ignores a plain http index unless it is named here. With its port, no certificate check is affected.
        const QUrl url(source.address);
        const QString plain = url.scheme() == "http" ? QString("%1:%2").arg(url.host()).arg(url.port(80)) : QString();
        environment.remove("PIP_TRUSTED_HOST");
        insertUnlessSet(environment, {"PIP_TRUSTED_HOST"}, (pip.trustedHosts + ' ' + plain).trimmed());
    }
    insertUnlessSet(environment, {"UV_DEFAULT_INDEX", "UV_INDEX_URL"}, index);
    insertUnlessSet(environment, {"UV_INSECURE_HOST"}, pip.trustedHosts);
    // Each tool has its own list of certificates, which lacks those that a campus network adds to the system's.
    const QString certificates = pip.certificate.isEmpty() ? systemCertificates() : pip.certificate;
    insertUnlessSet(environment, {"SSL_CERT_FILE"}, certificates);
    insertUnlessSet(environment, {"PIP_CERT"}, certificates);
    // The user's own uv settings count; those of a project in some folder above do not.
    const QString uvSettings = QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "uv/uv.toml");
    insertUnlessSet(environment, {"UV_CONFIG_FILE", "UV_NO_CONFIG"}, uvSettings);
    insertUnlessSet(environment, {"UV_NO_CONFIG", "UV_CONFIG_FILE"}, "1");
}

void passOnToMicromamba(QProcessEnvironment& environment, const NetworkSettings& settings) {
    const CondaSettings conda = CondaSettings::read();
    const Source source = settings.remaining(Service::Conda).first();
    const bool isOwn = source.choice == Source::own;
    if (!isOwn) {
        removeAll(environment,
                  {"CONDA_CHANNEL_ALIAS", "MAMBA_CHANNEL_ALIAS", "MAMBA_CUSTOM_CHANNELS", "MAMBA_MIRRORED_CHANNELS"});
    }
    // As with pip: a .condarc's proxy and channels would beat our variables.
    const QString forTlsProxy = condaSettingsForTlsProxy(settings);
    if (!isOwn || (conda.proxy.isEmpty() ? !forTlsProxy.isEmpty() : !settings.proxy.isEmpty())) {
        removeAll(environment, {"CONDARC", "MAMBARC", "MAMBA_NO_RC"});
        if (forTlsProxy.isEmpty()) {
            environment.insert("MAMBA_NO_RC", "true");
        } else {
            environment.insert("MAMBARC", forTlsProxy); // It is then the only file that is read.
            environment.insert("http_proxy", proxyForScheme(settings, "http").address);
            environment.insert("https_proxy", proxyForScheme(settings, "https").address);
        }
        if (const QString channel = isOwn ? conda.channel : source.address; !channel.isEmpty()) {
            const Json mirrored{{"conda-forge", Json::array({channel})}};
            environment.insert("MAMBA_MIRRORED_CHANNELS", QString::fromStdString(mirrored.dump()));
        }
        insertUnlessSet(environment, {"MAMBA_SSL_VERIFY", "CONDA_SSL_VERIFY"},
                        conda.certificate.isEmpty() ? systemCertificates() : conda.certificate);
    } else if (!conda.choosesCertificates) {
        insertUnlessSet(environment, {"MAMBA_SSL_VERIFY"}, systemCertificates());
    }
    environment.insert("CONDA_PKGS_DIRS", condaCacheFor(source));
}

/// While another source is left to try, the tools give up early, even if the user's variables ask for long waits. Only
/// the last source gets their full retries.
void shortenWaits(QProcessEnvironment& environment, const NetworkSettings& settings) {
    if (settings.remaining(Service::Pip).size() > 1 || settings.remaining(Service::Torch).size() > 1) {
        for (const char* name : {"UV_HTTP_TIMEOUT", "PIP_DEFAULT_TIMEOUT", "PIP_TIMEOUT"}) {
            environment.insert(name, QString::number(settings.stallSeconds));
        }
        environment.insert("UV_HTTP_RETRIES", "1");
        environment.insert("PIP_RETRIES", "1");
    }
    if (settings.remaining(Service::Conda).size() > 1) {
        environment.insert("MAMBA_REMOTE_MAX_RETRIES", "1");
    }
    insertUnlessSet(environment, {"UV_HTTP_TIMEOUT"}, "120");
}

void passOnNetworkSettings(QProcessEnvironment& environment, const NetworkSettings& settings) {

    insertUnlessSet(environment, {"https_proxy", "HTTPS_PROXY"}, proxyForScheme(settings, "https").address);
    insertUnlessSet(environment, {"http_proxy", "HTTP_PROXY"}, proxyForScheme(settings, "http").address);
    passOnToPip(environment, settings);
    passOnToMicromamba(environment, settings);
    passOnToGit(environment, settings);
    shortenWaits(environment, settings);
}

/// False also when LANG names a locale that was never generated, which is common under WSL.
bool userLocaleIsUtf8() {
    const locale_t locale = newlocale(LC_ALL_MASK, "", nullptr);
    if (locale == nullptr) {
        return false;
    }
    const bool isUtf8 = qstrcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;
    freelocale(locale);
    return isUtf8;
}

} // namespace

QProcessEnvironment isolatedEnvironment(const NetworkSettings& settings) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    removeAll(environment, {"PYTHONHOME", "PYTHONUSERBASE", "VIRTUAL_ENV", "BASH_ENV"});
    environment.insert("PYTHONNOUSERSITE", "1");

    passOnProxy(environment, settings);
    if (const Source hub = settings.remaining(Service::HuggingFace).first(); hub.choice != Source::own) {
        environment.remove("HF_ENDPOINT");
        insertUnlessSet(environment, {"HF_ENDPOINT"}, hub.address);
    }
    return environment;
}

QProcessEnvironment installerEnvironment(const NetworkSettings& settings) {
    QProcessEnvironment environment = isolatedEnvironment(settings);
    removeAll(environment, {"PYTHONPATH", "CONDA_PREFIX", "CONDA_DEFAULT_ENV", "CONDA_CHANNELS", "CONDA_SUBDIR"});
    // The user's variables for pip and uv may say where to download from and how, but not what to install or where to.
    static const QRegularExpression notForTheNetwork(
        R"(\A(PIP|UV)_(?!.*(INDEX|FIND_LINKS|HOST|PROXY|CERT|TLS|TIMEOUT|RETRIES|KEYRING|CONFIG|CONCURRENT|OFFLINE|CACHE)))");
    removeAll(environment, environment.keys().filter(notForTheNetwork));
    const QString cache = places::cache();
    const QMap<QString, QString> fixed{
        {"MAMBA_ROOT_PREFIX", cache + "/mamba"},
        {"MAMBA_NO_PIN", "true"},
        {"MAMBA_ALWAYS_SOFTLINK", "false"},
        {"MAMBA_ALLOW_SOFTLINKS", "false"},
        {"XDG_CACHE_HOME", cache},
        {"UV_CACHE_DIR", cache + "/uv"},
        {"UV_LINK_MODE", "hardlink"},
        {"UV_PYTHON_DOWNLOADS", "never"},
        {"UV_RESOLUTION", "highest"},
        {"PIP_USER", "0"},
        {"PIP_CONSTRAINT", "/dev/null"}, // The limits on a student's own pip are not for ours.
        {"REPRO_WIZARD_ACTIVE", "no"},   // A build's Python must not activate the environment by itself.

        {"PIP_REQUIRE_VIRTUALENV", "0"},
        {"PIP_DISABLE_PIP_VERSION_CHECK", "1"},
        {"PYTHONUNBUFFERED", "1"},
        {"NO_COLOR", "1"}};
    for (const auto& [name, value] : fixed.asKeyValueRange()) {
        environment.insert(name, value);
    }
    // micromamba counts the host's cores, and a small container has no memory for that many threads.
    static const std::optional<double> cores = groupLimits({}).cores;
    if (cores) {
        insertUnlessSet(environment, {"MAMBA_EXTRACT_THREADS"}, QString::number(std::ceil(*cores)));
    }
    // Otherwise an old Python garbles Chinese in its own path, and uv refuses it.
    if (!userLocaleIsUtf8()) {
        environment.insert("LC_ALL", "C.UTF-8");
    }
    passOnNetworkSettings(environment, settings);
    return environment;
}

} // namespace rw
