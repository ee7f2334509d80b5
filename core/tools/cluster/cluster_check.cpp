#include "core/tools/cluster/cluster_check.h"

#include "core/base/failure.h"
#include "core/tools/cluster/config_text.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace rw {
namespace {

/// A string as it is, and anything else as JSON.
QString textOf(const Json& value) {
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

/// The rules are those of TensorFlow's Estimator, which most old code trains with.
class Checker {
public:
    explicit Checker(Cluster& cluster) : m_cluster(cluster) {}

    void checkNodes() {
        const Json& config = *m_cluster.config;
        if (!config.contains("cluster") || !config["cluster"].is_object() || config["cluster"].empty()) {
            fault(
                "cluster",
                Message::tr(
                    "It needs a \"cluster\" entry that lists each role's addresses, as in {\"cluster\": {\"chief\": [\"10.0.0.1:2222\"]}, \"task\": …}."));
            return;
        }
        for (const auto& [role, addresses] : config["cluster"].items()) {
            addRole(QString::fromStdString(role), addresses);
        }
        checkLeader();
        checkAddressesTogether();
    }

    void checkTask() {
        const Json task = m_cluster.config->value("task", Json());
        if (!task.contains("type") || !task.contains("index")) {
            fault(
                "task",
                Message::tr(
                    "It needs a \"task\" entry that says which node this is, as in \"task\": {\"type\": \"worker\", \"index\": 0}."));
            return;
        }
        const QString role = textOf(task["type"]);
        bool isNumber = false;
        const int index = textOf(task["index"]).toInt(&isNumber);
        const bool isFreeEvaluator = role == "evaluator" && count(role) == 0 && count("master") == 0;
        if (count(role) == 0 && !isFreeEvaluator) {
            fault("task",
                  Message::tr(
                      "The task's type is \"%1\", but the cluster has no such node. Use one of the cluster's roles.")
                      .arg(role));
        } else if (!isNumber || index < 0) {
            fault("index",
                  Message::tr("The task's index must be a whole number from 0, not %1.").arg(textOf(task["index"])));
        } else if (isFreeEvaluator) {
            m_cluster.nodes.append({role, index});
        } else if (index >= count(role)) {
            fault("index", Message::tr("The task's index is %1, but counting starts at 0, so the last %2 is number %3.")
                               .arg(index)
                               .arg(role)
                               .arg(count(role) - 1));
        } else if (task["index"].is_string()) {
            doubt("index",
                  Message::tr(
                      "The task's index is in quotes. Estimator accepts that, but other code may not; remove them."));
        }
    }

private:
    void fault(const char* id, const Message& text) { m_cluster.problems.append({id, Status::Bad, text}); }
    void doubt(const char* id, const Message& text) { m_cluster.problems.append({id, Status::Warning, text}); }
    qsizetype count(const QString& role) const { return std::ranges::count(m_cluster.nodes, role, &Node::role); }

    void addRole(const QString& role, const Json& addresses) {
        if (!QStringList{"chief", "worker", "ps", "evaluator", "master"}.contains(role)) {
            fault("role",
                  Message::tr("\"%1\" is not a role. Use chief, worker, ps or evaluator, in lower case.").arg(role));
        }
        if (!addresses.is_array()) {
            fault("address",
                  Message::tr("The addresses of \"%1\" must be a list in square brackets, even if there is only one.")
                      .arg(role));
        }
        qsizetype index = 0;
        // A lone value iterates as a list of one, so it is still checked.
        for (const Json& address : addresses) {
            m_cluster.nodes.append(readNode({role, index++, textOf(address)}));
        }
    }

    Node readNode(Node node) {
        static const QRegularExpression form(
            R"(\A(?:\[(?<six>[0-9a-fA-F:.]+)\]|(?<name>[\w.-]+))(?::(?<port>[^:,\s/]*))?\z)");
        static const QRegularExpression numeric(R"(\A[\d.]+\z)");
        static const QRegularExpression tutorial(R"(\Ahost\d+\z)");
        const auto about = [&](const Message& text) { return text.arg(node.name()).arg(node.address); };
        const auto match = form.match(node.address);
        const QString host = (match.captured("six") + match.captured("name")).toLower();
        const bool isBadNumber = (match.hasCaptured("six") || host.contains(numeric)) &&
                                 (QHostAddress(host).isNull() || (match.hasCaptured("name") && host.count('.') != 3));
        if (!match.hasMatch() || isBadNumber) {
            fault(
                "address",
                about(Message::tr(
                    "%1: \"%2\" is not an address. Write one host:port, such as 10.0.0.1:2222, with no spaces and no grpc:// in front.")));
            return node;
        }
        node.host = host;
        node.port = match.captured("port").toUShort();
        if (node.port == 0) {
            fault("port", about(Message::tr("%1: \"%2\" needs a port from 1 to 65535 after a colon, such as :2222.")));
        } else if (node.port < 1024) {
            doubt(
                "port",
                about(Message::tr(
                    "%1: \"%2\" has a port below 1024, which usually only root may open. Choose a free one such as 2222.")));
        }
        if (node.isExample()) {
            fault(
                "example",
                about(Message::tr(
                    "%1: \"%2\" is an example address. Put in your own machine's, or training waits for ever with \"CreateSession still waiting\".")));
        } else if (host.contains(tutorial)) {
            doubt(
                "example",
                about(Message::tr(
                    "%1: \"%2\" is the name that tutorials use. Unless your machine really has that name, put in its address.")));
        } else if (host == "0.0.0.0" || host == "::") {
            doubt(
                "address",
                about(Message::tr(
                    "%1: other machines cannot reach it at \"%2\". Put in the address that \"hostname -I\" prints there.")));
        }
        return node;
    }

    void checkLeader() {
        const qsizetype leaders = count("chief") + count("master");
        if (leaders > 1) {
            fault(
                "role",
                Message::tr(
                    "A cluster has only one chief (or \"master\", its old name), and this has %1. Make the others workers.")
                    .arg(leaders));
        } else if (leaders == 0 && count("worker") == 0) {
            fault("role", Message::tr("No node would train. Add a chief."));
        } else if (leaders == 0) {
            doubt(
                "role",
                Message::tr(
                    "There is no chief. MultiWorkerMirroredStrategy needs none, but a plain Estimator refuses to start; for that, make one worker the chief."));
        }
    }

    void checkAddressesTogether() {
        QMap<std::pair<QString, quint16>, QString> owners;
        QStringList local;
        bool hasRemote = false;
        for (const Node& node : std::as_const(m_cluster.nodes)) {
            if (node.port == 0) {
                continue;
            }
            // TensorFlow listens on every interface, so two loopback addresses cannot share a port either.
            QString& owner = owners[{node.isLoopback() ? QString() : node.host, node.port}];
            if (owner.isEmpty()) {
                owner = node.name();
            } else {
                fault("duplicate",
                      Message::tr("%1 and %2 both use %3, so the second to start fails. Give each its own port.")
                          .arg(owner)
                          .arg(node.name())
                          .arg(node.address));
            }
            if (node.isLoopback()) {
                local.append(node.name());
            }
            hasRemote = hasRemote || !node.isLoopback();
        }
        if (hasRemote && !local.isEmpty()) {
            doubt(
                "loopback",
                Message::tr(
                    "%1: on every machine, localhost means that machine itself, so the others cannot reach this node. Put in the address that \"hostname -I\" prints there.")
                    .arg(local.join(", ")));
        }
    }

    Cluster& m_cluster;
};

} // namespace

Cluster checkCluster(const QString& text) {
    Cluster cluster = readConfigText(text);
    if (cluster.config) {
        Checker checker(cluster);
        checker.checkNodes();
        if (!cluster.nodes.isEmpty()) {
            checker.checkTask();
        }
    }
    return cluster;
}

Cluster buildCluster(const QString& chief, const QString& workers, const QString& servers) {
    static const QRegularExpression separator(R"([\s,;\x{3001}]+)");
    Json roles = Json::object();
    for (const auto& [role, text] : {std::pair{"chief", chief}, {"worker", workers}, {"ps", servers}}) {
        // The normal form turns a Chinese keyboard's colons and commas into plain ones.
        const QStringList addresses =
            text.normalized(QString::NormalizationForm_KC).split(separator, Qt::SkipEmptyParts);
        if (!addresses.isEmpty()) {
            roles[role] = toJson(addresses);
        }
    }
    if (roles.empty()) {
        throw badInput(Message::tr("Give the address of at least one node, as host:port."));
    }
    Cluster cluster{.config = Json{{"cluster", roles}}};
    Checker(cluster).checkNodes();
    return cluster;
}

} // namespace rw
