#include "core/network/http_client.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/network/proxy.h"
#include "core/network/user_settings.h"

#include <QEventLoop>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace rw {
std::optional<QNetworkRequest> requestFor(const QString& url, const NetworkSettings& settings,
                                          QNetworkAccessManager& network) {
    const Proxy proxy = proxyFor(settings, url);
    if (proxy.isTls() || proxy.address.startsWith("socks4")) {
        return std::nullopt;
    }
    network.setProxy(proxy.forQt());
    QNetworkRequest request{QUrl(url)};
    // As uv asks, since some indexes give upload times only in JSON.
    request.setRawHeader("Accept", "application/vnd.pypi.simple.v1+json, text/html;q=0.2, */*;q=0.1");
    // Some mirrors turn away what looks like a browser.
    request.setHeader(QNetworkRequest::UserAgentHeader, "repro-wizard");
    if (request.url().scheme() == "https") {
        request.setSslConfiguration(trustedCertificates());
    }
    return request;
}

HttpReply HttpClient::send(const HttpRequest& request) {
    const auto failure = [&](const Message& why) {
        return Failure(Message::tr("%1: %2").arg(maskSecrets(request.url)).arg(why));
    };
    const Message tooLate = Message::tr("It did not answer in time.");
    if (m_deadline.hasExpired()) {
        throw failure(tooLate);
    }
    // Reading the certificates takes longer than a small request.
    const QUrl url(request.url);
    if (const QString server = url.scheme() + url.authority(); std::exchange(m_server, server) != server) {
        m_prepared = requestFor(request.url, m_settings, m_network);
    }
    std::optional<QNetworkRequest> asked = m_prepared;
    if (!asked) {
        throw failure(Message::tr("It cannot be reached through this kind of proxy."));
    }
    asked->setUrl(url);
    asked->setTransferTimeout(std::chrono::seconds(30));
    for (const auto& [name, value] : request.headers.asKeyValueRange()) {
        asked->setRawHeader(name.toUtf8(), value.toUtf8());
    }
    const std::unique_ptr<QNetworkReply> reply(request.body.isEmpty() ? m_network.get(*asked)
                                                                      : m_network.post(*asked, request.body));
    HttpReply answer;
    Message problem;
    const auto giveUp = [&](const Message& why) {
        problem = why;
        reply->abort();
    };
    QEventLoop loop;
    QTimer watch;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        const QByteArray more = reply->readAll();
        answer.body += request.sink == nullptr ? more : QByteArray();
        const qint64 size = std::max(reply->header(QNetworkRequest::ContentLengthHeader).toLongLong(),
                                     request.sink == nullptr ? qint64{answer.body.size()} : request.sink->pos());
        if (size > request.mostBytes) {
            giveUp(Message::tr("It is larger than %1.").arg(sizeText(request.mostBytes)));
        } else if (request.sink != nullptr && request.sink->write(more) != more.size()) {
            giveUp(Message::verbatim(request.sink->errorString()));
        }
    });
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (m_deadline.hasExpired() || m_operation->isCancelled()) {
            giveUp(tooLate);
        }
    });
    watch.start(100);
    loop.exec();
    m_operation->throwIfCancelled();
    answer.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (!problem.isEmpty() || reply->error() != QNetworkReply::NoError) {
        throw failure(!problem.isEmpty() ? problem
                      : answer.status >= 400
                          ? Message::tr("It answers with HTTP status %1.").arg(answer.status)
                          : Message::tr("It cannot be reached (%1).").arg(maskSecrets(reply->errorString())));
    }
    answer.url = reply->url();
    answer.wholeSize = reply->rawHeader("Content-Range").split('/').last().toLongLong();
    return answer;
}

} // namespace rw
