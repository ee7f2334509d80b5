#include "core/remote/lent_network.h"

#include "core/base/text.h"
#include "core/network/proxy.h"
#include "core/network/source_address.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUuid>

namespace rw {
namespace {

void refuseRequest(QTcpSocket* client, const QByteArray& status) {
    client->write("HTTP/1.1 " + status + "\r\nProxy-Authenticate: Basic realm=\"Repro Wizard\"\r\n" +
                  "Content-Length: 0\r\nConnection: close\r\n\r\n");
    client->disconnectFromHost();
}

/// It reads no faster than `to` takes, so a large download is not held in memory.
void pour(QTcpSocket* from, QTcpSocket* to) {
    const auto move = [from, to] {
        const bool hasEnded = from->state() == QAbstractSocket::UnconnectedState;
        if (to->state() == QAbstractSocket::ConnectedState && (hasEnded || to->bytesToWrite() < megabyte)) {
            to->write(from->bytesAvailable() > 0 ? from->readAll() : QByteArray());
            if (hasEnded) {
                to->disconnectFromHost();
            }
        }
    };
    from->setReadBufferSize(megabyte);
    QObject::connect(from, &QTcpSocket::readyRead, to, move);
    QObject::connect(from, &QTcpSocket::disconnected, to, move);
    QObject::connect(to, &QTcpSocket::bytesWritten, from, move);
    move();
}

/// A plain HTTP request as its server takes it: without the proxy's headers, and for one answer only.
QByteArray requestForServer(const QByteArray& request, const QUrl& target) {
    QByteArrayList lines = request.trimmed().split('\n');
    const QByteArray path = target.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority);
    lines.first() = request.split(' ').first() + ' ' + (path.isEmpty() ? "/" : path) + " HTTP/1.1";
    QByteArray rewritten;
    for (const QByteArray& line : std::as_const(lines)) {
        if (!line.toLower().startsWith("proxy-") && !line.toLower().startsWith("connection:")) {
            rewritten += line.trimmed() + "\r\n";
        }
    }
    return rewritten + "Connection: close\r\n\r\n";
}

} // namespace

LentNetwork::LentNetwork(NetworkSettings settings)
    : m_settings(std::move(settings)), m_login("wizard:" + QUuid::createUuid().toByteArray(QUuid::Id128)) {
    setProxy(QNetworkProxy::NoProxy);
    if (!listen(QHostAddress::LocalHost)) {
        throw Failure(Message::verbatim(errorString()));
    }
    connect(this, &QTcpServer::pendingConnectionAvailable, this, [this] {
        constexpr qint64 longestRequest = 65536;
        QTcpSocket* client = nextPendingConnection();
        client->setReadBufferSize(longestRequest);
        connect(client, &QTcpSocket::disconnected, client, &QObject::deleteLater);
        connect(client, &QTcpSocket::readyRead, this, [this, client] {
            if (const qsizetype end = client->peek(longestRequest).indexOf("\r\n\r\n"); end >= 0) {
                client->disconnect(this);
                serve(client, client->read(end + 4));
            }
        });
    });
}

QString LentNetwork::addressAt(int port) const {
    return "http://" + m_login + "@127.0.0.1:" + QString::number(port);
}

bool LentNetwork::isSource(const QUrl& target) const {
    return std::ranges::any_of(allServices, [&](Service service) {
        return std::ranges::any_of(m_settings.choices(service), [&](const Source& source) {
            const QUrl url(addressOf(service, source));
            return url.host() == target.host() && url.port(url.scheme() == "http" ? 80 : 443) == target.port(80);
        });
    });
}

void LentNetwork::serve(QTcpSocket* client, const QByteArray& request) {
    const QByteArrayList words = request.split(' ');
    const QUrl target = QUrl::fromEncoded(words.first() == "CONNECT" ? "https://" + words.value(1) : words.value(1));
    if (!request.contains("Basic " + m_login.toBase64() + "\r\n")) {
        refuseRequest(client, "407 Proxy Authentication Required");
    } else if (target.host().isEmpty()) {
        refuseRequest(client, "400 Bad Request");
    } else {
        // The address that was judged is the one that is used.
        QHostInfo::lookupHost(target.host(), client, [=, this](const QHostInfo& found) {
            const auto isOwn = [](const QHostAddress& each) { return !each.isGlobal() || each.isPrivateUse(); };
            const QList<QHostAddress> addresses = found.addresses();
            const auto ipv4 = std::ranges::find(addresses, QAbstractSocket::IPv4Protocol, &QHostAddress::protocol);
            if (std::ranges::any_of(addresses, isOwn) && !isSource(target)) {
                refuseRequest(client, "403 Only package sources are lent");
            } else {
                relay(client, target, (ipv4 == addresses.end() ? addresses.value(0) : *ipv4).toString(), request);
            }
        });
    }
}

void LentNetwork::relay(QTcpSocket* client, const QUrl& target, const QString& host, const QByteArray& request) {
    const Proxy own = proxyFor(m_settings, target.toString());
    auto* server = new QTcpSocket(client);
    server->setProxy(own.forQt());
    const auto failing =
        connect(server, &QTcpSocket::errorOccurred, client, [client] { refuseRequest(client, "502 Bad Gateway"); });
    connect(server, &QTcpSocket::connected, client, [=] {
        disconnect(failing);
        request.startsWith("CONNECT ") ? client->write("HTTP/1.1 200 OK\r\n\r\n")
                                       : server->write(requestForServer(request, target));
        pour(client, server);
        pour(server, client);
    });
    server->connectToHost(own.address.isEmpty() ? host : target.host(), static_cast<quint16>(target.port(80)));
}

} // namespace rw
