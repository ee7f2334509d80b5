#pragma once

#include "core/model/job_events.h"
#include "core/remote/channel.h"
#include "core/remote/lent_network.h"
#include "core/remote/ssh.h"

namespace rw {

/// Calls on a server's copy of the program. It connects when it is first needed. If the connection drops during a
/// call, it connects again, and the call's events go on where they broke off.
class Link : public QObject, public std::enable_shared_from_this<Link> {
    Q_OBJECT

public:
    /// `catalogs` are the contents of the user's own. `visit` has a server.
    Link(Visit visit, QByteArrayList catalogs);
    ~Link() override;
    Q_DISABLE_COPY_MOVE(Link)

    const Visit& visit() const { return m_visit; }
    const Ssh& ssh() const { return m_ssh; }

    template <typename Result, typename... Values>
    QCoro::Task<Result> ask(const char* method, Operation* operation, const Values&... values) {
        Json arguments = Json::array();
        (arguments.push_back(toJson(values)), ...);
        return readAs<Result>(call(method, std::move(arguments), operation));
    }

private:
    template <typename Result>
    static QCoro::Task<Result> readAs(QCoro::Task<Field> answer) {
        [[maybe_unused]] const Field result = co_await answer;
        if constexpr (!std::is_void_v<Result>) {
            co_return valueOf<Result>(result);
        }
    }

    QCoro::Task<Field> call(QString method, Json arguments, Operation* operation);

    struct Call {
        Operation* operation = nullptr;
        bool wasSent = false;
        std::optional<Field> ending;
        std::optional<Failure> failure;
        QTimer news;
    };

    QCoro::Task<> connectUntilItWorks();
    QCoro::Task<> connectOnce();
    QCoro::Task<> lendNetwork();
    void noticeLoss();
    void failCalls(const Failure& failure);
    void receive(const Field& message);
    QCoro::Task<> passOnQuestion(qint64 id, Question question);

    Visit m_visit;
    QByteArrayList m_catalogs;
    Ssh m_ssh;
    QString m_session; ///< Empty until the server has one for us.
    std::unique_ptr<Channel> m_channel;
    std::shared_ptr<SshProcess> m_process;
    std::unique_ptr<Operation> m_connecting;
    std::unique_ptr<LentNetwork> m_lent;
    int m_lentPort = 0;
    QString m_forwarding; ///< As it was asked for, which is how ssh knows it.
    QMap<qint64, Call*> m_calls;
    qint64 m_lastId = 0;
};

} // namespace rw
