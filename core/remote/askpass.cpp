#include "core/remote/askpass.h"

#include "core/base/places.h"
#include "core/model/job_events.h"
#include "core/remote/channel.h"

#include <QCoreApplication>
#include <QLocalSocket>
#include <QRegularExpression>
#include <QUuid>

namespace rw {
namespace {

constexpr const char* askVariable = "REPRO_WIZARD_ASK_AT";

Message hostKeyQuestion(const QString& prompt) {
    static const QRegularExpression facts(R"(host '([^']+)'.*?(\w+) key fingerprint is:? (\S+?)\.?\s)",
                                          QRegularExpression::DotMatchesEverythingOption);
    const auto match = facts.match(prompt);
    if (!match.hasMatch()) {
        return Message::verbatim(prompt);
    }
    return Message::
        tr("This computer has not met %1 before. Its %2 key has the fingerprint %3. If that is the one that its owner gave you, or you trust this network, the key is remembered. Connect?")
            .arg(match.captured(1))
            .arg(match.captured(2))
            .arg(match.captured(3));
}

} // namespace

Askpass::Askpass(const Visit* visit) : m_visit(visit) {
    if (!m_server.listen(socketFolder() + "/ask-" + QUuid::createUuid().toString(QUuid::Id128))) {
        throw Failure(Message::verbatim(m_server.errorString()));
    }
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* asker = m_server.nextPendingConnection();
        connect(asker, &QLocalSocket::readyRead, this, [this, asker] {
            if (asker->canReadLine()) {
                const Field question = Field::foreign(asker->readLine(), "ssh");
                ask(asker, question["kind"].textOr(), question["prompt"].textOr().trimmed());
            }
        });
    });
}

QProcessEnvironment Askpass::environment() const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (m_visit->onPrompt) {
        environment.insert("SSH_ASKPASS", places::program());
        environment.insert("SSH_ASKPASS_REQUIRE", "force");
        environment.insert(askVariable, m_server.fullServerName());
        environment.insert("DISPLAY", environment.value("DISPLAY", "none")); // Before 8.4, ssh asks only if it is set.
    }
    return environment;
}

void Askpass::ask(QLocalSocket* asker, const QString& kind, const QString& prompt) {
    // Such as "touch your security key". ssh ends the asker by itself.
    if (kind == "none") {
        m_visit->onNotice(Status::Running, Message::verbatim(prompt));
        return;
    }
    const bool isHostKey = prompt.contains("(yes/no");
    const Message again =
        std::exchange(m_lastPrompt, prompt) == prompt ? Message::tr("That was not accepted.") : Message();
    const LoginPrompt question{isHostKey ? hostKeyQuestion(prompt)
                                         : Message::sentences({again, Message::verbatim(prompt)}),
                               !isHostKey && kind != "confirm"};
    ++m_open;
    hasAsked = true;
    m_visit->onPrompt(question, [self = QPointer(this), asker, question](const std::optional<QString>& answer) {
        if (self == nullptr) {
            return;
        }
        --self->m_open;
        if (answer) {
            asker->write((question.isSecret ? answer->toUtf8() : "yes") + '\n');
        } else {
            emit self->declined();
        }
        asker->disconnectFromServer();
    });
}

std::optional<int> answerForSsh(const QString& prompt) {
    if (qEnvironmentVariableIsEmpty(askVariable)) {
        return std::nullopt;
    }
    int none = 0;
    const QCoreApplication application(none, nullptr);
    QLocalSocket socket;
    socket.connectToServer(qEnvironmentVariable(askVariable));
    socket.write(eventLine({{"kind", qEnvironmentVariable("SSH_ASKPASS_PROMPT")}, {"prompt", prompt}}));
    while (!socket.canReadLine() && socket.waitForReadyRead(-1)) {
    }
    const QByteArray answer = socket.readLine();
    std::fputs(answer.constData(), stdout);
    return answer.isEmpty() ? 1 : 0;
}

} // namespace rw
