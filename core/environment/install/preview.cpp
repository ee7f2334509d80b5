#include "core/environment/install/preview.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/environment/install/checkout.h"
#include "core/environment/install/disk_space.h"
#include "core/network/proxy.h"
#include "core/network/source_address.h"
#include "core/packages/tool_commands.h"
#include "core/packages/tool_environment.h"

#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

/// The variables that tell this program where to download from.
QStringList sourceVariables(const QStringList& words) {
    const QString& program = words.first();
    const QStringList proxies{"https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY",
                              "all_proxy",   "ALL_PROXY",   "no_proxy",   "NO_PROXY"};
    if (program.endsWith("/micromamba")) {
        return QStringList{"MAMBA_NO_RC",
                           "MAMBARC",
                           "CONDARC",
                           "MAMBA_MIRRORED_CHANNELS",
                           "MAMBA_CUSTOM_CHANNELS",
                           "MAMBA_CHANNEL_ALIAS",
                           "CONDA_CHANNEL_ALIAS"} +
               proxies;
    }
    if (program.endsWith("/uv")) {
        return QStringList{"UV_DEFAULT_INDEX", "UV_INDEX_URL", "UV_INDEX", "UV_EXTRA_INDEX_URL", "UV_INSECURE_HOST"} +
               proxies;
    }
    if (words.value(2) != "pip") {
        return QStringList{"HF_ENDPOINT"} + proxies;
    }
    return QStringList{"PIP_CONFIG_FILE", "PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_TRUSTED_HOST", "PIP_PROXY"} +
           proxies;
}

/// A proxy's password is hidden even where the address has no scheme, or is malformed.
QString shownValue(const QString& name, const QString& value) {
    if (!name.endsWith("_proxy", Qt::CaseInsensitive) || !value.contains('@')) {
        return maskSecrets(value);
    }
    return (value.contains("://") ? value.section("://", 0, 0) + "://" : QString()) + "****@" + value.section('@', -1);
}

/// The command's text, led by the sources that it is given. "env -u" stands for those of the user's that it is not.
QString withSources(const Command& command) {
    QStringList removed;
    QStringList given;
    for (const QString& name : sourceVariables(command.words)) {
        const QString value = command.environment.value(name);
        // Every tool reads the small spelling too, so the capital one need not repeat it.
        const bool repeats = name != name.toLower() && value == command.environment.value(name.toLower());
        if (value.isEmpty() && !qEnvironmentVariableIsEmpty(qPrintable(name))) {
            removed += {"-u", name};
        } else if (!value.isEmpty() && !(repeats && qEnvironmentVariableIsEmpty(qPrintable(name)))) {
            given.append(name + '=' + shellQuote(shownValue(name, value)));
        }
    }
    const QString program = Command{.words = command.words}.shellText();
    const QStringList lead = (removed.isEmpty() ? removed : QStringList{"env"} + removed) + given;
    return command.shellText().chopped(program.size()) + (lead + QStringList{program}).join(' ');
}

/// A word with shell code in it is shown whole, since what looks like a password there could be a command.
QString shownWords(const QStringList& command) {
    static const QRegularExpression shellCode(R"([;|`$<>(]|&&)");
    QStringList words;
    for (const QString& word : command) {
        words.append(word.contains(shellCode) ? word : maskSecrets(word));
    }
    return withVisibleControls(shellJoin(words));
}

