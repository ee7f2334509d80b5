#include "core/network/sample.h"

#include "core/base/secrets.h"
#include "core/network/http_client.h"
#include "core/network/trouble.h"

#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

#include <qcorosignal.h>

namespace rw {
namespace {

Message problemOf(const QNetworkReply& reply, int httpStatus, bool untrusted) {
    if (untrusted) {
        return explainTrouble(Trouble::Certificate);
    }
    if (reply.error() == QNetworkReply::ProxyAuthenticationRequiredError) {
        return explainTrouble(Trouble::ProxyLogin);
    }
    if (httpStatus >= 400) {
        return Message::tr("It answers with HTTP status %1.").arg(httpStatus);
    }
    return reply.error() == QNetworkReply::OperationCanceledError
               ? Message::tr("It did not answer in time.")
               : Message::tr("It cannot be reached (%1).").arg(maskSecrets(reply.errorString()));
}

} // namespace

QCoro::Task<Sample> fetchSample(QString url, NetworkSettings settings, SampleLimits limits, Operation* operation) {
    QNetworkAccessManager network;
    std::optional<QNetworkRequest> request = requestFor(url, settings, network);
    if (!request) {
        co_return Sample{Status::Unknown, Message::tr("It cannot be measured through this kind of proxy.")};
    }
    // A compressed page would make its source look faster than its packages arrive.
    request->setRawHeader("Accept-Encoding", "identity");

    Sample sample;
    bool untrusted = false;
    QElapsedTimer clock;
    clock.start();
    QNetworkReply* reply = network.get(*request);
    QTimer ended;
    const auto end = [&] { ended.start(0); };
    QObject::connect(reply, &QNetworkReply::readyRead, &ended, [&] {
        sample.body += reply->readAll();
        if (sample.body.size() >= limits.bytes) {
            end();
        }
    });
    QObject::connect(reply, &QNetworkReply::sslErrors, &ended, [&] { untrusted = true; });
    QObject::connect(reply, &QNetworkReply::finished, &ended, end);
    QObject::connect(operation, &Operation::cancelRequested, &ended, end);
    ended.start(reply->isFinished() ? std::chrono::seconds(0) : limits.time);
    co_await qCoro(&ended, &QTimer::timeout);

    sample.milliseconds = clock.elapsed();
    sample.httpStatus = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const bool delivered = reply->error() == QNetworkReply::NoError && sample.httpStatus < 400 &&
                           (reply->isFinished() || !sample.body.isEmpty());
    reply->abort();
    if (!delivered) {
        sample.status = Status::Bad;
        sample.problem = problemOf(*reply, sample.httpStatus, untrusted);
    }
    co_return sample;
}

} // namespace rw
