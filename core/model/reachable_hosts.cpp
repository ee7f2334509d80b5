#include "core/model/reachable_hosts.h"

#include <QHostAddress>
#include <QUrl>

namespace rw {
namespace {

QString hostAndPort(const QString& index) {
    return QUrl(index).adjusted(QUrl::RemoveUserInfo).authority();
}

bool isLoopback(const QUrl& address) {
    return address.isLocalFile() || address.host() == "localhost" || QHostAddress(address.host()).isLoopback();
}

} // namespace

ReachableHosts ReachableHosts::fromEnvironment() {
    const QString setting = qEnvironmentVariable("REPRO_WIZARD_REGISTRIES_ONLY");
    return {.registriesOnly = !setting.isEmpty() && setting != "0"};
}

bool ReachableHosts::allows(const QString& index) const {
    return index.isEmpty() ||
           (!unreachable.contains(hostAndPort(index)) && (!registriesOnly || isLoopback(QUrl(index))));
}

void ReachableHosts::markUnreachable(const QString& index) {
    unreachable.append(hostAndPort(index));
}

} // namespace rw
