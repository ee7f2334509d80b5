#pragma once

#include "core/base/version.h"
#include "core/network/http_client.h"

namespace rw::lookup {

/// A release of a package, and the one of its files that is best to read.
struct ReleaseFile {
    Version version;
    QString url;

    QString fileName() const { return QUrl(url).fileName(); }
};

/// Oldest first, without pre-releases and those that were withdrawn. A wheel for Linux is preferred to a source
/// archive. The list is kept for a day. Throws if the index cannot be asked.
QList<ReleaseFile> releasesOf(const QString& package, const QString& index, HttpClient& client);

/// Where what has been looked up is kept.
QString cacheFolder();

} // namespace rw::lookup
