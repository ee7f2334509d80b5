#include "core/run/terminal.h"

#include "core/packages/tool_environment.h"
#include "core/system/process/detached.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryFile>

namespace rw {
namespace {

struct TerminalProgram {
    QString name;
    QStringList beforeCommand;
};

bool startForGood(const System& system, const TerminalProgram& terminal, const Command& command) {
    // Windows' own folders are not on PATH where wsl.conf says so.
    const QString program = system.findProgram(terminal.name, {"/mnt/c/Windows/System32"});
    Command whole = command;
    whole.words = QStringList{program} + terminal.beforeCommand + command.words;
    return !program.isEmpty() && startDetached(whole) != 0;
}

QString openLinuxTerminal(const System& system, const Command& shell) {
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
        terminals, [&](const TerminalProgram& terminal) { return startForGood(system, terminal, shell); });
    return opened == terminals.end() ? QString() : opened->name;
}

QString openWindowsTerminal(const System& system, Command shell) {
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
    shell.words = command + QStringList{"--exec"} + shell.words;
    const QList<TerminalProgram> terminals{{"wt.exe", {}}, {"cmd.exe", {"/c", "start"}}};
    const auto opened = std::ranges::find_if(
        terminals, [&](const TerminalProgram& terminal) { return startForGood(system, terminal, shell); });
    return opened == terminals.end() ? QString() : opened->name;
}

} // namespace

Command interactiveShell(const Environment& environment, const NetworkSettings& network) {
    // Activation comes last, since a .bashrc often activates conda's base.
    const QStringList startUp{"[ ! -f ~/.bashrc ] || . ~/.bashrc",
                              "unset PYTHONHOME PYTHONUSERBASE VIRTUAL_ENV",
                              "export PYTHONNOUSERSITE=1",
                              shellJoin({".", environment.activatePath()}),
                              "_repro_wizard_name=" + shellQuote(environment.name()),
                              R"(PS1='($_repro_wizard_name) '"${PS1#(base) }")"};
    return {.words = {"/bin/bash", "--norc", "-c", R"(exec /bin/bash --rcfile <(printf '%s\n' "$1") -i)",
                      "repro-wizard", startUp.join('\n')},
            .environment = isolatedEnvironment(network)};
}

QString openTerminal(const Environment& environment, const System& system, const NetworkSettings& network) {
    environment.requireInstalled();
    const QString project = environment.record().spec.local.code.folder;
    Command shell = interactiveShell(environment, network);
    shell.folder = QFileInfo(project).isDir() ? project : QDir::homePath();
    return openTerminalWith(shell, system);
}

QString openTerminalWith(Command shell, const System& system) {
    // Windows and some terminals split and expand their arguments again, so they get only this file's plain name.
    QTemporaryFile script("/tmp/repro-wizard-terminal-XXXXXX");
    const QStringList lines{R"(rm -f "$0")", shellJoin({"cd", shell.folder}), "exec " + shellJoin(shell.words) + '\n'};
    if (!script.open() || script.write(lines.join('\n').toUtf8()) < 0 || !script.flush()) {
        return {};
    }
    shell.words = {"/bin/sh", script.fileName()};
    script.close();
    QString opened = system.wslVersion() == 0 ? QString() : openWindowsTerminal(system, shell);
    if (opened.isEmpty()) {
        opened = openLinuxTerminal(system, shell);
    }
    script.setAutoRemove(opened.isEmpty());
    return opened;
}

} // namespace rw
