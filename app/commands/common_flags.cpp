#include "app/commands/common_flags.h"

#include "core/base/failure.h"

namespace rw {
namespace {

QCoro::Task<> ignoringFailure(QCoro::Task<MachineReport> task) {
    try {
        co_await task;
    } catch (const Failure&) {
        co_return;
    }
}

Request recipeOrRequirementsFrom(Terminal& terminal) {
    for (const Flag& flag : projectFlags().mid(1)) {
        if (terminal.has(flag.name)) {
            throw badInput(Message::tr("--%1 goes only with a project.").arg(flag.name));
        }
    }
    RequestInput input{.recipe = terminal.optionalValue("recipe")};
    input.overrides.require(terminal.values("require"));
    return terminal.call(&Backend::inspect, input);
}

} // namespace

QList<Flag> projectFlags() {
    return {
        {"require", "SPEC", Message::tr("a pip requirement, such as torch==1.7.1; overrules a project; repeatable")},
        {"without", "NAME", Message::tr("leave this package of the project out; repeatable")},
        {"date", "YYYY-MM-DD", Message::tr("take the code to be from this day")},
        {"rev", "NAME", Message::tr("the git branch, tag or commit")},
        {"on-server", {}, Message::tr("with --host, PROJECT is on the server already, and is used in place")},
        {"allow-index", "URL", Message::tr("use this package source that the project names; repeatable")},
        {"ignore-index", "URL", Message::tr("do without this package source that the project names; repeatable")}};
}

QList<Flag> machineFlags() {
    return {
        {"card", "NAME", Message::tr("plan as if the machine had this GPU, such as \"RTX 4090\"")},
        {"partition", "NAME", Message::tr("on a Slurm cluster, plan for this partition; \"none\" uses no jobs")},
        {"slurm-option", "OPTION", Message::tr("give this to sbatch, as in --slurm-option=--account=lab; repeatable")},
        {"ask-node", {}, Message::tr("find out the partition's GPU and driver with a short job")}};
}

QList<Flag> requestFlags() {
    return projectFlags() + machineFlags() +
           QList<Flag>{{"recipe", "ID", Message::tr("a built-in recipe, or a recipe file")},
                       {"machine", "FILE", Message::tr("plan for the machine in this profile")},
                       {"gpu", "N", Message::tr("use this GPU, counted from 0 as in nvidia-smi")},
                       catalogFlag()};
}

QList<Flag> environmentFlags() {
    return {{"name", "NAME", Message::tr("the environment, by name")},
            {"prefix", "DIR", Message::tr("the environment, by folder")}};
}

Flag catalogFlag() {
    return {"catalog", "FILE", Message::tr("add your own catalog file; repeatable")};
}

Flag verboseFlag() {
    return {"verbose", {}, Message::tr("also show what the checks print")};
}

Flag yesFlag() {
    return {"yes", {}, Message::tr("agree without being asked")};
}

void refuseWithoutRequest(const Arguments& arguments, const QStringList& flags) {
    for (const QString& flag : flags) {
        if (!hasRequest(arguments) && arguments.has(flag)) {
            throw badInput(Message::tr("--%1 goes only with PROJECT, --recipe ID or --require SPEC.").arg(flag));
        }
    }
}

bool hasRequest(const Arguments& arguments) {
    return arguments.has("recipe") || arguments.has("require") || !arguments.positional().isEmpty();
}

Request projectFrom(Terminal& terminal, bool isOnServer) {
    if (terminal.positional().size() != 1) {
        throw badInput(Message::tr("Give one project: a folder, an archive, a git address or a dependency file."));
    }
    RequestInput input{.project = terminal.positional().first(), .revision = terminal.value("rev")};
    input.isOnServer = terminal.has("on-server") || isOnServer;
    input.overrides.date = terminal.has("date") ? parseDayOrExplain(terminal.value("date")) : QDate();
    input.overrides.allowedIndexes = terminal.values("allow-index");
    input.overrides.ignoredIndexes = terminal.values("ignore-index");
    input.overrides.require(terminal.values("require"));
    for (const QString& package : terminal.values("without")) {
        input.overrides.setLeftOut(package, true);
    }
    Request request = terminal.follow(&Backend::inspect, input);
    for (const Flag& flag : projectFlags()) {
        if (request.lock && terminal.has(flag.name) && flag.name != "on-server") {
            throw badInput(Message::tr("--%1 cannot change a lock or a pack.").arg(flag.name));
        }
    }
    return request;
}

Supposition suppositionFrom(const Arguments& arguments) {
    Supposition supposed{.card = arguments.value("card"),
                         .partition = PartitionChoice{arguments.value("partition"), arguments.values("slurm-option"),
                                                      arguments.has("ask-node")}};
    if (arguments.has("machine")) {
        supposed.profile = fromJson<Machine>(Field::open(arguments.value("machine")));
    }
    return supposed;
}

Machine machineFrom(Terminal& terminal) {
    return terminal.call(&Backend::describeMachine, suppositionFrom(terminal)).machine;
}

PlanQuery queryFrom(Terminal& terminal, bool isOnServer) {
    const bool isProject = !terminal.positional().isEmpty();
    if (terminal.has("recipe") == (isProject || terminal.has("require"))) {
        throw badInput(Message::tr("Say what to set up, with one of PROJECT, --recipe ID and --require SPEC."));
    }
    PlanQuery query{.isAnotherMachine = terminal.has("machine") || terminal.has("card"),
                    .gpu = terminal.has("gpu") ? std::optional<qsizetype>(terminal.count("gpu")) : std::nullopt,
                    .option = terminal.value("option")};
    Supposition supposed = suppositionFrom(terminal);
    // These take long enough to be shown, and to be cancelled.
    if (terminal.has("ask-node") || terminal.has("host")) {
        supposed = {terminal.follow(&Backend::describeMachine, supposed).machine};
    }
    Operation detection;
    auto detecting = terminal.backend().describeMachine(supposed, &detection);
    try {
        query.request = isProject ? projectFrom(terminal, isOnServer) : recipeOrRequirementsFrom(terminal);
    } catch (const Failure&) {
        detection.cancel();
        blockOn(ignoringFailure(std::move(detecting)));
        throw;
    }
    query.machine = blockOn(std::move(detecting)).machine;
    return query;
}

Location locationFrom(Terminal& terminal, const QString& defaultName) {
    const bool named = terminal.has("name");
    if (named == terminal.has("prefix") && (named || defaultName.isEmpty())) {
        throw badInput(Message::tr("Say which environment, with either --name NAME or --prefix DIR."));
    }
    const Place place{terminal.optionalValue("name"), terminal.optionalValue("prefix")};
    return terminal.call(&Backend::locate, place.name || place.folder ? place : Place{defaultName});
}

} // namespace rw
