#pragma once

#include "core/tools/tfrecord/byte_stream.h"

namespace rw {

/// The checksum of `bytes` as a record stores it.
quint32 recordChecksum(QByteArrayView bytes);

/// Whether the file starts with a record's header, packed or not. Reads only the start.
bool startsWithRecord(const QString& path);

/// Checks every record against its checksums, up to the first fault.
RecordFile scanRecordFile(const QString& path, Operation* operation);

} // namespace rw
