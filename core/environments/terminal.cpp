#include "core/environments/terminal.h"

#include "core/resolving/tool_environment.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace rw {
namespace {

struct TerminalProgram {
    QString name;
    QStringList beforeCommand;
};

bool startForGood(const System& system, const TerminalProgram& terminal, const QStringList& command,
                  const QString& folder) {
    // Windows' own folders are not on PATH where wsl.conf says so.
    const QString program = system.findProgram(terminal.name, {"/mnt/c/Windows/System32"});
    QProcess process;
    process.setProgram(program);
    process.setArguments(terminal.beforeCommand + command);
    process.setWorkingDirectory(folder);
    process.setProcessEnvironment(isolatedEnvironment());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors |
                                     QProcess::UnixProcessFlag::ResetSignalHandlers);
    return !program.isEmpty() && process.startDetached();
}

QString openLinuxTerminal(const System& system, const QStringList& shell, const QString& folder) {
    // First the one that Debian's and Ubuntu's settings name.
    const QList<TerminalProgram> terminals{{"x-terminal-emulator", {"-e"}},
                                           {"gnome-terminal", {"--"}},
                                           {"ptyxis", {"--"}},
                                           {"konsole", {"-e"}},
                                           {"xfce4-terminal", {"-x"}},
                                           {"mate-terminal", {"-x"}},
                                           {"kitty", {}},
                                           {"alacritty", {"-e"}},
                                           {"foot", {}},
                                           {"xterm", {"-e"}}};
    if (system.environment.value("DISPLAY").isEmpty() && system.environment.value("WAYLAND_DISPLAY").isEmpty()) {
        return {};
    }
    const auto opened = std::ranges::find_if(
        terminals, [&](const TerminalProgram& terminal) { return startForGood(system, terminal, shell, folder); });
    return opened == terminals.end() ? QString() : opened->name;
}

QString openWindowsTerminal(const System& system, const QStringList& shell, const QString& folder) {
    static const QRegularExpression plainName(R"(\A\w[\w.-]*\z)");
    const QString distribution = system.environment.value("WSL_DISTRO_NAME");
    const QString user = system.environment.value("USER");
    QStringList command{"wsl.exe", "--distribution", distribution};
    if (!user.isEmpty()) {
        command += {"--user", user};
    }
    if (!distribution.contains(plainName) || !command.last().contains(plainName)) {
        return {};
    }
    const QList<TerminalProgram> terminals{{"wt.exe", {}}, {"cmd.exe", {"/c", "start"}}};
    const auto opened = std::ranges::find_if(terminals, [&](const TerminalProgram& terminal) {
        return startForGood(system, terminal, command + shell, folder);
    });
    return opened == terminals.end() ? QString() : opened->name;
}

} // namespace

Command interactiveShell(const Environment& environment) {
    // Activation comes last, since a .bashrc often activates conda's base.
    const QStringList startUp{"[ ! -f ~/.bashrc ] || . ~/.bashrc",
                              "unset PYTHONPATH PYTHONHOME PYTHONUSERBASE VIRTUAL_ENV",
                              "export PYTHONNOUSERSITE=1",
                              shellJoin({".", environment.activatePath()}),
                              "_repro_wizard_name=" + shellQuote(environment.name()),
                              R"(PS1='($_repro_wizard_name) '"${PS1#(base) }")"};
    return {.words = {"/bin/bash", "--norc", "-c", R"(exec /bin/bash --rcfile <(printf '%s\n' "$1") -i)",
                      "repro-wizard", startUp.join('\n')},
            .environment = isolatedEnvironment()};
}

QString openTerminal(const Environment& environment, const System& system) {
    environment.requireInstalled();
    const QString project = environment.record().stack.code.folder;
    const QString folder = QFileInfo(project).isDir() ? project : QDir::homePath();
    // Windows and some terminals split and expand their arguments again, so they get only this file's plain name.
    QTemporaryFile script("/tmp/repro-wizard-terminal-XXXXXX");
    const QStringList lines{R"(rm -f "$0")", shellJoin({"cd", folder}),
                            "exec " + shellJoin(interactiveShell(environment).words) + '\n'};
    if (!script.open() || script.write(lines.join('\n').toUtf8()) < 0 || !script.flush()) {
        return {};
    }
    const QStringList shell{"/bin/sh", script.fileName()};
    script.close();
    QString opened =
        system.wslVersion() == 0 ? QString() : openWindowsTerminal(system, QStringList{"--exec"} + shell, folder);
    if (opened.isEmpty()) {
        opened = openLinuxTerminal(system, shell, folder);
    }
    script.setAutoRemove(opened.isEmpty());
    return opened;
}

Message terminalNews(const QString& terminal) {
    return terminal.isEmpty() ? Message::tr("No terminal program was found.")
                              : Message::tr("Started %1.").arg(terminal);
}

} // namespace rw
