#pragma once

#include "core/model/server.h"

#include <QLocalServer>
#include <QProcessEnvironment>

namespace rw {

/// Brings ssh's questions to the front end. ssh starts this program as its SSH_ASKPASS, and that copy asks here.
/// An answer passes through a private socket and a pipe, and is kept nowhere.
class Askpass : public QObject {
    Q_OBJECT

public:
    /// `visit` outlives it.
    explicit Askpass(const Visit* visit);

    /// The variables for an ssh that is to ask here.
    QProcessEnvironment environment() const;
    bool isAsking() const { return m_open > 0; }

    bool hasAsked = false; ///< Set by each question. The time that a person takes is not the server's silence.

signals:
    void declined();

private:
    void ask(QLocalSocket* asker, const QString& kind, const QString& prompt);

    const Visit* m_visit;
    QLocalServer m_server;
    QString m_lastPrompt;
    int m_open = 0;
};

/// Whether ssh has started this program to ask `prompt`. If so, it asks, prints the answer, and gives the exit status.
std::optional<int> answerForSsh(const QString& prompt);

} // namespace rw
