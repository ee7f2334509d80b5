#include "core/run/download_gate.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"

#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTcpSocket>

namespace rw {

DownloadGate::DownloadGate() {
    setProxy(QNetworkProxy::NoProxy);
    if (!listen(QHostAddress::LocalHost)) {
        throw Failure(Message::verbatim(errorString()));
    }
    connect(this, &QTcpServer::pendingConnectionAvailable, this, [this] {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        const auto refuse = [this, socket] {
            static const QRegularExpression usualPort(R"(:443\z)");
            const QStringList request = QString::fromUtf8(socket->readAll()).split(' ');
            // A POST is a logging service at work, and no download.
            if (request.first() == "GET" || request.first() == "HEAD" || request.first() == "CONNECT") {
                m_refused.append(maskSecrets(request.value(1)).remove(usualPort));
            }
            socket->write("HTTP/1.1 403 No downloads in a trial\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
            socket->disconnectFromHost();
        };
        connect(socket, &QTcpSocket::readyRead, this, refuse, Qt::SingleShotConnection);
    });
}

void DownloadGate::guard(QProcessEnvironment& environment) const {
    for (const QString& name : QStringList{"http_proxy", "https_proxy", "ftp_proxy", "all_proxy", "no_proxy"}) {
        const QString value = name == "no_proxy" ? QString() : "http://127.0.0.1:" + QString::number(serverPort());
        environment.insert(name, value);
        environment.insert(name.toUpper(), value);
    }
    // The processes of one training job talk to each other through gRPC.
    environment.insert("no_grpc_proxy", "localhost,127.0.0.1");
}

} // namespace rw
