#pragma once

#include "core/doctor/lookup/release_list.h"

namespace rw::lookup {

/// The Python files of one release. A wheel is read by HTTP ranges. A source archive, or a wheel on a server that
/// ignores ranges, is downloaded whole if it is small. Nothing in it is run.
class Distribution {
public:
    /// Throws if it cannot be read.
    Distribution(const ReleaseFile& release, HttpClient& client);

    /// As they would lie in site-packages: the Python files, the compiled modules and the metadata.
    QStringList paths() const { return m_entries.keys(); }
    bool has(const QString& path) const { return m_entries.contains(path); }
    /// Empty for a file that it does not have. Throws if it cannot be fetched.
    QByteArray read(const QString& path, HttpClient& client);

private:
    struct Entry {
        qint64 offset = 0; ///< Of its header in the wheel.
        qint64 packedSize = 0;
        qint64 size = 0;
        bool isDeflated = false;
        std::optional<QByteArray> contents;
    };

    HttpReply fetch(const QString& range, HttpClient& client) const;
    void readDirectory(const HttpReply& tail, HttpClient& client);
    void readWhole(const QByteArray& bytes, bool isSource);

    QString m_url;
    QHash<QString, Entry> m_entries;
};

} // namespace rw::lookup
