#pragma once

#include "core/base/fields.h"
#include "core/base/status.h"

namespace rw {

/// Something wrong, or doubtful, in a TF_CONFIG.
struct ClusterProblem {
    QString id; ///< Its kind, for scripts.
    Status status = Status::Bad;
    Message text;
};
RW_FIELDS(ClusterProblem, id, status, text)

/// One process of a cluster.
struct Node {
    QString role;
    qsizetype index = 0;
    QString address; ///< As written. An evaluator may have none.
    QString host;    ///< Empty if the address cannot be read.
    quint16 port = 0;

    QString name() const { return role + ' ' + QString::number(index); }
    bool isLoopback() const;
    /// Whether its host is one that only tutorials use.
    bool isExample() const;
};
RW_FIELDS(Node, role, index, address, host, port)

/// A TF_CONFIG, checked.
struct Cluster {
    /// The whole value, with its quoting put right; absent if it could not be read.
    std::optional<Json> config;
    QList<Node> nodes;
    QList<ClusterProblem> problems;

    Status status() const;
    Message headline() const;
    /// False while a fault would be copied into the commands. They mend quoting and "task" by themselves.
    bool hasCommands() const;
    /// The value of TF_CONFIG for one node.
    QString configFor(const Node& node) const;
    /// A shell line that starts `program`, itself a shell line, as that node.
    QString commandFor(const Node& node, const QString& program) const;
    /// What to know before running the commands.
    Message startingAdvice() const;
};
RW_FIELDS(Cluster, config, nodes, problems)

inline constexpr QLatin1StringView defaultTrainingProgram("python train.py");

/// A TF_CONFIG to check: its text, or else the addresses to build one from, set apart by commas or spaces.
struct ClusterInput {
    bool builds = false;
    QString text;
    QString chief;
    QString workers;
    QString servers;
};
RW_FIELDS(ClusterInput, builds, text, chief, workers, servers)

/// What came of trying one node's address from this machine.
struct HostAnswer {
    enum class Kind { Listening, Closed, UnknownName, Silent, Skipped };

    Node node;
    Kind kind = Kind::Skipped;
    Message text;

    Status status() const;
};
RW_FIELDS(HostAnswer, node, kind, text)

template <>
inline constexpr std::array enumNames<HostAnswer::Kind>{"listening", "closed", "unknown-name", "silent", "skipped"};

/// A rehearsal that has trained.
struct Rehearsal {
    QString tensorflow;
    qint64 steps = 0;
    double firstLoss = 0;
    double lastLoss = 0;

    Message headline() const;
    QList<Message> details() const;
};
RW_FIELDS(Rehearsal, tensorflow, steps, first_loss, last_loss)

} // namespace rw
