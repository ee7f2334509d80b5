#include "core/tools/tfrecord/byte_stream.h"

#include "core/base/failure.h"

#include <QtEndian>

#include <zlib.h>

namespace rw {
namespace {

constexpr qsizetype pieceSize = qsizetype{256} * 1024;

} // namespace

Compression compressionOf(QByteArrayView start) {
    if (start.startsWith("\x1f\x8b\x08")) {
        return Compression::Gzip;
    }
    // Deflate with the usual window, and the header's own check digits.
    const bool isZlib = start.size() >= 2 && start[0] == '\x78' && (start[1] & 0x20) == 0 &&
                        qFromBigEndian<quint16>(start.data()) % 31 == 0;
    return isZlib ? Compression::Zlib : Compression::None;
}

ByteStream::ByteStream(QFile& file, Compression compression, Operation* operation)
    : m_file(file), m_operation(operation), m_buffer(pieceSize, Qt::Uninitialized) {
    m_file.seek(0);
    if (compression != Compression::None) {
        constexpr int gzipOrZlib = MAX_WBITS + 32;
        m_unpacked.resize(pieceSize);
        m_inflater = std::make_unique<z_stream>();
        if (inflateInit2(m_inflater.get(), gzipOrZlib) != Z_OK) {
            throw std::bad_alloc();
        }
    }
}

ByteStream::~ByteStream() {
    if (m_inflater) {
        inflateEnd(m_inflater.get());
    }
}

QByteArrayView ByteStream::readFile() {
    const qint64 count = m_file.read(m_buffer.data(), m_buffer.size());
    if (count < 0) {
        m_end = End::Unreadable;
        return {};
    }
    m_operation->advance(count);
    return {m_buffer.constData(), count};
}

QByteArrayView ByteStream::unpack() {
    z_stream& stream = *m_inflater;
    stream.next_out = reinterpret_cast<Bytef*>(m_unpacked.data());
    stream.avail_out = pieceSize;
    while (stream.avail_out == pieceSize && m_end == End::Clean) {
        m_operation->throwIfCancelled();
        if (stream.avail_in == 0) {
            stream.avail_in = static_cast<uInt>(readFile().size());
            stream.next_in = reinterpret_cast<Bytef*>(m_buffer.data());
        }
        if (m_end != End::Clean || (stream.avail_in == 0 && m_isBetweenStreams)) {
            break;
        }
        const int status = inflate(&stream, Z_NO_FLUSH);
        m_isBetweenStreams = status == Z_STREAM_END;
        if (m_isBetweenStreams) {
            inflateReset(&stream); // Another may follow, as after "cat a.gz b.gz".
        } else if (status != Z_OK) {
            m_end = status == Z_BUF_ERROR ? End::CutOff : End::Damaged;
        }
    }
    return {m_unpacked.constData(), pieceSize - stream.avail_out};
}

QByteArrayView ByteStream::next(quint64 most) {
    if (m_waiting.isEmpty()) {
        m_operation->throwIfCancelled();
        m_waiting = m_inflater ? unpack() : readFile();
    }
    const QByteArrayView piece = m_waiting.first(static_cast<qsizetype>(std::min<quint64>(most, m_waiting.size())));
    m_waiting = m_waiting.sliced(piece.size());
    return piece;
}

QByteArrayView ByteStream::fill(std::span<char> buffer) {
    size_t filled = 0;
    while (filled < buffer.size()) {
        const QByteArrayView piece = next(buffer.size() - filled);
        if (piece.isEmpty()) {
            break;
        }
        std::ranges::copy(piece, buffer.data() + filled);
        filled += piece.size();
    }
    return buffer.first(filled);
}

} // namespace rw