QList<ShownCommand> commandsFor(const Spec& spec, const Lock& lock, const Environment& environment,
                                const NetworkSettings& network) {
    const ToolCommands tools(spec, environment.prefix(), network);
    const bool hasPip = !spec.packages.requirements.isEmpty() || !lock.pip.isEmpty();
    QList<ShownCommand> commands;
    QStringList locked;
    std::ranges::transform(lock.pip, std::back_inserter(locked), &PipPackage::pin);
    std::ranges::transform(lock.conda, std::back_inserter(locked),
                           [](const CondaPackage& each) { return each.name + '=' + each.version; });
    if (!locked.isEmpty()) {
        commands.append({Message::tr("The lock names these packages"), "# " + locked.join(' ')});
    }
    if (const QStringList pins = tools.certainPins(); !pins.isEmpty()) {
        commands.append({Message::tr("In the background, download wheels ahead of time: these, then the lock's"),
                         withSources(tools.downloadEarly(pins))});
    }
    if (!spec.packages.locked) {
        commands.append({Message::tr("Choose exact conda versions, which become conda-lock.txt"),
                         withSources(tools.solveConda(spec.packages.condaExtras))});
    }
    if (hasPip && !spec.packages.locked) {
        const Message choose = Message::tr("Choose exact pip versions, which become pip-lock.txt");
        if (spec.usesUv()) {
            commands.append(
                {choose, withSources(tools.solvePipWithoutBuilding(Relaxer(spec), spec.packages.python.text()))});
            if (const auto download = tools.downloadPython()) {
                commands.append({Message::tr("Download Python meanwhile"), withSources(*download)});
            }
        }
        commands.append({spec.usesUv() ? Message::tr("If that is not enough, get a temporary Python")
                                       : Message::tr("Get a temporary Python for choosing pip packages"),
                         withSources(tools.createResolverPython())});
        if (const auto download = tools.downloadVendorsWheel()) {
            commands.append({Message::tr("Download the vendor's build by itself"), withSources(*download)});
        }
        commands.append(
            {spec.usesUv() ? Message::tr("Choose again with it") : choose, withSources(tools.solvePip(Relaxer(spec)))});
    }
    commands.append({Message::tr("Install the conda packages in one go, so that none replaces another"),
                     withSources(tools.installConda())});
    if (hasPip) {
        commands.append(
            {Message::tr("Install the pip packages, checking each file's hash"), withSources(tools.installPip())});
    }
    for (const Addition& addition : spec.packages.additions) {
        const bool isGit = addition.kind == Addition::Kind::Git;
        const Message reason = isGit ? Message::tr("Clone %1 as it was in the code's time, and run its build code")
                                           .arg(maskSecrets(addition.source))
                                     : Message::tr("Install %1, which runs its build code").arg(addition.name);
        if (addition.obstacle.isEmpty() && spec.local.pack.isEmpty()) {
            commands.append(
                {reason, withSources(tools.installAddition(
                             addition, isGit ? packageFolder(environment, addition) : addition.source, false))});
        }
    }
    QStringList variables;
    for (const auto& [name, value] : spec.allVariables().asKeyValueRange()) {
        variables.append(name + '=' + value);
    }
    if (!variables.isEmpty()) {
        commands.append(
            {Message::tr("Set these variables whenever the environment is used"), "export " + shownWords(variables)});
    }
    for (const CommandCheck& commandCheck : spec.checks.commands) {
        const QString sources = withSources({.words = {"env"}, .environment = isolatedEnvironment(network)}).chopped(3);
        commands.append({Message::tr("Check: %1").arg(commandCheck.title), sources + shownWords(commandCheck.command)});
    }
    return commands;
}

Message downloadSources(const Spec& spec, const NetworkSettings& network) {
    if (!spec.local.pack.isEmpty()) {
        return Message::verbatim(spec.local.pack);
    }

    const QProcessEnvironment settings = installerEnvironment(network);
    const QString index = QUrl(settings.value("UV_DEFAULT_INDEX", settings.value("UV_INDEX_URL"))).host();
    const QString channel = QUrl(addressOf(Service::Conda, network.remaining(Service::Conda).first())).host();
    QStringList sources{channel.isEmpty() ? "conda-forge" : channel, index.isEmpty() ? "PyPI" : index,
                        QUrl(network.vendorIndex(spec.framework.name, spec.framework.index)).host()};
    for (const ProjectIndex& named : spec.packages.projectIndexes) {
        sources.append(QUrl(network.projectIndex(named.address)).host());
    }
    sources.removeAll(QString());
    sources.removeDuplicates();
    const Message hosts = Message::verbatim(sources.join(", "));
    const Proxy proxy = proxyForScheme(network, "https");
    return proxy.address.isEmpty() ? hosts : Message::tr("%1, through the proxy %2").arg(hosts).arg(proxy.shown());
}

} // namespace

InstallPreview previewOf(const Spec& spec, const Lock& lock, const Environment& environment,
                         const NetworkSettings& network) {
    return {commandsFor(spec, lock, environment, network), downloadSources(spec, network)};
}

} // namespace rw
