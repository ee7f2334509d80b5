#include "core/network/user_settings.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QMap>
#include <QMutex>
#include <QRegularExpression>
#include <QSslConfiguration>
#include <QStandardPaths>

#include <yaml-cpp/yaml.h>

namespace rw {
namespace {

/// Python's configparser dialect, which QSettings misreads: ':' separates too, and ',' and '%' are plain text.
void readPipFile(const QString& path, QMap<QString, QString>& values) {
    static const QRegularExpression entry(R"(^([\w-]+)\s*[=:](.*)$)");
    static const QRegularExpression lineEnd("[\r\n]+");
    QString section;
    QString key;
    qsizetype keyIndent = 0;
    for (const QString& line : decodeText(readIfPresent(path)).split(lineEnd)) {
        const QString content = line.trimmed();
        const qsizetype indent = line.indexOf(content);
        const bool continues = !key.isEmpty() && indent > keyIndent;
        if (content.startsWith('[')) {
            section = content.mid(1).section(']', 0, 0);
            key.clear();
        } else if (const auto match = entry.match(content);
                   match.hasMatch() && !continues && !match.captured(2).startsWith("//")) {
            keyIndent = indent;
            key = section + '.' + match.captured(1).toLower().replace('_', '-');
            values[key] = match.captured(2).trimmed();
        } else if (!key.isEmpty() && !content.isEmpty() && !content.startsWith('#') && !content.startsWith(';')) {
            values[key] = (values[key] + ' ' + content).trimmed();
        }
    }
}

/// The text at `key`, or at `inner` within it; of a list, the first entry.
QString textAt(const YAML::Node& file, const char* key, const char* inner = nullptr) {
    const YAML::Node outer = file[key];
    if (!outer || (inner != nullptr && (!outer.IsMap() || !outer[inner]))) {
        return {};
    }
    const YAML::Node node = inner == nullptr ? outer : outer[inner];
    const YAML::Node value = node.IsSequence() && node.size() > 0 ? node[0] : node;
    return value.IsScalar() ? QString::fromStdString(value.Scalar()) : QString();
}

void readCondaFile(const YAML::Node& file, CondaSettings& settings) {
    const auto take = [](QString& setting, const QString& value, const QString& suffix = {}) {
        if (!value.isEmpty()) {
            setting = (value.endsWith('/') ? value.chopped(1) : value) + suffix;
        }
    };
    take(settings.channel, textAt(file, "channel_alias"), "/conda-forge");
    take(settings.channel, textAt(file, "custom_channels", "conda-forge"), "/conda-forge");
    take(settings.channel, textAt(file, "mirrored_channels", "conda-forge"));
    take(settings.proxy, textAt(file, "proxy_servers", "https"));
    if (const YAML::Node choice = file["ssl_verify"]; choice && !choice.as<bool>(false)) {
        settings.choosesCertificates = true;
        take(settings.certificate, QFileInfo(textAt(file, "ssl_verify")).canonicalFilePath());
    }
}

} // namespace

PipSettings PipSettings::read() {
    const QString chosenFile = qEnvironmentVariable("PIP_CONFIG_FILE");
    QMap<QString, QString> values;
    if (chosenFile != "/dev/null") {
        const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
        for (const QString& path : {QString("/etc/xdg/pip/pip.conf"), QString("/etc/pip.conf"),
                                    QDir::homePath() + "/.pip/pip.conf", config + "/pip/pip.conf", chosenFile}) {
            if (!path.isEmpty()) {
                readPipFile(path, values);
            }
        }
    }
    const auto setting = [&](const char* variable, const QString& key) {
        return qEnvironmentVariable(variable, values.value("install." + key, values.value("global." + key)));
    };
    static const QRegularExpression otherPlace(R"(\A(global|install)\.(target|prefix|root)\z)");
    return {setting("PIP_INDEX_URL", "index-url"), setting("PIP_CERT", "cert"), setting("PIP_PROXY", "proxy"),
            setting("PIP_TRUSTED_HOST", "trusted-host"), !values.keys().filter(otherPlace).isEmpty()};
}

CondaSettings CondaSettings::read() {
    CondaSettings settings;
    for (const QString& path :
         {QString("/etc/conda/.condarc"), QDir::homePath() + "/.condarc", QDir::homePath() + "/.mambarc",
          qEnvironmentVariable("CONDARC", "/dev/null"), qEnvironmentVariable("MAMBARC", "/dev/null")}) {
        try {
            readCondaFile(YAML::Load(readIfPresent(path).toStdString()), settings);
        } catch (const YAML::Exception&) {
            continue; // micromamba reports a broken file itself.
        }
    }
    settings.choosesCertificates = settings.choosesCertificates || qEnvironmentVariableIsSet("MAMBA_SSL_VERIFY") ||
                                   qEnvironmentVariableIsSet("CONDA_SSL_VERIFY");
    return settings;
}

QSslConfiguration trustedCertificates() {
    // Reading them is slow, and OpenSSL can crash when several threads do it for the first time.
    static QMutex mutex;
    static QHash<QString, QList<QSslCertificate>> known;
    const QMutexLocker lock(&mutex);
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    // pip goes by its own setting, and the others by the variables.
    for (const QString& file : {PipSettings::read().certificate, systemCertificates()}) {
        const QString key = file + QFileInfo(file).lastModified().toString(Qt::ISODateWithMs);
        if (!file.isEmpty() && !known.contains(key)) {
            known[key] = QSslCertificate::fromPath(file);
        }
        tls.addCaCertificates(known.value(key));
    }
    return tls;
}

QString systemCertificates() {
    const QStringList candidates{qEnvironmentVariable("REQUESTS_CA_BUNDLE"),
                                 qEnvironmentVariable("SSL_CERT_FILE"),
                                 qEnvironmentVariable("CURL_CA_BUNDLE"),
                                 "/etc/ssl/certs/ca-certificates.crt",
                                 "/etc/pki/tls/certs/ca-bundle.crt",
                                 QCoreApplication::applicationDirPath() + "/../libexec/repro-wizard/cacert.pem"};
    const auto found = std::ranges::find_if(candidates, [](const QString& path) { return QFileInfo(path).isFile(); });
    return found == candidates.end() ? QString() : *found;
}

} // namespace rw
