#pragma once

#include "core/base/failure.h"
#include "core/base/status.h"
#include "core/model/network_settings.h"
#include "core/system/process/runner.h"

class QNetworkProxy;

namespace rw {

struct Proxy {
    QString address; ///< Empty for a direct connection.
    Message origin;  ///< Where it was set.

    bool isSocks() const { return address.startsWith("socks"); }
    bool isTls() const { return address.startsWith("https:", Qt::CaseInsensitive); }
    /// Without user and password, even where the address is malformed.
    QString shown() const;
    QNetworkProxy forQt() const;

    bool operator==(const Proxy& other) const { return address == other.address; }
};

/// The chosen proxy, or else the one in the user's variables, pip settings or conda settings.
Proxy proxyForScheme(const NetworkSettings& settings, const QString& scheme);
/// The same, but for the hosts in no_proxy.
Proxy proxyFor(const NetworkSettings& settings, const QString& url);
bool isExemptFromProxy(const NetworkSettings& settings, const QString& url);
/// The user's no_proxy. Without one, a proxy chosen here leaves this machine's own servers alone.
QString proxyExceptions(const NetworkSettings& settings);
/// Those that an install would go through.
QList<Proxy> proxiesInForce(const NetworkSettings& settings);
/// micromamba checks a TLS proxy against the user's certificates only if a settings file names the proxy.
/// This is the path of such a file, which refers to http_proxy and https_proxy. Empty without a TLS proxy.
QString condaSettingsForTlsProxy(const NetworkSettings& settings);

Message socksAdvice();

struct ProxyHealth {
    Status status = Status::Good;
    Message text;
};

/// Talks to the proxy alone, for a few seconds at most, and asks it for no other host.
QCoro::Task<ProxyHealth> checkProxy(Proxy proxy, bool underWsl2, Operation* operation);

} // namespace rw
