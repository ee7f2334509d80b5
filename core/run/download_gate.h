#pragma once

#include <QProcessEnvironment>
#include <QTcpServer>

namespace rw {

/// A proxy on loopback that refuses every request, so that code in a trial downloads nothing unasked.
class DownloadGate : public QTcpServer {
public:
    DownloadGate();

    /// Makes it the proxy of a command with these variables.
    void guard(QProcessEnvironment& environment) const;
    /// Addresses, or for HTTPS only hosts, oldest first.
    const QStringList& refused() const { return m_refused; }

private:
    QStringList m_refused;
};

} // namespace rw
