#include "core/network/private_index.h"

#include "core/base/json.h"
#include "core/network/settings_file.h"

#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

QRegularExpression publicPlaces() {
    const Field file = Field::open(":/network/public_hosts.json");
    QStringList places = file["hosts"].texts() + file["folders"].texts();
    for (const Mirror& mirror : mirrors()) {
        for (const QString& address : mirror.addresses) {
            places.append(QUrl(address).host());
        }
    }
    return QRegularExpression(R"(\A(?:)" + places.join('|').replace('.', R"(\.)").replace('*', "[^/]+") + ")/");
}

} // namespace

bool isPrivateIndex(const QString& address) {
    static const QRegularExpression known = publicPlaces();
    const QUrl url = QUrl(address).adjusted(QUrl::NormalizePathSegments);
    return address.startsWith("http") && !QString(url.host() + url.path() + '/').contains(known);
}

QCoro::Task<Sample> fetchIndexPage(QString index, QString package, qint64 bytes, Operation* operation) {
    QUrl page(index);
    if (!package.isEmpty()) {
        page.setPath(page.path() + (page.path().endsWith('/') ? "" : "/") + package + '/');
    }
    const SampleLimits limits{.bytes = bytes};
    const Sample sample =
        co_await fetchSample(page.toString(QUrl::FullyEncoded), networkOf(operation), limits, operation);
    operation->throwIfCancelled();
    co_return sample;
}

QCoro::Task<bool> indexAnswers(QString index, QString package, Operation* operation) {
    const Sample sample = co_await fetchIndexPage(index, package, 1, operation);
    if (sample.status == Status::Bad) {
        operation->say(index + " (" + package + "): " + sample.problem.text());
    }
    co_return sample.status != Status::Bad;
}

} // namespace rw
