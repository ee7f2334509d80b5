#include "core/model/cluster.h"

#include "core/model/command.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace rw {

bool Node::isLoopback() const {
    return host == "localhost" || QHostAddress(host).isLoopback();
}

bool Node::isExample() const {
    // The names and ranges that are reserved for documentation, and the usual blanks to fill in.
    static const QRegularExpression example(
        R"((\A|\.)example(\.(com|org|net))?\z|\A(192\.0\.2|198\.51\.100|203\.0\.113)\.\d+\z)"
        R"(|\A2001:db8:|\A(1\.2\.3\.4|a\.b\.c\.d|host|hostname|ip\d*)\z)"
        R"(|(\A|\.)x+(\.x+)+\z|(\A|\.)x{2,}\z|\Ayour[-_]|[-_](ip|addr|address)\d*\z)");
    return host.contains(example);
}

Status Cluster::status() const {
    if (problems.isEmpty()) {
        return Status::Good;
    }
    return std::ranges::count(problems, Status::Bad, &ClusterProblem::status) > 0 ? Status::Bad : Status::Warning;
}

Message Cluster::headline() const {
    if (status() == Status::Bad) {
        return Message::tr("This TF_CONFIG will not work as it is.");
    }
    if (status() == Status::Warning) {
        return Message::tr("This TF_CONFIG may work, but read the warnings first.");
    }
    const bool isLocal =
        std::ranges::all_of(nodes, [](const Node& node) { return node.host.isEmpty() || node.isLoopback(); });
    return (isLocal ? Message::tr("This TF_CONFIG is valid. Nodes: %1, all on one machine.")
                    : Message::tr("This TF_CONFIG is valid. Nodes: %1."))
        .arg(nodes.size());
}

bool Cluster::hasCommands() const {
    return !nodes.isEmpty() && std::ranges::all_of(problems, [](const ClusterProblem& problem) {
        return problem.status != Status::Bad || problem.id == "quoting" || problem.id == "task" ||
               problem.id == "index";
    });
}

QString Cluster::configFor(const Node& node) const {
    Json own = config.value();
    own["task"] = {{"type", node.role}, {"index", node.index}};
    return QString::fromStdString(own.dump());
}

QString Cluster::commandFor(const Node& node, const QString& program) const {
    // Exported, so that it reaches the trainer in "cd code && python train.py" too.
    return "export TF_CONFIG=" + shellQuote(configFor(node)) + "; " +
           (program.trimmed().isEmpty() ? QString(defaultTrainingProgram) : program.trimmed());
}

Message Cluster::startingAdvice() const {
    const bool hasServer = std::ranges::count(nodes, "ps", &Node::role) > 0;
    return Message::sentences(
        {status() == Status::Bad ? Message::tr("The commands below have these mistakes put right.") : Message(),
         Message::tr(
             "Run each command on its own node, in a terminal where the environment is active. Training waits until the other nodes are up."),
         hasServer ? Message::tr("A ps never exits by itself: stop it when the chief has finished.") : Message(),
         Message::tr("TensorFlow's ports have no password, so use a network that you trust.")});
}

Status HostAnswer::status() const {
    constexpr std::array statuses{Status::Good, Status::Warning, Status::Bad, Status::Bad, Status::Skipped};
    return statuses.at(static_cast<size_t>(kind));
}

Message Rehearsal::headline() const {
    return Message::tr("The rehearsal trained: TensorFlow %1 can run a cluster in this environment.").arg(tensorflow);
}

QList<Message> Rehearsal::details() const {
    return {
        Message::tr(
            "A chief and a worker took %1 steps through a parameter server, and the loss fell from %2 to %3. All three have been stopped.")
            .arg(steps)
            .arg(QString::number(firstLoss, 'g', 3))
            .arg(QString::number(lastLoss, 'g', 3)),
        Message::tr(
            "If your own training still fails, look at its TF_CONFIG, the network between its machines, or its code.")};
}

} // namespace rw
