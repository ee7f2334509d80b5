#include "app/commands/become.h"
#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"
#include "core/base/secrets.h"

namespace rw {
namespace {

QList<Flag> detachedRunFlags() {
    return {{"folder", "DIR", Message::tr("with --detach, start in this folder and not in the project's")},
            {"partition", "NAME", Message::tr("with Slurm, use this partition")},
            {"nodes", "N", Message::tr("with Slurm, run on this many nodes")},
            {"gpus", "N", Message::tr("with Slurm, ask for this many GPUs on each node")},
            {"minutes", "N", Message::tr("with Slurm, the job's time limit")}};
}

Json runJson(const LastingRun& run) {
    return {{"id", run.id},
            {"command", withEachText(toJson(run.command), maskSecrets)},
            {"state", nameOf(run.state)},
            {"exit_status", toJson(run.exitStatus)},
            {"purpose", nameOf(run.purpose)},
            {"folder", textOrNull(run.folder)},
            {"started", toJson(run.started)},
            {"job", textOrNull(run.job)},
            {"queue_state", textOrNull(run.queueState)},
            {"summary", run.stateText().text()}};
}

int run(Terminal& terminal) {
    const QString prefix = locationFrom(terminal).prefix;
    if (terminal.positional().isEmpty()) {
        throw badInput(
            Message::tr("Give the command after \"--\", as in: repro-wizard run --name NAME -- python train.py"));
    }
    if (!terminal.has("detach")) {
        for (const Flag& flag : detachedRunFlags()) {
            if (terminal.has(flag.name)) {
                throw badInput(Message::tr("--%1 goes only with --detach.").arg(flag.name));
            }
        }
        become(terminal.call(&Backend::commandFor, prefix, terminal.positional()));
    }
    const RunRequest request{.prefix = prefix,
                             .command = terminal.positional(),
                             .folder = terminal.value("folder"),
                             .startedFrom = terminal.currentFolder(),
                             .partition = terminal.value("partition"),
                             .nodes = terminal.has("nodes") ? terminal.count("nodes") : 1,
                             .gpus = terminal.has("gpus") ? std::optional(terminal.count("gpus")) : std::nullopt,
                             .minutes = terminal.count("minutes")};
    const LastingRun started = terminal.follow(&Backend::startRun, request);
    console::note(Message::tr("It runs in %1").arg(started.folder));
    terminal.print(runJson(started), Message::verbatim(started.id));
    return Done;
}

int printLog(Terminal& terminal, const QString& prefix) {
    QByteArray whole;
    for (RunOutput output{.hasMore = true}; output.hasMore;) {
        output = terminal.call(&Backend::readRun, prefix, terminal.value("log"), output.next);
        terminal.has("json") ? void(whole += output.text) : console::printRaw(output.text);
    }
    if (terminal.has("json")) {
        console::printJson({{"id", terminal.value("log")}, {"log", QString::fromUtf8(whole)}});
    }
    return Done;
}

int showRuns(Terminal& terminal) {
    const QString prefix = locationFrom(terminal).prefix;
    if (terminal.has("log") && terminal.has("stop")) {
        throw badInput(Message::tr("Give either --log or --stop."));
    }
    if (terminal.has("log")) {
        return printLog(terminal, prefix);
    }
    if (terminal.has("stop")) {
        const LastingRun stopped = terminal.follow(&Backend::stopRun, prefix, terminal.value("stop"));
        terminal.print(runJson(stopped), Message::tr("%1: %2").arg(stopped.id).arg(stopped.stateText()));
        return Done;
    }
    const QList<LastingRun> runs = terminal.call(&Backend::runs, prefix);
    if (terminal.has("json")) {
        console::printJson({{"runs", jsonArray(runs, runJson)}});
        return Done;
    }
    for (const LastingRun& each : runs) {
        console::print(console::cell(each.id, 5) + each.started.toLocalTime().toString("yyyy-MM-dd HH:mm  ") +
                       console::cell(each.stateText().text(), 24) + each.title().text());
    }
    if (runs.isEmpty()) {
        console::print(Message::tr("No runs yet."));
    }
    return Done;
}

} // namespace

Subcommand runInCommand() {
    const Flag detach{"detach", {}, Message::tr("start it as a run that goes on by itself, and print its id")};
    return {"run",
            "ENV [--detach] -- COMMAND...",
            Message::tr("run a command in an environment, in the current folder"),
            environmentFlags() + networkFlags() + QList{detach} + detachedRunFlags(),
            run,
            true};
}

Subcommand runsCommand() {
    const QList<Flag> own{{"log", "ID", Message::tr("print this run's output so far")},
                          {"stop", "ID", Message::tr("stop this run, as Ctrl+C would")}};
    return {"runs", "ENV [--log ID | --stop ID]", Message::tr("list the runs that go on by themselves"),
            environmentFlags() + own, showRuns};
}

} // namespace rw
