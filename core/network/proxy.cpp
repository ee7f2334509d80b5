#include "core/network/proxy.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/text.h"
#include "core/network/source_address.h"
#include "core/network/trouble.h"
#include "core/network/user_settings.h"

#include <QFileInfo>
#include <QHostAddress>
#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QTimer>
#include <QUrl>

#include <qcorosignal.h>

namespace rw {
namespace {

Proxy proxyAt(const QString& address, const Message& origin) {
    return {address.contains("://") ? address : "http://" + address, origin};
}

bool isException(const QUrl& url, const QString& entry) {
    const QString host = url.host();
    if (entry.contains('/')) {
        return QHostAddress(host).isInSubnet(QHostAddress::parseSubnet(entry));
    }
    const QString domain = entry.mid(entry.startsWith("*.") ? 2 : entry.startsWith('.') ? 1 : 0).toLower();
    return entry == "*" || host == domain || host.endsWith('.' + domain) ||
           domain == host + ':' + QString::number(url.port());
}

struct Exchange {
    bool connected = false;
    bool timedOut = false;
    bool untrusted = false;
    QByteArray reply;
    QString error;
};

/// Sends `greeting`, or with `tls` only shakes hands, and waits for the first answer.
QCoro::Task<Exchange> greet(QUrl proxy, QByteArray greeting, bool tls, Operation* operation) {
    Exchange exchange;
    QTimer ended;
    QSslSocket socket;
    const QObject context;
    const auto end = [&] {
        exchange.timedOut = false;
        ended.start(0);
    };
    QObject::connect(&socket, &QSslSocket::connected, &context, [&] {
        exchange.connected = true;
        socket.write(greeting);
    });
    QObject::connect(&socket, &QSslSocket::sslErrors, &context, [&] { exchange.untrusted = true; });
    QObject::connect(&socket, &QSslSocket::encrypted, &context, end);
    QObject::connect(&socket, &QSslSocket::readyRead, &context, end);
    QObject::connect(&socket, &QSslSocket::errorOccurred, &context, end);
    QObject::connect(operation, &Operation::cancelRequested, &context, end);
    exchange.timedOut = true;
    ended.start(std::chrono::seconds(4));
    socket.setProxy(QNetworkProxy::NoProxy);
    if (tls) {
        socket.setSslConfiguration(trustedCertificates());
        socket.connectToHostEncrypted(proxy.host(), static_cast<quint16>(proxy.port(443)));
    } else {
        socket.connectToHost(proxy.host(), static_cast<quint16>(proxy.port(proxy.scheme() == "http" ? 80 : 1080)));
    }
    co_await qCoro(&ended, &QTimer::timeout);
    operation->throwIfCancelled();
    exchange.reply = socket.isOpen() ? socket.readAll() : QByteArray();
    exchange.error = exchange.timedOut || socket.isEncrypted() ? QString() : socket.errorString();
    co_return exchange;
}

/// Version 5, offering no login or a password.
QByteArray socksGreeting() {
    return QByteArray::fromHex("05020002");
}

/// A question about the proxy itself. Any answer shows that it lives, and 407 that it wants another password.
QByteArray httpGreeting(const QUrl& proxy) {
    const QByteArray login = (proxy.userName() + ':' + proxy.password()).toUtf8().toBase64();
    return "OPTIONS * HTTP/1.1\r\nHost: " +
           proxy.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toUtf8() +
           (proxy.userName().isEmpty() ? QByteArray() : "\r\nProxy-Authorization: Basic " + login) +
           "\r\nConnection: close\r\n\r\n";
}

Message deadProxyAdvice(const QUrl& proxy, bool underWsl2) {
    if (underWsl2 && (proxy.host() == "localhost" || QHostAddress(proxy.host()).isLoopback())) {
        return Message::tr(
            "In WSL 2, localhost is Linux, not Windows. For a proxy that runs on Windows, set networkingMode=mirrored in .wslconfig, or let the proxy accept LAN connections and use the address that \"ip route show default\" prints.");
    }
    return Message::tr("Start the proxy program, or correct the address.");
}

ProxyHealth healthOfTlsProxy(const Exchange& exchange) {
    if (exchange.untrusted) {
        return {Status::Bad, explainTrouble(Trouble::Certificate)};
    }
    if (exchange.timedOut || !exchange.error.isEmpty()) {
        return {Status::Bad, explainTrouble(Trouble::ProxyScheme)};
    }
    return {Status::Warning,
            Message::tr("The pip of Python 2.7 cannot use a proxy whose address begins with https://.")};
}

/// What is wrong with a proxy that takes connections.
QCoro::Task<ProxyHealth> healthOfHttpProxy(QUrl proxy, Exchange exchange, Operation* operation) {
    if (exchange.reply.startsWith("HTTP/")) {
        co_return exchange.reply.mid(9, 3) == "407" ? ProxyHealth{Status::Bad, explainTrouble(Trouble::ProxyLogin)}
                                                    : ProxyHealth();
    }
    if (exchange.timedOut) {
        co_return ProxyHealth{Status::Bad, Message::tr("It takes the connection, but then says nothing.")};
    }
    // Some proxies hang up on a question that they do not know, and so does every SOCKS proxy.
    const Exchange socks = co_await greet(proxy, socksGreeting(), false, operation);
    if (socks.reply.startsWith('\x05')) {
        co_return ProxyHealth{Status::Bad,
                              Message::tr("That port speaks SOCKS, not HTTP. Give the proxy program's HTTP port.")};
    }
    co_return ProxyHealth();
}

} // namespace

QNetworkProxy Proxy::forQt() const {
    if (address.isEmpty()) {
        return QNetworkProxy::NoProxy;
    }
    const QUrl url(address);
    return {isSocks() ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
            static_cast<quint16>(url.port(isSocks() ? 1080 : 80)), url.userName(), url.password()};
}

QString Proxy::shown() const {
    return address.contains('@') ? address.section("://", 0, 0) + "://" + address.section('@', -1) : address;
}

QString proxyExceptions(const NetworkSettings& settings) {
    const QString own = qEnvironmentVariable("no_proxy", qEnvironmentVariable("NO_PROXY"));
    return own.isEmpty() && !settings.proxy.isEmpty() ? "localhost,127.0.0.1,::1" : own;
}

Proxy proxyForScheme(const NetworkSettings& settings, const QString& scheme) {
    if (settings.proxy == NetworkSettings::noProxy) {
        return {};
    }
    if (!settings.proxy.isEmpty()) {
        return {settings.proxy, Message::tr("Repro Wizard's settings")};
    }
    for (const QString& name : QStringList{scheme + "_proxy", scheme.toUpper() + "_PROXY", "all_proxy", "ALL_PROXY"}) {
        if (const QString value = qEnvironmentVariable(qPrintable(name)).trimmed(); !value.isEmpty()) {
            return proxyAt(value, Message::tr("the variable %1").arg(name));
        }
    }
    if (const QString pip = PipSettings::read().proxy; !pip.isEmpty()) {
        return proxyAt(pip, Message::tr("your pip settings"));
    }
    const QString conda = CondaSettings::read().proxy;
    return conda.isEmpty() ? Proxy() : proxyAt(conda, Message::verbatim(".condarc"));
}

bool isExemptFromProxy(const NetworkSettings& settings, const QString& url) {
    const QUrl target(url);
    return !target.scheme().startsWith("http") ||
           std::ranges::any_of(proxyExceptions(settings).split(',', Qt::SkipEmptyParts),
                               [&](const QString& entry) { return isException(target, entry.trimmed()); });
}

Proxy proxyFor(const NetworkSettings& settings, const QString& url) {
    return isExemptFromProxy(settings, url) ? Proxy() : proxyForScheme(settings, QUrl(url).scheme());
}

QList<Proxy> proxiesInForce(const NetworkSettings& settings) {
    QList<Proxy> proxies;
    const auto add = [&](const Proxy& proxy) {
        if (!proxy.address.isEmpty() && !proxies.contains(proxy)) {
            proxies.append(proxy);
        }
    };
    for (const Service service : {Service::Conda, Service::Pip}) {
        for (const Source& source : settings.usable(service)) {
            const QString address = addressOf(service, source);
            add(proxyFor(settings, address.isEmpty() ? "https:" : address));
        }
    }
    // micromamba prefers this one to any variable.
    const QString conda = CondaSettings::read().proxy;
    if (!conda.isEmpty() && settings.proxy.isEmpty() && settings.usable(Service::Conda).contains(Source())) {
        add(proxyAt(conda, Message::verbatim(".condarc")));
    }
    return proxies;
}

QString condaSettingsForTlsProxy(const NetworkSettings& settings) {
    QByteArray servers;
    for (const QByteArray scheme : {"http", "https"}) {
        if (proxyForScheme(settings, scheme).isTls()) {
            servers += "  " + scheme + ": '${" + scheme + "_proxy}'\n"; // So that no password is written.
        }
    }
    if (servers.isEmpty()) {
        return {};
    }
    QString path = places::cache() + "/mamba/proxy-" + sha256(servers).left(8) + ".yml";
    if (!QFileInfo::exists(path)) {
        writeFile(path, "proxy_servers:\n" + servers);
    }
    return path;
}

Message socksAdvice() {
    return Message::tr(
        "Cloning, and the pip of Python 2.7 and 3.5, cannot use a SOCKS proxy. Most proxy programs also have an HTTP port: give that one, as http://HOST:PORT.");
}

QCoro::Task<ProxyHealth> checkProxy(Proxy proxy, bool underWsl2, Operation* operation) {
    const QUrl url(proxy.address);
    const bool tls = proxy.isTls();
    ProxyHealth health{Status::Bad, Message::tr("Its address is not of the form http://HOST:PORT.")};
    if (url.isValid() && !url.host().isEmpty() && !url.path().contains('@')) {
        const QByteArray greeting = proxy.isSocks() ? socksGreeting() : tls ? QByteArray() : httpGreeting(url);
        const Exchange exchange = co_await greet(url, greeting, tls, operation);
        if (!exchange.connected) {
            health.text = Message::sentences({Message::tr("Nothing answers there."), deadProxyAdvice(url, underWsl2)});
        } else if (tls) {
            health = healthOfTlsProxy(exchange);
        } else if (!proxy.isSocks()) {
            health = co_await healthOfHttpProxy(url, exchange, operation);
        } else if (exchange.reply.startsWith('\x05') || url.scheme().startsWith("socks4")) {
            health = {Status::Warning, socksAdvice()};
        } else {
            health.text = Message::tr("That port does not speak SOCKS. Try its address with http:// in front.");
        }
    }
    const Message headline = health.status == Status::Bad ? Message::tr("The proxy %1, from %2, does not work.")
                                                          : Message::tr("The proxy %1, from %2, answers.");
    co_return ProxyHealth{health.status,
                          Message::sentences({headline.arg(proxy.shown()).arg(proxy.origin), health.text})};
}

} // namespace rw
