#include "core/network/source_address.h"

#include "core/base/json.h"
#include "core/base/places.h"
#include "core/network/user_settings.h"
#include "core/system/process/runner.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace rw {
namespace {

QCoro::Task<QByteArray> askTool(QString tool, QStringList words) {
    Command question{.words = QStringList{places::tool(tool)} + words,
                     .timeLimit = std::chrono::seconds(10),
                     .capturesOutput = true};
    question.environment.insert("NO_COLOR", "1");
    question.environment.insert("MAMBA_ROOT_PREFIX", places::cache() + "/mamba");
    Operation unlogged;
    co_return (co_await runCommand(question, &unlogged)).output;
}

QCoro::Task<QString> askUv(bool isOwn) {
    static const QRegularExpression address(R"((?:--index-url |--default-index [^\[]*?<)(https?://[^\s>]+))");
    const QString settings = qEnvironmentVariable(
        "UV_CONFIG_FILE", QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "uv/uv.toml"));
    // Resolving nothing needs a Python, which a fresh machine lacks. The help names the default without one.
    QStringList words{"pip", "compile", "--help"};
    if (isOwn && !settings.isEmpty()) {
        words = {"pip",         "compile",       "/dev/null", "--offline", "--no-cache", "--emit-index-url",
                 "--no-header", "--config-file", settings};
    }
    const QByteArray answer = co_await askTool("uv", words);
    co_return address.match(QString::fromUtf8(answer)).captured(1);
}

QCoro::Task<QString> askMicromamba(bool isOwn) {
    QStringList words{"config", "list", "--json", "--all"};
    if (!isOwn) {
        words += {"--no-rc", "--no-env"};
    }
    const Field settings = Field::foreign(co_await askTool("micromamba", words), "micromamba");
    if (const QStringList mirrored = settings["mirrored_channels"]["conda-forge"].texts(); !mirrored.isEmpty()) {
        co_return mirrored.first();
    }
    const QString server = settings["custom_channels"]["conda-forge"].textOr(settings["channel_alias"].textOr());
    co_return server.isEmpty() ? server : server + (server.endsWith('/') ? "" : "/") + "conda-forge";
}

} // namespace

QCoro::Task<QString> findAddress(Service service, Source source) {
    if (const QString known = addressOf(service, source); !known.isEmpty()) {
        co_return known;
    }
    const bool isOwn = source.choice == Source::own;
    if (service == Service::Pip) {
        co_return co_await askUv(isOwn);
    }
    if (service == Service::Conda) {
        co_return co_await askMicromamba(isOwn);
    }
    co_return officialAddress(service);
}

QString addressOf(Service service, const Source& source) {
    if (source.choice != Source::own) {
        return source.address;
    }
    if (service == Service::Pip) {
        return qEnvironmentVariable("UV_DEFAULT_INDEX",
                                    qEnvironmentVariable("UV_INDEX_URL", PipSettings::read().index));
    }
    if (service == Service::Conda) {
        return CondaSettings::read().channel;
    }
    return service == Service::HuggingFace ? qEnvironmentVariable("HF_ENDPOINT") : QString();
}

} // namespace rw
