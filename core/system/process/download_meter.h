#pragma once

#include "core/model/operation.h"

#include <QHash>

namespace rw {

/// How far micromamba, uv or pip has got. Without a terminal they name the sizes of their downloads and then fall
/// silent, so the bytes are counted on their connections.
class DownloadMeter {
public:
    /// Takes the sizes from the tool's output.
    void read(const QStringList& lines);
    /// While it downloads, the bytes received of those named. Otherwise the bytes written, with no total.
    Progress measure(qint64 process);

private:
    qint64 m_named = 0;
    qint64 m_receivedBefore = 0; ///< Lists of packages, which come before any size is named.
    qint64 m_received = 0;
    qint64 m_written = 0;
    QHash<quint32, qint64> m_bySocket;
};

} // namespace rw
