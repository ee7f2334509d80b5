#include "core/doctor/lookup/release_list.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rw::lookup {
namespace {

/// Of an index page in either of its two forms.
QStringList addressesOn(const HttpReply& page) {
    QStringList links;
    if (const Field json = Field::foreign(page.body, "index"); json.exists()) {
        for (const Field& file : json["files"].items()) {
            if (!file["yanked"].exists() || file["yanked"].json() == false) {
                links.append(file["url"].text());
            }
        }
    } else {
        static const QRegularExpression link(R"re(<a (?![^>]*data-yanked)[^>]*?href="([^"]+)")re");
        for (const auto& match : link.globalMatch(QString::fromUtf8(page.body))) {
            links.append(match.captured(1).replace("&amp;", "&"));
        }
    }
    for (QString& link : links) {
        link = page.url.resolved(QUrl(link)).toString(QUrl::RemoveFragment | QUrl::FullyEncoded);
    }
    return links;
}

QList<ReleaseFile> bestFiles(const QStringList& addresses) {
    static const QRegularExpression form(R"(\A(?|[^-]+-([^-]+)-.*\.whl|.+?-(\d[^-]*)\.(?:tar\.gz|zip))\z)");
    const auto merit = [](const QString& name) {
        const bool isForLinux = name.endsWith("-any.whl") || (name.contains("linux") && name.contains("x86_64"));
        return name.endsWith(".whl") ? (isForLinux ? 2 : 1) : 0;
    };
    QMap<Version, ReleaseFile> best;
    for (const QString& address : addresses) {
        const QString name = QUrl(address).fileName();
        const Version version(form.match(name).captured(1));
        if (!version.isNull() && !version.isPrerelease() &&
            (!best.contains(version) || merit(name) >= merit(best[version].fileName()))) {
            best[version] = {version, address};
        }
    }
    return best.values();
}

} // namespace

QString cacheFolder() {
    return places::cache() + "/looked-up";
}

QList<ReleaseFile> releasesOf(const QString& package, const QString& index, HttpClient& client) {
    const QString path = cacheFolder() + '/' + package + '/' + sha256(index.toUtf8()).left(8) + ".txt";
    if (QFileInfo(path).lastModified() > QDateTime::currentDateTime().addDays(-1)) {
        return bestFiles(QString::fromUtf8(readIfPresent(path)).split('\n'));
    }
    const QString page = index + (index.endsWith('/') ? "" : "/") + package + '/';
    const QList<ReleaseFile> releases = bestFiles(addressesOn(client.send({.url = page, .mostBytes = 64 * megabyte})));
    QStringList addresses;
    std::ranges::transform(releases, std::back_inserter(addresses), &ReleaseFile::url);
    writePrivateFile(path, addresses.join('\n').toUtf8()); // They can hold the index's password.
    return releases;
}

} // namespace rw::lookup
