#pragma once

#include "core/base/fields.h"
#include "core/base/status.h"

#include <QDir>

#include <chrono>

namespace rw {

/// A machine that the system's ssh can reach.
struct Server {
    QString destination; ///< A host of the user's SSH settings, or USER@HOST.
    QStringList options; ///< For ssh.
    bool lendsNetwork = false;

    /// Reads a host, or a pasted "ssh -p 16489 root@host". Throws bad input, which quotes nothing: a password is
    /// often pasted along with it.
    static Server parse(const QString& line);
    /// What parse() reads back.
    QString line() const;

    bool operator==(const Server& other) const = default;
};

/// The servers last used, then the hosts of the user's SSH settings, each as a line.
QStringList knownServers(const QString& sshSettings = QDir::homePath() + "/.ssh/config");
/// Empty if there has been none.
QString lastServer();
void rememberServer(const Server& server);

/// What ssh asks while it logs in.
struct LoginPrompt {
    Message text;
    bool isSecret = true; ///< Otherwise any answer means yes.
};

/// Where a backend works, and how it reaches the person who logs in there.
struct Visit {
    using Answer = std::function<void(const std::optional<QString>&)>;

    std::optional<Server> server; ///< Nothing for this computer.
    /// Answering with nothing ends the login. Without this, ssh is left to its own SSH_ASKPASS.
    std::function<void(const LoginPrompt&, const Answer&)> onPrompt;
    /// About the connection, and about files that were not sent.
    std::function<void(Status, const Message&)> onNotice = [](Status, const Message&) {};
    std::chrono::seconds patience = std::chrono::minutes(1); ///< How long a lost connection is tried again.
};

/// What a folder holds, for choosing a path on a server.
struct FolderListing {
    QString path;
    QStringList folders;
    QStringList files;
};
RW_FIELDS(FolderListing, path, folders, files)

} // namespace rw
