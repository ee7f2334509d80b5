#include "core/remote/link.h"

#include "core/base/language.h"
#include "core/model/job_events.h"
#include "core/network/settings_file.h"
#include "core/remote/far_program.h"
#include "core/system/process/detached.h"
#include "core/system/process/pause.h"
#include "core/system/process/runner.h"

#include <QScopeGuard>
#include <QUuid>

namespace rw {
namespace {

Message workGoesOn() {
    return Message::tr("What was running there goes on, and nothing is lost. Connect again to see it.");
}

QString forwarding(int farPort, const QTcpServer& proxy) {
    return QString("127.0.0.1:%1:127.0.0.1:%2").arg(farPort).arg(proxy.serverPort());
}

} // namespace

Link::Link(Visit visit, QByteArrayList catalogs)
    : m_visit(std::move(visit)), m_catalogs(std::move(catalogs)), m_ssh(m_visit.server.value_or(Server())) {}

Link::~Link() {
    if (m_process) {
        m_channel->send({{"bye", true}});
        m_channel->detach();
    }
    if (!m_forwarding.isEmpty()) {
        startDetached({.words = m_ssh.controlWords({"cancel", "-R", m_forwarding})});
    }
}

QCoro::Task<Field> Link::call(QString method, Json arguments, Operation* operation) {
    const std::shared_ptr<Link> self = shared_from_this();
    operation->throwIfCancelled();
    const qint64 id = ++m_lastId;
    Call call;
    call.operation = operation;
    call.news.setSingleShot(true);
    m_calls.insert(id, &call);
    const auto forget = qScopeGuard([this, id] {
        m_calls.remove(id);
        if (m_calls.isEmpty() && m_connecting) {
            m_connecting->cancel();
        }
    });
    connect(operation, &Operation::cancelRequested, &call.news, [this, id, &call] {
        if (call.wasSent) {
            m_channel->send({{"cancel", id}});
        }
        call.news.start(0);
    });
    while (!call.ending) {
        if (call.failure) {
            throw Failure(*call.failure);
        }
        // While there is a connection, a cancelled job is waited for, as it is on this computer.
        if (operation->isCancelled() && call.wasSent && !m_process) {
            throw Failure(Message::sentences({Message::tr("The server could not be told to stop."), workGoesOn()}));
        }
        if (!call.wasSent) {
            operation->throwIfCancelled();
        }
        if (!m_process && !m_connecting) {
            m_connecting = std::make_unique<Operation>();
            QMetaObject::invokeMethod(this, [self] { self->connectUntilItWorks(); }, Qt::QueuedConnection);
        } else if (m_process && !std::exchange(call.wasSent, true)) {
            m_channel->send({{"call", id},
                             {"method", method},
                             {"arguments", arguments},
                             {"consent", toJson(operation->consent)},
                             {"network", toJson(operation->network)},
                             {"language", languageCode(currentLanguage())}});
        }
        co_await qCoro(&call.news, &QTimer::timeout);
    }
    co_return resultOf(*call.ending);
}

QCoro::Task<> Link::connectUntilItWorks() {
    const std::shared_ptr<Link> self = shared_from_this();
    relayEvents(m_connecting.get(), [this](const Json& event) {
        if (!m_calls.isEmpty()) {
            replayEvent(Field::foreign(eventLine(event), "SSH"), m_calls.last()->operation);
        }
    });
    const bool rejoins = !m_session.isEmpty();
    try {
        for (const QDeadlineTimer patience(m_visit.patience); !m_process;) {
            try {
                co_await connectOnce();
            } catch (const Unreachable& trouble) {
                if (!rejoins || patience.hasExpired()) {
                    throw Failure(Message::sentences({trouble.message, rejoins ? workGoesOn() : Message()}));
                }
            }
            if (!m_process) {
                co_await pauseFor(std::chrono::seconds(2), m_connecting.get());
            }
        }
        if (rejoins) {
            m_visit.onNotice(Status::Good, Message::tr("Connected to %1 again.").arg(m_ssh.name()));
        }
    } catch (const Failure& failure) {
        m_connecting->end(failure);
        m_session.clear();
        if (rejoins) {
            m_visit.onNotice(Status::Warning, Message::tr("Not connected to %1.").arg(m_ssh.name()));
        }
        if (!m_connecting->isCancelled()) {
            failCalls(failure);
        }
    }
    // It may be in the middle of the signal that cancelled it.
    m_connecting.release()->deleteLater();
    for (Call* call : std::as_const(m_calls)) {
        call->news.start(0);
    }
}

QCoro::Task<> Link::connectOnce() {
    const bool rejoins = !m_session.isEmpty();
    const QString session = rejoins ? m_session : QUuid::createUuid().toString(QUuid::Id128);
    const std::shared_ptr<SshProcess> process =
        co_await reachSession(&m_ssh, session, rejoins, &m_visit, m_connecting.get());
    if (!process) {
        throw Failure(
            Message::tr(
                "Repro Wizard is no longer running on %1, which may have been restarted. What was finished is kept; try again to resume.")
                .arg(m_ssh.name()));
    }
    if (m_visit.server.value_or(Server()).lendsNetwork) {
        co_await lendNetwork();
    }
    if (!rejoins) {
        m_channel = std::make_unique<Channel>(std::bind_front(&Link::receive, this));
        m_channel->send({{"catalogs", toJson(m_catalogs)}});
    }
    if (m_lent) {
        m_channel->send({{"proxy", m_lent->addressAt(m_lentPort)}});
    }
    m_session = session;
    m_process = process;
    m_channel->attach(process.get());
    connect(process.get(), &QProcess::finished, this, &Link::noticeLoss, Qt::QueuedConnection);
    if (process->hasEnded()) {
        QMetaObject::invokeMethod(this, &Link::noticeLoss, Qt::QueuedConnection);
    }
}

QCoro::Task<> Link::lendNetwork() {
    if (!m_lent) {
        m_lent = std::make_unique<LentNetwork>(savedNetworkSettings());
    }
    // A download that is under way knows the old port. The server may still hold it for the lost connection.
    const std::array ports{m_lentPort, 0};
    for (const int port : ports) {
        const auto quiet = m_connecting->aside();
        const Command request{.words = m_ssh.controlWords({"forward", "-R", forwarding(port, *m_lent)}),
                              .timeLimit = std::chrono::seconds(30),
                              .capturesOutput = true};
        const ProcessResult result = co_await runCommand(request, quiet.get());
        if (result.succeeded()) {
            m_forwarding = forwarding(port, *m_lent);
            m_lentPort = port == 0 ? result.output.trimmed().toInt() : port;
            co_return;
        }
    }
    throw Failure(
        Message::tr(
            "%1 allows no port forwarding, so it cannot download through this computer. Export a pack here, and install that there.")
            .arg(m_ssh.name()));
}

void Link::noticeLoss() {
    if (!m_process || !m_process->hasEnded()) {
        return;
    }
    m_channel->detach();
    m_process.reset();
    if (std::ranges::none_of(m_calls, [](const Call* call) { return call->wasSent && !call->ending; })) {
        m_session.clear(); // The next call starts afresh.
        return;
    }
    m_visit.onNotice(
        Status::Running,
        Message::tr("The connection to %1 was lost. The work goes on there. Connecting again…").arg(m_ssh.name()));
    for (Call* call : std::as_const(m_calls)) {
        call->news.start(0);
    }
}

void Link::failCalls(const Failure& failure) {
    for (Call* call : std::as_const(m_calls)) {
        call->failure = failure;
    }
}

void Link::receive(const Field& message) {
    Call* call = nullptr;
    try {
        const qint64 id = message["id"].count();
        call = m_calls.value(id);
        if (call == nullptr) {
            return;
        }
        if (isEnding(message)) {
            call->ending = message;
            call->news.start(0);
        } else if (message["question"].exists()) {
            // Not from here, since a terminal waits for its answer without returning.
            const auto ask = [this, id, question = fromJson<Question>(message["question"])] {
                passOnQuestion(id, question);
            };
            QMetaObject::invokeMethod(this, ask, Qt::QueuedConnection);
        } else {
            replayEvent(message, call->operation);
        }
    } catch (const Failure& garbled) {
        if (call != nullptr) {
            call->failure = garbled;
            call->news.start(0);
        }
    }
}

QCoro::Task<> Link::passOnQuestion(qint64 id, Question question) {
    const std::shared_ptr<Link> self = shared_from_this();
    try {
        if (m_calls.contains(id)) {
            const bool agrees = co_await m_calls[id]->operation->ask(question);
            m_channel->send({{"answer", id}, {"agrees", agrees}});
        }
    } catch (const Failure& failure) {
        if (Call* call = m_calls.value(id); call != nullptr && !call->operation->isCancelled()) {
            m_channel->send({{"cancel", id}});
            call->failure = failure;
            call->news.start(0);
        }
    }
}

} // namespace rw
