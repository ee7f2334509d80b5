#pragma once

#include "core/model/network_settings.h"
#include "core/model/operation.h"

#include <QDeadlineTimer>
#include <QNetworkAccessManager>
#include <QNetworkRequest>

namespace rw {

/// Sets `network` to the proxy that the installers would use for `url`, and returns a request that trusts what they
/// trust. Nothing behind a kind of proxy that only the tools can use.
std::optional<QNetworkRequest> requestFor(const QString& url, const NetworkSettings& settings,
                                          QNetworkAccessManager& network);

struct HttpRequest {
    QString url;
    QMap<QString, QString> headers;
    QByteArray body;           ///< If there is one, it is posted.
    qint64 mostBytes = 0;      ///< A longer answer is a failure.
    QIODevice* sink = nullptr; ///< Gets the answer in place of the reply's body.
};

struct HttpReply {
    int status = 0;
    QByteArray body;
    QUrl url;             ///< After redirects.
    qint64 wholeSize = 0; ///< Of the file, if this is a range of it.
};

/// For a thread in the background: each call waits for its answer. Connections are kept between calls.
class HttpClient {
public:
    HttpClient(NetworkSettings settings, const Operation* operation, QDeadlineTimer deadline = QDeadlineTimer::Forever)
        : m_settings(std::move(settings)), m_operation(operation), m_deadline(deadline) {}

    /// Throws for any status but success, after the deadline, and once the operation is cancelled.
    HttpReply send(const HttpRequest& request);

private:
    NetworkSettings m_settings;
    const Operation* m_operation;
    QDeadlineTimer m_deadline;
    QNetworkAccessManager m_network;
    QString m_server;
    std::optional<QNetworkRequest> m_prepared; ///< For that server.
};

} // namespace rw
