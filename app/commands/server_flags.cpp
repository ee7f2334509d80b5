#include "app/commands/server_flags.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <unistd.h>

namespace rw {
namespace {

/// On the terminal itself, as ssh asks: standard input may be a log.
void askOnTerminal(const LoginPrompt& prompt, const Visit::Answer& answer) {
    const QByteArray text = withVisibleControls(prompt.text.text()).toUtf8() + (prompt.isSecret ? " " : " [y/N] ");
    if (prompt.isSecret) {
        char* typed = getpass(text);
        answer(typed == nullptr ? std::nullopt : std::optional(QString::fromUtf8(typed)));
        std::fill_n(typed, qstrlen(typed), '\0');
        return;
    }
    QFile terminal("/dev/tty");
    const bool isAsked = terminal.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && terminal.write(text) > 0;
    const bool agrees = isAsked && console::meansYes(QString::fromUtf8(terminal.readLine()));
    answer(agrees ? std::optional(QString()) : std::nullopt);
}

} // namespace

QList<Flag> serverFlags() {
    return {{"host", "DESTINATION", Message::tr("do it on this server, over SSH")},
            {"ssh-config", "FILE", Message::tr("use these SSH settings")},
            {"lend-network", {}, Message::tr("let the server download through this computer")},
            {"send-data", {}, Message::tr("send the project's large files to the server too")},
            {"replace-changed", {}, Message::tr("send your files over those changed on the server, keeping backups")}};
}

void visitServer(Terminal& terminal) {
    if (!terminal.has("host")) {
        for (const Flag& flag : serverFlags()) {
            if (terminal.has(flag.name)) {
                throw badInput(Message::tr("--%1 goes only with --host.").arg(flag.name));
            }
        }
        return;
    }
    Server server = Server::parse(terminal.value("host"));
    if (terminal.has("ssh-config")) {
        readFile(terminal.value("ssh-config"));
        server.options += {"-F", absolutePath(terminal.value("ssh-config"))};
    }
    server.lendsNetwork = terminal.has("lend-network");
    terminal.consent += terminal.has("send-data") ? QList{Consent::SendData} : QList<Consent>();
    terminal.consent += terminal.has("replace-changed") ? QList{Consent::ReplaceOnServer} : QList<Consent>();

    Visit& visit = terminal.backend().visit;
    visit.server = server;
    visit.onNotice = [](Status, const Message& text) { console::note(text); };
    if (QFile("/dev/tty").open(QIODevice::ReadWrite) &&
        qEnvironmentVariable("SSH_ASKPASS_REQUIRE", "never") == "never") {
        visit.onPrompt = askOnTerminal;
    }
}

} // namespace rw
