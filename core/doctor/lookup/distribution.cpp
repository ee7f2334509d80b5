#include "core/doctor/lookup/distribution.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

namespace rw::lookup {
namespace {

constexpr qint64 largestDownload = 20 * megabyte;
constexpr qint64 largestFile = 4 * megabyte;
constexpr qint64 beyond32Bits = 0xffffffff;

Failure unreadable() {
    return Failure(Message::tr("A release on the index is not a package that can be read."));
}

template <typename Number>
qint64 numberAt(QByteArrayView bytes, qint64 at) {
    if (at < 0 || at + qint64{sizeof(Number)} > bytes.size()) {
        throw unreadable();
    }
    return static_cast<qint64>(qFromLittleEndian<Number>(bytes.data() + at));
}

/// Where the file would be installed. Empty for one of no interest.
QString installedPath(QString name, bool isSource) {
    static const QRegularExpression inWheel(R"(\A[^/]+\.data/(pure|plat)lib/)");
    static const QRegularExpression inSource(R"(\A[^/]+/((src|lib|python)/)?)");
    const bool isWanted = name.endsWith(".py") || name.endsWith(".pyi") || name.endsWith(".so") ||
                          name.endsWith(".pyx") || name.endsWith(".dist-info/METADATA");
    return isWanted ? name.remove(isSource ? inSource : inWheel) : QString();
}

QByteArray inflated(QByteArray packed, qint64 size) {
    QByteArray bytes(size, Qt::Uninitialized);
    z_stream stream{};
    inflateInit2(&stream, -MAX_WBITS);
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END) {
        throw unreadable();
    }
    return bytes;
}

} // namespace

Distribution::Distribution(const ReleaseFile& release, HttpClient& client) : m_url(release.url) {
    const bool isSource = !release.fileName().endsWith(".whl");
    const HttpReply reply =
        isSource ? client.send({.url = m_url, .mostBytes = largestDownload}) : fetch("-131072", client);
    m_url = reply.url.toString(QUrl::FullyEncoded);
    reply.status == 206 ? readDirectory(reply, client) : readWhole(reply.body, isSource);
}

HttpReply Distribution::fetch(const QString& range, HttpClient& client) const {
    return client.send({.url = m_url,
                        .headers = {{"Range", "bytes=" + range}, {"Accept-Encoding", "identity"}},
                        .mostBytes = largestDownload});
}

// libarchive would fetch the header of every entry, so the central directory of the ZIP format is read here.
void Distribution::readDirectory(const HttpReply& tail, HttpClient& client) {
    const qint64 end = tail.body.lastIndexOf("PK\x05\x06");
    const qint64 end64 = tail.body.lastIndexOf("PK\x06\x06", end);
    const bool isLarge = end64 >= 0 && end64 == end - 76;
    const qint64 start =
        isLarge ? numberAt<qint64>(tail.body, end64 + 48) : numberAt<quint32>(tail.body, end < 0 ? end : end + 16);
    const qint64 tailStart = tail.wholeSize - tail.body.size();
    const QByteArray directory = start >= tailStart
                                     ? tail.body.mid(start - tailStart)
                                     : fetch(QString("%1-%2").arg(start).arg(tailStart - 1), client).body + tail.body;
    for (qint64 at = 0; QByteArrayView(directory).mid(at).startsWith("PK\x01\x02");) {
        const qint64 nameSize = numberAt<quint16>(directory, at + 28);
        const qint64 extraSize = numberAt<quint16>(directory, at + 30);
        Entry entry{numberAt<quint32>(directory, at + 42), numberAt<quint32>(directory, at + 20),
                    numberAt<quint32>(directory, at + 24), numberAt<quint16>(directory, at + 10) == Z_DEFLATED};
        // The first extra field holds, after four bytes of its own, the numbers that do not fit.
        qint64 extra = at + 46 + nameSize + 4;
        for (qint64* number : {&entry.size, &entry.packedSize, &entry.offset}) {
            if (*number == beyond32Bits) {
                *number = numberAt<qint64>(directory, std::exchange(extra, extra + 8));
            }
        }
        if (const QString path = installedPath(QString::fromUtf8(directory.mid(at + 46, nameSize)), false);
            !path.isEmpty()) {
            m_entries[path] = entry;
        }
        at += 46 + nameSize + extraSize + numberAt<quint16>(directory, at + 32);
    }
    if (m_entries.isEmpty()) {
        throw unreadable();
    }
}

void Distribution::readWhole(const QByteArray& bytes, bool isSource) {
    const std::unique_ptr<archive, decltype(&archive_free)> in(archive_read_new(), archive_free);
    archive_read_support_format_zip(in.get());
    archive_read_support_format_tar(in.get());
    archive_read_support_filter_gzip(in.get());
    int status = archive_read_open_memory(in.get(), bytes.constData(), static_cast<size_t>(bytes.size()));
    qint64 room = 10 * largestDownload;
    for (archive_entry* entry = nullptr;
         status >= ARCHIVE_WARN && room > 0 && (status = archive_read_next_header(in.get(), &entry)) == ARCHIVE_OK;) {
        room -= archive_entry_size(entry);
        if (const QString path = installedPath(QString::fromUtf8(archive_entry_pathname(entry)), isSource);
            !path.isEmpty()) {
            QByteArray contents(path.endsWith(".so") ? 0
                                                     : std::clamp<qint64>(archive_entry_size(entry), 0, largestFile),
                                Qt::Uninitialized);
            contents.truncate(std::max<qint64>(
                0, archive_read_data(in.get(), contents.data(), static_cast<size_t>(contents.size()))));
            m_entries[path].contents = contents;
        }
    }
    if (status != ARCHIVE_EOF) {
        throw unreadable();
    }
}

QByteArray Distribution::read(const QString& path, HttpClient& client) {
    if (!has(path)) {
        return {};
    }
    Entry& entry = m_entries[path];
    if (!entry.contents && entry.size != 0) {
        if (entry.size < 0 || entry.size > largestFile || entry.packedSize < 0 || entry.packedSize > largestFile ||
            entry.offset < 0 || entry.offset > 64 * gigabyte) {
            throw unreadable();
        }
        constexpr qint64 longestHeader = 1024;
        const QByteArray bytes =
            fetch(QString("%1-%2").arg(entry.offset).arg(entry.offset + longestHeader + entry.packedSize), client).body;
        const QByteArray packed =
            bytes.mid(30 + numberAt<quint16>(bytes, 26) + numberAt<quint16>(bytes, 28), entry.packedSize);
        entry.contents = entry.isDeflated ? inflated(packed, entry.size) : packed;
    }
    return entry.contents.value_or(QByteArray());
}

} // namespace rw::lookup
