#include "core/tools/tensorflow_build/wheel_builder.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/environment/install/installer.h"
#include "core/environment/prefix_claim.h"
#include "core/network/settings_file.h"
#include "core/packages/failover.h"
#include "core/packages/tool_environment.h"
#include "core/project/fetch/project_source.h"
#include "core/system/process/in_background.h"
#include "core/tools/tensorflow_build/bazel_mirror.h"
#include "core/tools/tensorflow_build/build_log.h"
#include "core/tools/tensorflow_build/source_tree.h"

#include <QDir>

namespace rw {
namespace {

Message alreadyDone() {
    return Message::tr("Already done");
}

void makeExecutable(const QString& path) {
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
}

Failure ruledOut(const QString& address) {
    return Failure(
        Message::tr("%1 may not be contacted while REPRO_WIZARD_REGISTRIES_ONLY is set.").arg(maskSecrets(address)));
}

QStringList allowedRoutes(const QString& address, Operation* operation) {
    QStringList routes = networkOf(operation).routesTo(address);
    routes.removeIf([](const QString& route) { return !ReachableHosts::fromEnvironment().allows(route); });
    if (routes.isEmpty()) {
        throw ruledOut(address);
    }
    return routes;
}

} // namespace

WheelBuilder::WheelBuilder(BuildPlan plan, QString folder, System system, Operation* operation)
    : m_plan(std::move(plan)), m_folder(std::move(folder)), m_system(std::move(system)), m_operation(operation) {}

QList<Step> WheelBuilder::steps() {
    return {{"source", Message::tr("Get the source")},   {"tools", Message::tr("Install build tools")},
            {"bazel", Message::tr("Set up Bazel")},      {"mirror", Message::tr("Send Bazel to the mirrors")},
            {"configure", Message::tr("Run configure")}, {"compile", Message::tr("Compile")},
            {"wheel", Message::tr("Pack the wheel")}};
}

QCoro::Task<QString> WheelBuilder::build() {

    const CudaInstall cuda = m_plan.cuda ? m_plan.cuda->install : CudaInstall();
    for (const QString& path : {m_folder, m_plan.gcc.path, cuda.home, cuda.cudnnLibraryFolder}) {
        requirePlainPath(path);
    }
    makePrivateFolder(m_folder); // Bazel's own files name the mirrors, with their passwords.
    m_operation->begin("source");
    m_source = co_await fetchSource();
    const SourceTree tree(m_source, m_plan.release);
    m_operation->end(Status::Good, Message::verbatim(m_source));

    co_await installTools();
    co_await provideBazel();
    directDownloads(tree);
    co_await configure(&tree);

    m_operation->begin("compile");
    co_await run(commands().compile(),
                 Message::tr("The build failed. What has been compiled is kept for the next try."));
    m_operation->end(Status::Good);
    co_return co_await package();
}

QCoro::Task<QString> WheelBuilder::fetchSource() {
    if (!m_plan.revision.isEmpty()) {
        allowedRoutes(m_plan.source, m_operation);
    }
    const auto open = [this] { return openProject(m_plan.source, m_plan.revision, m_operation).folder; };
    co_return co_await inBackground(open);
}

QCoro::Task<> WheelBuilder::installTools() {
    m_operation->begin("tools");
    const Environment tools = Environment::at(m_folder + "/tools");
    if (tools.isInstalled()) {
        m_operation->end(Status::Good, alreadyDone());
        co_return;
    }
    const PrefixClaim claim(tools);
    if (!tools.hasRecord()) {
        tools.begin({{{.title = Message::tr("Tools for building TensorFlow"), .fingerprint = m_plan.digest}},
                     "tools",
                     m_plan.tools});
    }
    // This install's steps have the same ids as the real environment's, so only its log is passed on.
    const auto inner = m_operation->aside();
    QObject::connect(inner.get(), &Operation::commandStarted, m_operation, &Operation::announceCommand);
    QObject::connect(inner.get(), &Operation::logged, m_operation,
                     [this](const QStringList& lines) { m_operation->say(lines.join('\n')); });
    co_await installEnvironment(tools, m_system, inner.get());
    // Without a record, it is not listed among the user's environments.
    QFile::remove(tools.recordPath());
    m_operation->end(Status::Good);
}

QCoro::Task<QString> WheelBuilder::download(QStringList addresses, QString file) {
    ProcessResult result;
    for (const QString& address : std::as_const(addresses)) {
        Command curl = command(commands().download(address, file));
        if (holdsSecret(address)) {
            curl.folder = m_folder;
            curl.words.last() = "--config";
            curl.words.append("curl.cfg");
            curl.inputs.append({"curl.cfg", QStringList{"url = " + address}});
        }
        result = co_await runCommand(curl, m_operation);
        if (result.succeeded()) {
            co_return address;
        }
    }
    throw Failure(
        Message::tr(
            "%1 could not be downloaded. Set a git mirror or a proxy, or fetch Bazel elsewhere and give its path.")
            .arg(maskSecrets(addresses.first())),
        Failure::Kind::Failed, result.tail().join('\n'));
}

QCoro::Task<> WheelBuilder::provideBazel() {
    m_operation->begin("bazel");
    const QString program = commands().bazelProgram();
    Message doubt;
    if (m_plan.bazelOrigin == BazelOrigin::Makers && !QFileInfo(program).isExecutable()) {
        const QString file = m_folder + "/bazel.download";
        const QString checksum = m_plan.bazelAddress + ".sha256";
        // The makers are asked first, since a mirror that altered the program could alter its checksum too.
        QStringList routes = allowedRoutes(checksum, m_operation);
        std::ranges::reverse(routes);
        if (const QString served = co_await download(routes, file + ".sha256"); served != checksum) {
            doubt =
                Message::tr("Bazel's checksum came from the mirror too, so it shows only that the download is whole.");
        }
        co_await download(allowedRoutes(m_plan.bazelAddress, m_operation), file);
        if (QString::fromLatin1(readFile(file + ".sha256").left(64)) != fileSha256(file)) {
            QFile::remove(file);
            throw Failure(Message::tr(
                "The Bazel that was downloaded does not match its checksum, so it was deleted. Try again, or use another mirror."));
        }
        co_await run(commands().unpackBazel(file), Message::tr("Bazel could not be unpacked."));
        makeExecutable(program);
    }
    // Bazel takes --version only as its sole argument.
    const QString launcher = "#!/bin/sh\n[ \"$*\" != --version ] || exec " + shellQuote(program) + " --version\nexec " +
                             shellJoin(commands().launcherWords()) + " \"$@\"\n";
    writeFile(commands().launcherPath(), launcher.toUtf8());
    makeExecutable(commands().launcherPath());
    m_operation->end(doubt.isEmpty() ? Status::Good : Status::Warning, doubt);
}

void WheelBuilder::directDownloads(const SourceTree& tree) {
    m_operation->begin("mirror");
    const NetworkSettings settings = networkOf(m_operation);
    const ReachableHosts reach = ReachableHosts::fromEnvironment();
    Message detail = Message::tr("Through Bazel's downloader configuration; the source is not changed.");
    if (hasDownloaderConfig(m_plan.bazel.version)) {
        writePrivateFile(commands().downloaderConfigPath(),
                         downloaderConfig(settings, reach.registriesOnly).join('\n').toUtf8() + '\n');
    } else {
        detail = Message::tr("%1 workspace files are patched until the build ends.").arg(tree.patchAddresses(settings));
        // This Bazel cannot block a host, so the addresses are checked beforehand.
        if (reach.registriesOnly) {
            for (const QString& address : workspaceAddresses(m_source)) {
                if (!reach.allows(address)) {
                    throw ruledOut(address);
                }
            }
        }
    }
    const bool hasMirror = !prefixRules(settings).isEmpty();
    m_operation->end(hasMirror ? Status::Good : Status::Skipped, hasMirror ? detail : Message::tr("No mirror is set."));
}

QCoro::Task<> WheelBuilder::configure(const SourceTree* tree) {
    m_operation->begin("configure");
    // Old scripts wipe all that Bazel has downloaded and compiled, so this must not run twice.
    const QString marker = m_folder + "/configured";
    const bool wasDone = QFileInfo::exists(marker) && tree->isConfiguredFor(m_folder);
    if (!wasDone) {
        tree->markConfiguredFor({});
        co_await run(commands().configure(), Message::tr("TensorFlow's configure script failed."));
        tree->markConfiguredFor(m_folder);
        writeFile(marker, {});
    }
    m_operation->end(Status::Good, wasDone ? alreadyDone() : Message());
}

QCoro::Task<QString> WheelBuilder::package() {
    m_operation->begin("wheel");
    const BuildCommands all = commands();
    const Message failed = Message::tr("TensorFlow was compiled, but its wheel could not be packed.");
    QDir(all.builtFolder()).removeRecursively();
    QDir(all.wheelFolder()).removeRecursively();
    if (!all.package().isEmpty()) {
        co_await run(all.package(), failed);
    }
    writeFile(all.labellerPath(), readFile(":/source_build/label_wheel.py"));
    co_await run(all.label(), failed);
    const QString wheel = QDir(all.wheelFolder()).entryInfoList({"*.whl"}).value(0).filePath();
    m_operation->end(Status::Good, Message::verbatim(QFileInfo(wheel).fileName()));
    co_return wheel;
}

Command WheelBuilder::command(const QStringList& words) const {
    QProcessEnvironment environment = installerEnvironment(networkOf(m_operation));
    for (const auto& [name, value] : commands().variables().asKeyValueRange()) {
        environment.insert(name, value);
    }
    environment.insert("PATH", commands().pathStart() + ':' + environment.value("PATH"));
    if (ReachableHosts::fromEnvironment().registriesOnly) {
        environment.insert("GIT_ALLOW_PROTOCOL", "file");
    }
    return {.words = words, .environment = environment, .folder = m_source};
}

QCoro::Task<> WheelBuilder::run(QStringList words, Message whatFailed) {
    BuildDiagnosis diagnosis;
    const QObject listener;
    QObject::connect(m_operation, &Operation::logged, &listener, [&](const QStringList& lines) {
        for (const QString& line : lines) {
            diagnosis.read(line);
            if (const auto progress = bazelProgress(line)) {
                m_operation->setProgress(*progress);
            }
        }
    });
    const ProcessResult result = co_await runCommand(command(words), m_operation);
    if (!result.succeeded()) {
        const Message& cause = diagnosis.cause();
        throw Failure(Message::sentences({whatFailed, cause.isEmpty() ? result.explanation() : cause}),
                      Failure::Kind::Failed, result.tail().join('\n'));
    }
}

} // namespace rw
