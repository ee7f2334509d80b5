#include "core/tools/tfrecord/record_file.h"

#include <QRegularExpression>
#include <QtEndian>

#include <crc32c/crc32c.h>

namespace rw {
namespace {

// A record is its length, the length's checksum, the data, and the data's checksum.
constexpr qsizetype lengthSize = 8;
constexpr qsizetype checksumSize = 4;
constexpr qsizetype headerSize = lengthSize + checksumSize;
constexpr qsizetype glanceSize = 512;

quint32 extendedCrc(quint32 before, QByteArrayView bytes) {
    return crc32c::Extend(before, reinterpret_cast<const uint8_t*>(bytes.data()), static_cast<size_t>(bytes.size()));
}

constexpr quint32 maskedCrc(quint32 crc) {
    return ((crc >> 15) | (crc << 17)) + 0xa282ead8U;
}

bool matches(quint32 crc, QByteArrayView stored) {
    return maskedCrc(crc) == qFromLittleEndian<quint32>(stored.data());
}

bool isHeader(QByteArrayView bytes) {
    return bytes.size() >= headerSize && matches(extendedCrc(0, bytes.first(lengthSize)), bytes.sliced(lengthSize));
}

/// A record's length can look like a compressed file's signature, so the record's checksum is tried first.
Compression packingOf(QByteArrayView start) {
    return isHeader(start) ? Compression::None : compressionOf(start);
}

/// For a file that does not start with a record.
DataFault whatItIsInstead(const QByteArray& start) {
    static const QRegularExpression markup(
        R"(\A(\xef\xbb\xbf)?\s*<(!doctype|!--|html|head|body|script|meta|title|h1|\?xml))",
        QRegularExpression::CaseInsensitiveOption);
    if (start.isEmpty()) {
        return DataFault::Empty;
    }
    if (start.startsWith("version https://git-lfs.")) {
        return DataFault::LfsPointer;
    }
    if (QString::fromLatin1(start).contains(markup)) {
        return DataFault::WebPage;
    }
    if (start.count('\0') == start.size()) {
        return DataFault::Zeros;
    }
    // No record is 4 GB long, so the upper half of a real length is zero.
    const QByteArray upperHalf = start.mid(lengthSize / 2, lengthSize / 2);
    if (!start.contains('\0') || upperHalf.count('\0') != upperHalf.size()) {
        return DataFault::NotRecords;
    }
    return start.size() < headerSize ? DataFault::CutOff : DataFault::Damaged;
}

DataFault faultAtEnd(const ByteStream& stream, DataFault ifClean) {
    switch (stream.end()) {
    case ByteStream::End::CutOff:
        return DataFault::CutOff;
    case ByteStream::End::Damaged:
        return DataFault::Damaged;
    case ByteStream::End::Unreadable:
        return DataFault::Unreadable;
    case ByteStream::End::Clean:
        break;
    }
    return ifClean;
}

DataFault countRecords(ByteStream& stream, RecordFile& found) {
    std::array<char, headerSize> header{};
    std::array<char, checksumSize> checksum{};
    for (;;) {
        if (const qsizetype size = stream.fill(header).size(); size < headerSize) {
            return faultAtEnd(stream, size == 0 ? DataFault::None : DataFault::CutOff);
        }
        if (!isHeader(header)) {
            return found.records == 0 ? DataFault::NotRecords : DataFault::Damaged;
        }
        const auto length = qFromLittleEndian<quint64>(header.data());
        quint32 crc = 0;
        for (quint64 left = length; left > 0;) {
            const QByteArrayView piece = stream.next(left);
            if (piece.isEmpty()) {
                return faultAtEnd(stream, DataFault::CutOff);
            }
            crc = extendedCrc(crc, piece);
            left -= piece.size();
        }
        if (stream.fill(checksum).size() < checksumSize) {
            return faultAtEnd(stream, DataFault::CutOff);
        }
        if (!matches(crc, checksum)) {
            return DataFault::Damaged;
        }
        ++found.records;
        found.soundBytes += headerSize + static_cast<qint64>(length) + checksumSize;
    }
}

} // namespace

quint32 recordChecksum(QByteArrayView bytes) {
    return maskedCrc(extendedCrc(0, bytes));
}

bool startsWithRecord(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return false;
    }
    const QByteArray start = file.read(headerSize);
    if (packingOf(start) == Compression::None) {
        return isHeader(start);
    }
    Operation unwatched;
    std::array<char, headerSize> header{};
    return isHeader(ByteStream(file, packingOf(start), &unwatched).fill(header));
}

RecordFile scanRecordFile(const QString& path, Operation* operation) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return {.fault = DataFault::Unreadable, .systemError = file.errorString()};
    }
    const QByteArray start = file.read(glanceSize);
    RecordFile found{.compression = packingOf(start)};
    if (found.compression == Compression::None && !isHeader(start)) {
        found.fault = whatItIsInstead(start);
    } else {
        ByteStream stream(file, found.compression, operation);
        found.fault = countRecords(stream, found);
    }
    if (file.error() != QFile::NoError) {
        found.fault = DataFault::Unreadable;
        found.systemError = file.errorString();
    } else if (found.fault == DataFault::None && found.compression != Compression::None) {
        found.fault = found.records == 0 ? DataFault::Empty : DataFault::Compressed;
    }
    return found;
}

} // namespace rw
