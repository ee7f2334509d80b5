#include "core/tools/cluster/hosts.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

#include <qcorosignal.h>

namespace rw {
namespace {

HostAnswer answerOf(const Node& node, const QTcpSocket& socket) {
    using enum HostAnswer::Kind;
    const QAbstractSocket::SocketError error = socket.error();
    if (socket.state() == QAbstractSocket::ConnectedState || error == QAbstractSocket::RemoteHostClosedError) {
        return {
            node, Listening,
            Message::tr(
                "A program is listening there. If you have not started this node, another program has its port: stop that, or choose another port.")};
    }
    if (error == QAbstractSocket::ConnectionRefusedError) {
        return {
            node, Closed,
            Message::tr(
                "The connection was refused, which is normal until this node is started. If it is running, check its TF_CONFIG and its firewall.")};
    }
    if (error == QAbstractSocket::HostNotFoundError || socket.state() == QAbstractSocket::HostLookupState) {
        return {node, UnknownName,
                Message::tr("No machine of that name was found. Check the spelling, or use its IP address.")};
    }
    return {
        node, Silent,
        Message::tr(
            "No answer. Check the address, that the machine is on, and that its firewall or security group lets this port through.")};
}

} // namespace

Message reasonToSkip(const Node& node, const ReachableHosts& reach) {
    if (node.port == 0 || node.isExample()) {
        return Message::tr("Not tried, because it has no real address.");
    }
    if (reach.registriesOnly && !node.isLoopback()) {
        return Message::tr("Not tried, because REPRO_WIZARD_REGISTRIES_ONLY rules out other machines.");
    }
    return {};
}

QCoro::Task<QList<HostAnswer>> testHosts(QList<Node> nodes, Operation* operation, std::chrono::milliseconds timeLimit) {
    operation->throwIfCancelled();
    const ReachableHosts reach = ReachableHosts::fromEnvironment();
    QTimer poll;
    std::vector<QTcpSocket> sockets(nodes.size());
    for (qsizetype at = 0; at < nodes.size(); ++at) {
        if (reasonToSkip(nodes[at], reach).isEmpty()) {
            // A proxy would answer in the node's place.
            sockets[at].setProxy(QNetworkProxy::NoProxy);
            sockets[at].connectToHost(nodes[at].host, nodes[at].port);
        }
    }
    const auto isTrying = [](const QTcpSocket& socket) {
        return socket.state() == QAbstractSocket::HostLookupState || socket.state() == QAbstractSocket::ConnectingState;
    };
    poll.start(std::chrono::milliseconds(20));
    for (const QDeadlineTimer deadline(timeLimit); !deadline.hasExpired() && std::ranges::any_of(sockets, isTrying);) {
        co_await qCoro(&poll, &QTimer::timeout);
        operation->throwIfCancelled();
    }
    QList<HostAnswer> answers;
    for (qsizetype at = 0; at < nodes.size(); ++at) {
        const Message reason = reasonToSkip(nodes[at], reach);
        answers.append(reason.isEmpty() ? answerOf(nodes[at], sockets[at])
                                        : HostAnswer{nodes[at], HostAnswer::Kind::Skipped, reason});
    }
    co_return answers;
}

} // namespace rw
