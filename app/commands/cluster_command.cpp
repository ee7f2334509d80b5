#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"
#include "core/base/file_text.h"
#include "core/base/files.h"

namespace rw {
namespace {

QByteArray readStandardInput() {
    QFile input;
    return input.open(stdin, QIODevice::ReadOnly) ? input.read(megabyte) : QByteArray();
}

/// Nothing if only a rehearsal is wanted.
std::optional<ClusterInput> clusterInputFrom(const Terminal& terminal) {
    const QStringList& files = terminal.positional();
    const bool builds = terminal.has("chief") || terminal.has("worker") || terminal.has("ps");
    if (files.size() + (builds ? 1 : 0) > 1) {
        throw badInput(Message::tr("Give either one file to check, or the addresses to build a cluster from."));
    }
    if (builds) {
        return ClusterInput{true,
                            {},
                            terminal.values("chief").join(','),
                            terminal.values("worker").join(','),
                            terminal.values("ps").join(',')};
    }
    if (!files.isEmpty()) {
        return ClusterInput{
            .text = fileText(files.first() == "-" ? readStandardInput() : readFile(files.first()), files.first())};
    }
    if (terminal.has("rehearse") && !terminal.has("test-hosts")) {
        return {};
    }
    if (qEnvironmentVariableIsEmpty("TF_CONFIG")) {
        throw badInput(Message::tr(
            "TF_CONFIG is not set. Give a file that holds it, or build one with --chief, --worker and --ps."));
    }
    return ClusterInput{.text = qEnvironmentVariable("TF_CONFIG")};
}

void printLine(Status status, const Message& title, const Message& detail = {}) {
    console::print(console::stepText({.title = title, .status = status, .detail = detail}));
}

void printCluster(const Cluster& cluster, const QString& program) {
    console::print(cluster.headline());
    for (const ClusterProblem& problem : cluster.problems) {
        printLine(problem.status, problem.text);
    }
    if (cluster.hasCommands()) {
        console::print('\n' + cluster.startingAdvice().text());
        for (const Node& node : cluster.nodes) {
            console::print(("\n# " + node.name() + "  " + node.address + '\n') + cluster.commandFor(node, program));
        }
        console::print(QString());
    }
}

Json clusterJson(const Cluster& cluster, const QString& program) {
    const auto problemJson = [](const ClusterProblem& problem) {
        return Json{{"id", problem.id}, {"status", nameOf(problem.status)}, {"message", problem.text.text()}};
    };
    const auto nodeJson = [&, usable = cluster.hasCommands()](const Node& node) {
        return Json{{"role", node.role},
                    {"index", node.index},
                    {"address", textOrNull(node.address)},
                    {"tf_config", usable ? Json(cluster.configFor(node)) : Json()},
                    {"command", usable ? Json(cluster.commandFor(node, program)) : Json()}};
    };
    return {{"status", nameOf(cluster.status())},
            {"summary", cluster.headline().text()},
            {"problems", jsonArray(cluster.problems, problemJson)},
            {"nodes", jsonArray(cluster.nodes, nodeJson)}};
}

Json hostJson(const HostAnswer& answer) {
    return {{"role", answer.node.role},
            {"index", answer.node.index},
            {"address", textOrNull(answer.node.address)},
            {"answer", nameOf(answer.kind)},
            {"status", nameOf(answer.status())},
            {"message", answer.text.text()}};
}

Json rehearsalJson(const Rehearsal& rehearsal) {
    return {{"summary", rehearsal.headline().text()}, {"tensorflow", rehearsal.tensorflow}, {"steps", rehearsal.steps},
            {"first_loss", rehearsal.firstLoss},      {"last_loss", rehearsal.lastLoss},    {"isolated", true}};
}

Rehearsal rehearseAsAsked(Terminal& terminal) {
    const Location location = locationFrom(terminal);
    try {
        return terminal.follow(&Backend::rehearse, location.prefix, terminal.count("time-limit"));
    } catch (const Failure& failure) {
        if (failure.kind == Failure::Kind::Cancelled) {
            throw Failure(Message::tr("Cancelled"), failure.kind);
        }
        if (!terminal.has("verbose") && !failure.output.isEmpty()) {
            console::note(failure.output);
        }
        throw;
    }
}

int checkAsAsked(Terminal& terminal) {
    for (const char* flag : {"name", "prefix", "time-limit"}) {
        if (terminal.has(flag) && !terminal.has("rehearse")) {
            throw badInput(Message::tr("--%1 goes only with --rehearse.").arg(flag));
        }
    }
    const bool asText = !terminal.has("json");
    const std::optional<ClusterInput> input = clusterInputFrom(terminal);
    const auto cluster = input ? std::optional(terminal.call(&Backend::checkCluster, *input)) : std::nullopt;
    Json result = cluster ? clusterJson(*cluster, terminal.value("command")) : Json::object();
    bool failed = cluster && cluster->status() == Status::Bad;
    if (cluster && asText) {
        printCluster(*cluster, terminal.value("command"));
    }
    if (terminal.has("test-hosts")) {
        const QList<HostAnswer> answers = terminal.follow(&Backend::testHosts, cluster->nodes);
        result["hosts"] = jsonArray(answers, hostJson);
        for (const HostAnswer& answer : answers) {
            failed = failed || answer.status() == Status::Bad;
            if (asText) {
                printLine(answer.status(), Message::verbatim(answer.node.name() + "  " + answer.node.address),
                          answer.text);
            }
        }
    }
    if (terminal.has("rehearse")) {
        const Rehearsal rehearsal = rehearseAsAsked(terminal);
        result["rehearsal"] = rehearsalJson(rehearsal);
        if (asText) {
            printLine(Status::Good, rehearsal.headline(), Message::sentences(rehearsal.details()));
        }
    }
    if (!asText) {
        console::printJson(result);
    }
    return failed ? WorkFailed : Done;
}

} // namespace

Subcommand clusterCommand() {
    const QList<Flag> own{{"chief", "HOST:PORT", Message::tr("build a cluster with this chief")},
                          {"worker", "HOST:PORT", Message::tr("add a worker; repeatable")},
                          {"ps", "HOST:PORT", Message::tr("add a parameter server; repeatable")},
                          {"command", "TEXT", Message::tr("the training command to write for each node")},
                          {"test-hosts", {}, Message::tr("try to connect to each node's address")},
                          {"rehearse", {}, Message::tr("train a tiny model with three nodes on this machine, in ENV")},
                          {"time-limit", "SECONDS", Message::tr("stop the rehearsal after this long")}};
    return {"cluster",
            "[FILE] [--rehearse ENV]",
            Message::tr("check or build a TF_CONFIG, and rehearse a cluster"),
            own + environmentFlags() + QList{verboseFlag()},
            checkAsAsked,
            true};
}

} // namespace rw
