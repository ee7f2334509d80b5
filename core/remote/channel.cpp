#include "core/remote/channel.h"

#include "core/model/job_events.h"

#include <sys/stat.h>
#include <unistd.h>

namespace rw {

void Channel::attach(QIODevice* connection) {
    detach();
    m_connection = connection;
    connect(connection, &QIODevice::readyRead, this, &Channel::read);
    connection->write(QByteArray::number(m_received) + '\n');
    read();
}

void Channel::detach() {
    if (m_connection) {
        m_connection->disconnect(this);
    }
    m_connection = nullptr;
    m_hasHeard = false;
}

void Channel::send(const Json& message) {
    m_unconfirmed.append(eventLine(message));
    m_waitingBytes += m_unconfirmed.last().size();
    if (m_connection && m_hasHeard) {
        m_connection->write(m_unconfirmed.last());
    }
}

void Channel::confirm(qint64 count) {
    for (; m_confirmed < count && !m_unconfirmed.isEmpty(); ++m_confirmed) {
        m_waitingBytes -= m_unconfirmed.takeFirst().size();
    }
    if (!std::exchange(m_hasHeard, true)) {
        m_connection->write(m_unconfirmed.join());
    }
}

void Channel::read() {
    const qint64 before = m_received;
    while (m_connection && m_connection->canReadLine()) {
        const QByteArray line = m_connection->readLine();
        bool isCount = false;
        if (const qint64 count = line.trimmed().toLongLong(&isCount); isCount) {
            confirm(count);
        } else if (const Field message = Field::foreign(line, "SSH"); message.exists()) {
            ++m_received;
            m_onMessage(message);
        }
    }
    if (m_connection && m_received > before) {
        m_connection->write(QByteArray::number(m_received) + '\n');
    }
}

QString socketFolder() {
    const QByteArray folder = "/tmp/repro-wizard-" + QByteArray::number(getuid());
    mkdir(folder, S_IRWXU);
    struct stat found{};
    if (lstat(folder, &found) != 0) {
        throw Failure(Message::tr("Cannot write %1: %2").arg("/tmp").arg(qt_error_string()));
    }
    if (!S_ISDIR(found.st_mode) || found.st_uid != getuid() || (found.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        throw Failure(
            Message::tr("%1 is not yours alone, so no connection is kept there. Delete it, or have it deleted.")
                .arg(QString(folder)));
    }
    return folder;
}

} // namespace rw
