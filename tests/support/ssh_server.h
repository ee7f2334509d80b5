#pragma once

#include "tests/support/support.h"

#include <QProcess>

#include <csignal>
#include <unistd.h>

namespace rw::test {

/// A real sshd, with the hosts "lab" (by key), "behind" (through a jump host) and "rented" (by password). As root, its
/// commands see neither the toolchain nor the build. See serve_ssh.py.
class SshServer {
public:
    explicit SshServer(const QString& folder) : m_folder(folder) {
        const QString tools = QFileInfo(TEST_PYTHON).path();
        if (QStandardPaths::findExecutable("ssh").isEmpty()) {
            qputenv("PATH", qgetenv("PATH") + ':' + tools.toUtf8());
        }
        m_server.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_server.start(TEST_PYTHON,
                       {TESTS_FOLDER "/support/serve_ssh.py", folder, absolutePath(wizardProgram() + "/../.."),
                        QFileInfo(tools + "/..").canonicalFilePath()});
        m_server.waitForReadyRead();
        setLoginScript({});
    }
    ~SshServer() {
        m_server.closeWriteChannel();
        m_server.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(SshServer)

    QString path(const QString& name) const { return m_folder + '/' + name; }
    /// Its data folder.
    QString data() const { return path("home/.local/share/repro-wizard"); }
    QStringList flags(const QString& host = "lab") const { return {"--host", host, "--ssh-config", path("config")}; }
    Run wizard(const QStringList& arguments, const QString& host = "lab") const {
        return test::wizard(flags(host) + arguments);
    }
    qsizetype logins() const { return readIfPresent(path("logins")).count('\n'); }

    /// It always passes on how this machine reaches the package sources.
    void setLoginScript(const QString& script) const {
        static const QRegularExpression network("^(?i:https?_proxy|no_proxy|SSL_CERT_|REQUESTS_CA|PIP_|UV_|CONDA_SSL)");
        const QStringList variables = QProcessEnvironment::systemEnvironment().toStringList().filter(network);
        writeFile(path("login.sh"),
                  (shellJoin(QStringList{"export", "LC_ALL=C.UTF-8"} + variables) + '\n' + script + '\n').toUtf8());
    }
    void cutConnections() const { kill(static_cast<pid_t>(m_server.processId()), SIGUSR1); }
    void silenceConnections() const { kill(static_cast<pid_t>(m_server.processId()), SIGUSR2); }

    static bool hasOwnAccounts() { return geteuid() == 0; }

private:
    QString m_folder;
    QProcess m_server;
};

} // namespace rw::test
