#include "core/system/process/download_meter.h"

#include "core/system/process/process_table.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <cmath>
#include <cstring>
#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <linux/tcp.h>
#include <netinet/in.h>
#include <unistd.h>

namespace rw {
namespace {

template <typename Value>
Value valueAtStartOf(QByteArrayView bytes) {
    Value value{};
    std::memcpy(&value, bytes.data(), std::min<size_t>(sizeof value, bytes.size()));
    return value;
}

/// What follows a netlink message or attribute of this length. Both are padded to four bytes.
QByteArrayView afterRecord(QByteArrayView bytes, qsizetype length) {
    return bytes.mid(std::max<qsizetype>((length + 3) / 4 * 4, 4));
}

/// Asks the kernel, as `ss --tcp --info` does, for the bytes that each connection has received. By its inode.
QHash<quint32, qint64> receivedOnConnections(quint8 family) {
    const int kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    const auto closing = qScopeGuard([kernel] { close(kernel); });
    const struct {
        nlmsghdr header;
        inet_diag_req_v2 body;
    } request{{sizeof request, SOCK_DIAG_BY_FAMILY, NLM_F_REQUEST | NLM_F_DUMP},
              {family, IPPROTO_TCP, 1U << (INET_DIAG_INFO - 1), 0, ~0U}};
    send(kernel, &request, sizeof request, 0);
    QHash<quint32, qint64> received;
    std::array<char, 32768> buffer{};
    for (ssize_t size = 0; (size = recv(kernel, buffer.data(), buffer.size(), MSG_DONTWAIT)) > 0;) {
        for (QByteArrayView left(buffer.data(), size); !left.isEmpty();) {
            const auto header = valueAtStartOf<nlmsghdr>(left);
            if (header.nlmsg_type != SOCK_DIAG_BY_FAMILY) {
                return received;
            }
            const QByteArrayView message = left.left(header.nlmsg_len).mid(sizeof header);
            for (QByteArrayView attributes = message.mid(sizeof(inet_diag_msg)); !attributes.isEmpty();) {
                const auto attribute = valueAtStartOf<nlattr>(attributes);
                if (attribute.nla_type == INET_DIAG_INFO) {
                    const auto info =
                        valueAtStartOf<tcp_info>(attributes.left(attribute.nla_len).mid(sizeof attribute));
                    received[valueAtStartOf<inet_diag_msg>(message).idiag_inode] =
                        static_cast<qint64>(info.tcpi_bytes_received);
                }
                attributes = afterRecord(attributes, attribute.nla_len);
            }
            left = afterRecord(left, header.nlmsg_len);
        }
    }
    return received;
}

} // namespace

void DownloadMeter::read(const QStringList& lines) {
    // "Total download: 515MB", "Downloading torch (846.5MiB)" and "Downloading torch-1.4.0.whl (753.4 MB)".
    static const QRegularExpression size(R"(\A\s*(?:Total download: |Downloading \S+ \()([\d.]+) ?([kKMG])(i?)B)");
    for (const QString& line : lines) {
        if (const auto match = size.match(line); match.hasMatch()) {
            m_receivedBefore = m_named == 0 ? m_received : m_receivedBefore;
            const double unit = std::pow(match.captured(3).isEmpty() ? 1000 : 1024,
                                         QStringView(u"-KMG").indexOf(match.captured(2).toUpper()));
            m_named += std::llround(match.captured(1).toDouble() * unit);
        }
    }
}

Progress DownloadMeter::measure(qint64 process) {
    const TreeActivity activity = activityOfTree(process);
    QHash<quint32, qint64> connections = receivedOnConnections(AF_INET);
    connections.insert(receivedOnConnections(AF_INET6));
    const qint64 earlier = m_received;
    for (const quint32 inode : socketsOf(activity.processes)) {
        if (connections.contains(inode)) {
            m_received += connections[inode] - std::exchange(m_bySocket[inode], connections[inode]);
        }
    }
    const qint64 done = m_received - m_receivedBefore;
    // Sizes are rounded, and a connection can close between two looks, so the count may never reach the total.
    const bool isDownloading = done < m_named && (m_received > earlier || activity.bytesWritten == m_written);
    m_written = activity.bytesWritten;
    return isDownloading && done > 0 ? Progress{.done = done, .total = m_named} : Progress{.done = m_written};
}

} // namespace rw
