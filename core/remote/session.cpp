#include "core/remote/session.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/model/job_events.h"
#include "core/network/settings_file.h"

#include <QCoreApplication>
#include <QLocalSocket>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <thread>
#include <unistd.h>

namespace rw {
namespace {

void copyUntilEnd(int from, int to) {
    std::vector<char> buffer(megabyte);
    for (ssize_t count = 0; (count = read(from, buffer.data(), buffer.size())) > 0;) {
        for (ssize_t done = 0, written = 0; done < count; done += written) {
            written = write(to, buffer.data() + done, static_cast<size_t>(count - done));
            if (written < 0) {
                return;
            }
        }
    }
}

void leaveSshBehind() {
    setsid();
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        dup2(nothing, stream);
    }
}

} // namespace

Session::Session(int listener, std::function<Dispatch(const QByteArrayList&)> makeDispatch)
    : m_makeDispatch(std::move(makeDispatch)) {
    connect(&m_server, &QLocalServer::newConnection, this, &Session::accept);
    m_server.listen(listener);
    m_alone.start();
    m_ticks.callOnTimeout(this, &Session::considerLeaving);
    m_ticks.start(std::chrono::seconds(5));
}

void Session::accept() {
    // The old connection may not know yet that it is dead.
    delete m_connection;
    m_connection = m_server.nextPendingConnection();
    connect(m_connection, &QLocalSocket::disconnected, this, [this] {
        m_channel.detach();
        m_alone.start();
    });
    m_channel.attach(m_connection);
}

void Session::receive(const Field& message) {
    if (message["catalogs"].exists()) {
        m_dispatch = m_makeDispatch(fromJson<QByteArrayList>(message["catalogs"]));
    } else if (message["proxy"].exists()) {
        m_lentProxy = message["proxy"].text();
    } else if (message["call"].exists()) {
        carryOut(message);
    } else if (Operation* cancelled = m_jobs.value(message["cancel"].countOr())) {
        cancelled->cancel();
    } else if (Operation* asker = m_jobs.value(message["answer"].countOr())) {
        m_asking.remove(message["answer"].count());
        asker->answer(message["agrees"].flag());
    } else if (message["bye"].exists()) {
        m_wasLeft = true;
        considerLeaving();
    }
}

QCoro::Task<> Session::carryOut(Field call) {
    const qint64 id = call["call"].count();
    const auto send = [this, id](Json event) {
        // The environment's own log has every line.
        constexpr qint64 mostWaiting = 32 * megabyte;
        if (m_channel.waitingBytes() < mostWaiting || !(event.contains("lines") || event.contains("progress"))) {
            event["id"] = id;
            m_channel.send(event);
        }
    };
    Operation operation;
    relayEvents(&operation, send);
    operation.onQuestion = [&](const Question& question) {
        m_asking.insert(id);
        send({{"question", toJson(question)}});
    };
    m_jobs.insert(id, &operation);
    const std::function<QCoro::Task<Json>()> job = [&] {
        const QString method = call["method"].text();
        setLanguage(languageFromCode(call["language"].text()).value_or(Language::English));
        readInto(operation.consent, call["consent"]);
        readInto(operation.network, call["network"]);
        // A lasting run goes on after the front end, and its proxy, are gone.
        if (!m_lentProxy.isEmpty() && method != "startRun") {
            networkOf(&operation).proxy = m_lentProxy;
        }
        return m_dispatch(method, call["arguments"], &operation);
    };
    const Json ending = co_await endingOf(job);
    send(ending);
    m_jobs.remove(id);
    m_asking.remove(id);
    if (!m_channel.isAttached()) {
        m_alone.start();
    }
    considerLeaving();
}

void Session::considerLeaving() {
    using namespace std::chrono_literals;
    const auto alone = m_channel.isAttached() ? 0ns : m_alone.durationElapsed();
    // A job that waits for an answer may hold its environment.
    for (const qint64 id : m_wasLeft || alone > 10min ? m_asking.values() : QList<qint64>()) {
        m_asking.remove(id);
        m_jobs[id]->cancel();
    }
    if (m_jobs.isEmpty() && (m_wasLeft || alone > (m_channel.waitingBytes() > 0 ? 180min : 2min))) {
        QCoreApplication::quit();
    }
}

int joinSession(const QString& session, bool rejoins, const std::function<int(int listener)>& serve) {
    const QByteArray path = QFile::encodeName(socketFolder() + "/session-" + sha256(session.toUtf8()).left(32));
    sockaddr_un address{.sun_family = AF_UNIX};
    qstrncpy(address.sun_path, path, sizeof address.sun_path);
    const auto* place = reinterpret_cast<const sockaddr*>(&address);
    if (!rejoins) {
        const int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const pid_t child =
            listener >= 0 && bind(listener, place, sizeof address) == 0 && listen(listener, 4) == 0 ? fork() : -1;
        if (child < 0) {
            throw Failure(Message::tr("Cannot write %1: %2").arg(QString(path)).arg(qt_error_string()));
        }
        if (child == 0) {
            leaveSshBehind();
            const int status = serve(listener);
            unlink(path);
            return status;
        }
        close(listener);
    }
    const int connection = socket(AF_UNIX, SOCK_STREAM, 0);
    const bool isThere = connection >= 0 && connect(connection, place, sizeof address) == 0;
    std::puts(greetingOf(session) + (isThere ? "ready" : "gone"));
    std::fflush(stdout);
    if (isThere) {
        std::thread([connection] {
            copyUntilEnd(connection, STDOUT_FILENO);
            std::_Exit(0);
        }).detach();
        copyUntilEnd(STDIN_FILENO, connection);
    }
    std::_Exit(0);
}

} // namespace rw
