#include "core/remote/ssh.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/reachable_hosts.h"
#include "core/remote/channel.h"
#include "core/system/process/runner.h"

#include <QLocalSocket>
#include <QStandardPaths>

#include <qcorosignal.h>

namespace rw {
namespace {

/// ssh's whole settings for one host, by their names in lower case.
QCoro::Task<QMap<QString, QString>> settingsOf(QStringList words, Operation* operation) {
    words.insert(1, "-G");
    const auto quiet = operation->aside();
    const Command command{.words = words, .timeLimit = std::chrono::seconds(30), .capturesOutput = true};
    const ProcessResult result = co_await runCommand(command, quiet.get());
    if (!result.succeeded()) {
        throw badInput(Message::tr("ssh does not accept its settings: %1").arg(result.tail().join(' ')));
    }
    QMap<QString, QString> settings;
    for (const QString& line : QString::fromUtf8(result.output).split('\n')) {
        settings.insert(line.section(' ', 0, 0), line.section(' ', 1));
    }
    co_return settings;
}

} // namespace

Ssh::Ssh(Server server) : m_server(std::move(server)), m_program(QStandardPaths::findExecutable("ssh")) {
    if (m_program.isEmpty()) {
        throw Failure(Message::tr("This computer has no ssh. On Ubuntu: sudo apt install openssh-client"));
    }
    // A rented container's port changes from day to day, so a master serves only the settings that it was made with.
    const qsizetype named = m_server.options.lastIndexOf("-F");
    const QString settings = named < 0 ? QDir::homePath() + "/.ssh/config" : m_server.options.value(named + 1);
    m_socket = socketFolder() + "/ssh-" + sha256(m_server.line().toUtf8() + readIfPresent(settings)).left(16);
}

bool Ssh::isLoggedIn() const {
    QLocalSocket master;
    master.connectToServer(m_socket);
    return master.waitForConnected(100);
}

QCoro::Task<> Ssh::prepareLogin(Operation* operation) {
    m_overrides.clear();
    QMap<QString, QString> settings = co_await settingsOf(words({}), operation);
    // "no" would let a changed key pass too.
    if (settings["stricthostkeychecking"] == "false") {
        m_overrides = {"-o", "StrictHostKeyChecking=accept-new"};
    }
    const ReachableHosts reach = ReachableHosts::fromEnvironment();
    QStringList hosts{settings["hostname"]};
    const QStringList jumps =
        reach.registriesOnly ? settings["proxyjump"].split(',', Qt::SkipEmptyParts) : QStringList();
    for (const QString& jump : jumps) {
        const qsizetype named = m_server.options.lastIndexOf("-F");
        const QStringList asking =
            QStringList{m_program} + m_server.options.mid(named, named < 0 ? 0 : 2) + QStringList{"ssh://" + jump};
        settings = co_await settingsOf(asking, operation);
        hosts.append(settings["hostname"]);
    }
    for (const QString& host : std::as_const(hosts)) {
        if (!reach.allows("https://" + (host.contains(':') ? '[' + host + ']' : host))) {
            throw badInput(Message::tr("%1 was not contacted, because REPRO_WIZARD_REGISTRIES_ONLY is set.").arg(host));
        }
    }
}

QStringList Ssh::words(const QStringList& options) const {
    // ssh takes the first value that it is given, so these come before the user's.
    QStringList all{m_program};
    for (const QString& option :
         QStringList{"ControlPath=" + m_socket, "ControlMaster=auto", "ControlPersist=10m", "ServerAliveInterval=5",
                     "ServerAliveCountMax=3", "ConnectTimeout=20", "RemoteCommand=none", "LogLevel=ERROR",
                     "ForwardAgent=no", "ForwardX11=no"}) {
        all += {"-o", option};
    }
    return all + m_overrides + options + m_server.options + QStringList{"--", m_server.destination};
}

QStringList Ssh::scriptWords(const QString& script) const {
    return words({"-T", "-o", "ClearAllForwardings=yes"}) << "sh -c '" + script + '\'';
}

QStringList Ssh::terminalWords(const QString& line, bool wantsTerminal) const {
    return words({wantsTerminal ? "-t" : "-T", "-o", "ClearAllForwardings=yes"}) << line;
}

QStringList Ssh::controlWords(const QStringList& request) const {
    // Without the user's settings, whose own forwardings would be asked for too.
    return QStringList{m_program, "-F", "/dev/null", "-S", m_socket, "-O"} + request + QStringList{"server"};
}

SshProcess::SshProcess(const QStringList& words, const Visit* visit) : m_askpass(visit) {
    const auto wake = [this] { m_news.start(0); };
    m_news.setSingleShot(true);
    connect(this, &QProcess::readyReadStandardOutput, &m_news, wake);
    connect(this, &QProcess::bytesWritten, &m_news, wake);
    connect(this, &QProcess::stateChanged, &m_news, wake);
    connect(this, &QProcess::readyReadStandardError, &m_news,
            [this] { m_errors = (m_errors + readAllStandardError()).right(4000); });
    connect(&m_askpass, &Askpass::declined, &m_news, [this] {
        m_wasDeclined = true;
        kill();
    });
    setProcessEnvironment(m_askpass.environment());
    // Away from the terminal, so that Ctrl+C reaches the wizard alone, and an old ssh uses its askpass.
    setUnixProcessParameters(UnixProcessFlag::CreateNewSession | UnixProcessFlag::ResetSignalHandlers);
    start(words.first(), words.mid(1));
}

SshProcess::~SshProcess() {
    disconnect();
    closeWriteChannel();
    if (!hasEnded() && (m_askpass.isAsking() || !waitForFinished(300))) {
        kill();
        waitForFinished(1000);
    }
}

QCoro::Task<> SshProcess::waitForNews(Operation* operation) {
    constexpr std::chrono::seconds longestSilence(90);
    const QObject listener;
    connect(operation, &Operation::cancelRequested, &listener, [this] { m_news.start(0); });
    operation->throwIfCancelled();
    const QDeadlineTimer silence(longestSilence);
    if (!hasEnded()) {
        m_news.start(longestSilence + std::chrono::seconds(5));
        co_await qCoro(&m_news, &QTimer::timeout);
    }
    operation->throwIfCancelled();
    if (m_wasDeclined) {
        throw Failure(Message::tr("Nothing was done."), Failure::Kind::Cancelled);
    }
    if (silence.hasExpired() && !m_askpass.isAsking() && !std::exchange(m_askpass.hasAsked, false)) {
        throw Failure(Message::tr(
            "The server took the connection, but then did nothing. Its login script may be waiting for input."));
    }
}

SshTrouble troubleOfSsh(const QString& errors, const QString& server) {
    static const QRegularExpression offendingKey(R"(Offending \w+ key in (\S+))");
    const Message said = Message::tr("ssh says: %1").arg(errors.section('\n', -1).trimmed());
    const auto saying = [&](const Message& text) { return Message::sentences({text.arg(server), said}); };
    if (errors.contains("IDENTIFICATION HAS CHANGED")) {
        return {
            Message::tr(
                "The key of %1 is not the one that it had before, so the wizard did not connect. Someone may be listening in, or the server was set up anew. If its owner confirms the change, delete the old key at %2 and try again.")
                .arg(server)
                .arg(offendingKey.match(errors).captured(1))};
    }
    if (errors.contains("Host key verification failed")) {
        return {
            Message::tr(
                "This computer has not met %1 before, and nobody was there to accept its key. Connect once from the window or a terminal.")
                .arg(server)};
    }
    if (errors.contains("Permission denied (") || errors.contains("authentication failures")) {
        return {saying(Message::tr("%1 did not accept the login. Check the user name, and the password or key."))};
    }
    if (errors.contains("Could not resolve")) {
        return {saying(Message::tr(
                    "The name %1 is not known. Check its spelling, and whether it needs the campus network or a VPN.")),
                true};
    }
    return {saying(Message::tr("Cannot connect to %1. Check that it is switched on, and the address and port.")), true};
}

} // namespace rw
