#pragma once

#include "core/model/operation.h"
#include "core/remote/askpass.h"

#include <QProcess>
#include <QTimer>

namespace rw {

/// The system's ssh, for one server. The first command logs in, and leaves a master behind that later ones share,
/// also those of the next wizard.
class Ssh {
public:
    /// Throws if there is no ssh.
    explicit Ssh(Server server);

    const QString& name() const { return m_server.destination; }
    bool isLoggedIn() const;
    /// Reads the user's settings for this host. Throws if they are faulty, or name a host that may not be contacted.
    QCoro::Task<> prepareLogin(Operation* operation);

    /// `script` is one line for sh. It has no single quote, backslash or "!", so that any login shell passes it on.
    QStringList scriptWords(const QString& script) const;
    QStringList terminalWords(const QString& line, bool wantsTerminal) const;
    /// Asks the master for something, such as "forward".
    QStringList controlWords(const QStringList& request) const;

private:
    QStringList words(const QStringList& options) const;

    Server m_server;
    QString m_program;
    QString m_socket;
    QStringList m_overrides;
};

/// One command on the server, with its input and output. It is not supervised: its master has to outlive it.
class SshProcess : public QProcess {
public:
    /// Starts it. `visit` outlives it.
    SshProcess(const QStringList& words, const Visit* visit);
    ~SshProcess() override;

    bool hasEnded() const { return state() == NotRunning; }
    /// Until it has printed, taken input or ended. Throws if the login is declined or cancelled, or nothing happens.
    QCoro::Task<> waitForNews(Operation* operation);
    QString errors() const { return QString::fromUtf8(m_errors).trimmed(); }

private:
    Askpass m_askpass;
    QTimer m_news;
    QByteArray m_errors;
    bool m_wasDeclined = false;
};

/// Why ssh itself failed, from what it printed.
struct SshTrouble {
    Message text;
    bool mayPass = false; ///< It is the network's, so trying again can help.
};
SshTrouble troubleOfSsh(const QString& errors, const QString& server);

} // namespace rw
