#pragma once

#include "core/model/operation.h"
#include "core/remote/channel.h"

#include <QLocalServer>
#include <QSet>
#include <QTimer>

namespace rw {

/// On a server: does what one front end asks. It is no child of sshd, so its jobs go on while the connection is down.
class Session : public QObject {
public:
    using Dispatch = std::function<QCoro::Task<Json>(const QString& method, const Field& arguments, Operation*)>;

    /// `makeDispatch` gets the contents of the front end's catalogs.
    Session(int listener, std::function<Dispatch(const QByteArrayList&)> makeDispatch);

private:
    void accept();
    void receive(const Field& message);
    QCoro::Task<> carryOut(Field call);
    /// Ends the program once nobody is coming back.
    void considerLeaving();

    std::function<Dispatch(const QByteArrayList&)> m_makeDispatch;
    Dispatch m_dispatch;
    QLocalServer m_server;
    QPointer<QLocalSocket> m_connection;
    Channel m_channel{std::bind_front(&Session::receive, this)};
    QMap<qint64, Operation*> m_jobs;
    QSet<qint64> m_asking;
    QString m_lentProxy;
    bool m_wasLeft = false;
    QElapsedTimer m_alone;
    QTimer m_ticks;
};

/// What sshd starts. It joins its input and output to the `session`, and unless it `rejoins`, first forks the process
/// that runs `serve` with the session's listening socket. Call it before there is any thread.
int joinSession(const QString& session, bool rejoins, const std::function<int(int listener)>& serve);

} // namespace rw
