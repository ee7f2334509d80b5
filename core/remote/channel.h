#pragma once

#include "core/base/json.h"

#include <QIODevice>
#include <QPointer>

namespace rw {

/// Carries JSON messages both ways, each exactly once and in order, over connections that come and go.
/// A message is a line. A line that is a number says how many messages its sender has received.
class Channel : public QObject {
public:
    explicit Channel(std::function<void(const Field&)> onMessage) : m_onMessage(std::move(onMessage)) {}

    /// Replaces the connection. What the other side lacks is sent again, once it has said what it has.
    void attach(QIODevice* connection);
    void detach();
    bool isAttached() const { return m_connection != nullptr; }

    void send(const Json& message);
    /// Of what the other side has not confirmed.
    qint64 waitingBytes() const { return m_waitingBytes; }

private:
    void read();
    void confirm(qint64 count);

    std::function<void(const Field&)> m_onMessage;
    QPointer<QIODevice> m_connection;
    bool m_hasHeard = false;
    QByteArrayList m_unconfirmed;
    qint64 m_waitingBytes = 0;
    qint64 m_confirmed = 0;
    qint64 m_received = 0;
};

/// A folder for sockets that only this user can enter. Its path is short, as that of a socket must be.
QString socketFolder();

/// What the server's program prints before its first message, since a login script may print too.
inline QByteArray greetingOf(const QString& session) {
    return "repro-wizard " + session.toLatin1() + ' ';
}

} // namespace rw
