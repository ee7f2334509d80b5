#pragma once

#include "core/base/names.h"
#include "core/model/data_report.h"
#include "core/model/operation.h"

#include <QFile>

#include <memory>
#include <span>

struct z_stream_s;

namespace rw {

/// Judged by a file's first bytes.
Compression compressionOf(QByteArrayView start);

/// A file's contents, unpacked on the way, in pieces of bounded size.
class ByteStream {
public:
    enum class End { Clean, CutOff, Damaged, Unreadable };

    /// `file` is open, and both it and `operation` outlive the stream.
    ByteStream(QFile& file, Compression compression, Operation* operation);
    ~ByteStream();
    Q_DISABLE_COPY_MOVE(ByteStream)

    /// Up to `most` bytes, valid until the next call. Empty at the end. Throws once the scan is cancelled.
    QByteArrayView next(quint64 most);
    /// Fills `buffer` as far as the stream goes, and returns the part that was filled.
    QByteArrayView fill(std::span<char> buffer);
    /// Why next() came back empty.
    End end() const { return m_end; }

private:
    QByteArrayView readFile();
    QByteArrayView unpack();

    QFile& m_file;
    Operation* m_operation;
    QByteArray m_buffer;
    QByteArrayView m_waiting;
    End m_end = End::Clean;
    std::unique_ptr<z_stream_s> m_inflater; ///< Null for a plain file.
    QByteArray m_unpacked;
    bool m_isBetweenStreams = false;
};

} // namespace rw
