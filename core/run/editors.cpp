#include "core/run/editors.h"

#include "core/base/files.h"
#include "core/environment/install/kernel.h"
#include "core/environment/install/package_changes.h"
#include "core/model/saved_files.h"
#include "core/network/settings_file.h"
#include "core/run/editor_settings.h"
#include "core/system/process/detached.h"
#include "core/system/process/pause.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

ShownCommand interpreterOf(const Environment& environment) {
    return {Message::tr("The interpreter. It sets the environment's variables by itself."),
            environment.prefix() + "/bin/python"};
}

/// Under WSL, Windows' own "code" is a script that opens the folder inside the distribution.
QString findVsCode(const System& system) {
    QStringList folders{"/mnt/c/Program Files/Microsoft VS Code/bin"};
    for (const QString& user : QDir(system.root + "/mnt/c/Users").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders.append("/mnt/c/Users/" + user + "/AppData/Local/Programs/Microsoft VS Code/bin");
    }
    const QString onPath = system.findProgram("code");
    return onPath.isEmpty() && system.wslVersion() != 0 ? system.findProgram("code", folders) : onPath;
}

QCoro::Task<EditorResult> openVsCode(Environment environment, QString folder, System system, Operation* operation) {
    const QString path = folder + "/.vscode/settings.json";
    const QByteArray before = QFileInfo::exists(path) ? readFile(path) : QByteArray();
    const QByteArray after =
        withSetting(before, "python.defaultInterpreterPath", interpreterOf(environment).text, path);
    Message backup;
    if (after != before) {
        const Question question{
            Consent::ChangeSettings,
            Message::tr("Set this environment as the interpreter in %1? Nothing else there changes.").arg(path)};
        co_await operation->requireConsent(question);
        backup = saveFile(path, after).keptText();
    }
    const QString program = findVsCode(system);
    // Not activated: that one process would pass the variables on to all of the student's other projects.
    const bool isStarted = !program.isEmpty() && startDetached({.words = {program, folder}, .folder = folder}) != 0;
    const Message started =
        isStarted
            ? Message::tr("Started %1.").arg("VS Code")
            : Message::tr(
                  "The settings are written, but the command \"code\" was not found. Open %1 in VS Code yourself.")
                  .arg(folder);
    co_return EditorResult{
        isStarted ? Status::Good : Status::Warning,
        Message::sentences(
            {started,
             Message::tr(
                 "If you have chosen another interpreter there before, pick this one with \"Python: Select Interpreter\"."),
             backup}),
        {interpreterOf(environment)}};
}

QString findJupyter(const Environment& environment, const System& system) {
    for (const char* name : {"jupyter-lab", "jupyter-notebook"}) {
        if (QString program = system.findProgram(name, {environment.prefix() + "/bin"}); !program.isEmpty()) {
            return program;
        }
    }
    return {};
}

QCoro::Task<EditorResult> startJupyter(Environment environment, QString folder, System system, const Catalog* catalog,
                                       Operation* operation) {
    if (findJupyter(environment, system).isEmpty()) {
        const PackageChange notebook{PackageChange::Kind::Add, {"notebook"}};
        co_await changePackages(environment, notebook, catalog, operation);
    }
    co_await registerKernel(environment, catalog, operation);
    const QString program = findJupyter(environment, system);
    NetworkSettings network = networkOf(operation);
    network.proxy = savedNetworkSettings().proxy; // Jupyter outlives a proxy that was lent for this job.
    Command command = program.startsWith(environment.prefix() + '/') ? environment.command({program}, network)
                                                                     : Command{.words = {program}};
    command.words.append("--allow-root"); // In a container, everybody is root.
    command.folder = folder;
    const QString logPath = environment.stateFolder() + "/jupyter.txt";
    QFile::remove(logPath);
    writePrivateFile(logPath, {}); // The address holds the token.
    const qint64 process = startDetached(command, logPath);

    static const QRegularExpression address(R"(https?://(localhost|127\.0\.0\.1):\d+/\S*(?=\s))");
    for (const QDeadlineTimer limit(std::chrono::minutes(1));
         !limit.hasExpired() && QFileInfo::exists("/proc/" + QString::number(process) + "/cwd");) {
        if (const auto match = address.match(QString::fromUtf8(readIfPresent(logPath))); match.hasMatch()) {
            co_return EditorResult{
                Status::Good,
                Message::tr(
                    "Jupyter is running, with the kernel \"%1\". It goes on until you shut it down in the browser.")
                    .arg(environment.name()),
                {{Message::tr("If no browser opens, paste this into one"), match.captured()}}};
        }
        co_await pauseFor(std::chrono::milliseconds(100), operation);
    }
    throw Failure(Message::tr("Jupyter did not start. What it printed is in %1.").arg(logPath));
}

EditorResult explainPyCharm(const Environment& environment, const System& system) {
    const Message how =
        system.wslVersion() == 0
            ? Message::tr(
                  "In PyCharm, choose Add Interpreter, then an existing or system interpreter, and paste this path.")
            : Message::tr(
                  "In PyCharm, choose Add Interpreter, On WSL, then a system interpreter, and paste this path.");
    return {Status::Good, how, {interpreterOf(environment)}};
}

QCoro::Task<EditorResult> listInConda(Environment environment, Operation* operation) {
    const QString path = QDir::homePath() + "/.conda/environments.txt";
    const QByteArray list = readIfPresent(path);
    if (const QByteArray line = QFile::encodeName(environment.prefix()) + '\n';
        !('\n' + list + '\n').contains('\n' + line)) {
        const Question question{Consent::ChangeSettings,
                                Message::tr("Add this environment to conda's list in %1?").arg(path)};
        co_await operation->requireConsent(question);
        writeFile(path, list + (list.isEmpty() || list.endsWith('\n') ? "" : "\n") + line);
    }
    co_return EditorResult{Status::Good, Message::tr("\"conda env list\" now shows it."),
                           environment.location().activation.mid(0, 1)};
}

} // namespace

QCoro::Task<EditorResult> useInEditor(Environment environment, Editor editor, QString folder, System system,
                                      const Catalog* catalog, Operation* operation) {
    if (editor == Editor::PyCharm) {
        co_return explainPyCharm(environment, system);
    }
    if (editor == Editor::Conda) {
        co_return co_await listInConda(environment, operation);
    }
    folder = folder.isEmpty() ? environment.record().spec.local.code.folder : absolutePath(folder);
    if (!QFileInfo(folder).isDir()) {
        throw badInput(folder.isEmpty() ? Message::tr("Give one folder of code.")
                                        : Message::tr("There is no folder %1.").arg(folder));
    }
    if (editor == Editor::VsCode) {
        co_return co_await openVsCode(environment, folder, system, operation);
    }
    co_return co_await startJupyter(environment, folder, system, catalog, operation);
}

} // namespace rw
