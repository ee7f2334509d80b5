#pragma once

#include "core/model/network_settings.h"

#include <QTcpServer>

namespace rw {

/// An HTTP proxy on loopback, through which a server downloads by way of this computer. ssh's own reverse proxy speaks
/// SOCKS, which clones and old pip cannot use. A password keeps the server's other users out. Of this computer's own
/// network, only the package sources that are set here can be reached.
class LentNetwork : public QTcpServer {
public:
    explicit LentNetwork(NetworkSettings settings);

    /// As the server uses it, once its `port` is forwarded here.
    QString addressAt(int port) const;

private:
    void serve(QTcpSocket* client, const QByteArray& request);
    void relay(QTcpSocket* client, const QUrl& target, const QString& host, const QByteArray& request);
    bool isSource(const QUrl& target) const;

    NetworkSettings m_settings;
    QByteArray m_login;
};

} // namespace rw
