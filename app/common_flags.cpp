#include "app/common_flags.h"

#include "app/console.h"
#include "core/base/failure.h"
#include "core/process/block_on.h"
#include "core/project/recipe.h"

namespace rw {
namespace {

QCoro::Task<> applyMachine(std::optional<QString> profile, Workflow* workflow, Runner* runner) {
    if (profile) {
        workflow->loadMachine(*profile);
    } else {
        co_await workflow->detect(runner);
    }
}

QCoro::Task<> ignoringFailure(QCoro::Task<> task) {
    try {
        co_await task;
    } catch (const Failure&) {
        co_return;
    }
}

void applyRecipeOrRequirements(const Arguments& arguments, Workflow& workflow) {
    for (const Flag& flag : projectFlags().mid(1)) {
        if (arguments.has(flag.name)) {
            throw badInput(Message::tr("--%1 goes only with a project.").arg(flag.name));
        }
    }
    workflow.setNeeds(arguments.has("recipe") ? loadRecipe(arguments.value("recipe"), workflow.catalog())
                                              : needsFromRequirements(arguments.values("require"), workflow.catalog()));
}

} // namespace

QList<Flag> projectFlags() {
    return {
        {"require", "SPEC", Message::tr("a pip requirement, such as torch==1.7.1; overrules a project; repeatable")},
        {"without", "NAME", Message::tr("leave this package of the project out; repeatable")},
        {"date", "YYYY-MM-DD", Message::tr("take the code to be from this day")},
        {"rev", "NAME", Message::tr("the git branch, tag or commit")},
        {"allow-index", "URL", Message::tr("use this package source that the project names; repeatable")}};
}

QList<Flag> requestFlags() {
    return projectFlags() + QList<Flag>{{"recipe", "ID", Message::tr("a built-in recipe, or a recipe file")},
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

bool hasRequest(const Arguments& arguments) {
    return arguments.has("recipe") || arguments.has("require") || !arguments.positional().isEmpty();
}

void applyProject(const Arguments& arguments, Workflow& workflow) {
    if (arguments.positional().size() != 1) {
        throw badInput(Message::tr("Give one project: a folder, an archive, a git address or a dependency file."));
    }
    Overrules overrules{.date = arguments.has("date") ? parseDayOrExplain(arguments.value("date")) : QDate(),
                        .allowedIndexes = arguments.values("allow-index")};
    std::ranges::transform(arguments.values("require"), std::back_inserter(overrules.requirements), parseOrExplain);
    std::ranges::transform(arguments.values("without"), std::back_inserter(overrules.without), normalisedName);
    Work work;
    console::follow(work, false);
    blockOn(workflow.readProject(arguments.positional().first(), arguments.value("rev"), &work.runner));
    if (!workflow.givenLock()) {
        workflow.overrule(overrules);
        return;
    }
    for (const Flag& flag : projectFlags()) {
        if (arguments.has(flag.name)) {
            throw badInput(Message::tr("--%1 cannot change a lock or a pack.").arg(flag.name));
        }
    }
}

void applyRequest(const Arguments& arguments, Workflow& workflow) {
    const bool isProject = !arguments.positional().isEmpty();
    if (arguments.has("recipe") == (isProject || arguments.has("require"))) {
        throw badInput(Message::tr("Say what to set up, with one of PROJECT, --recipe ID and --require SPEC."));
    }
    Runner runner;
    QCoro::Task<> detecting = applyMachine(
        arguments.has("machine") ? std::optional(arguments.value("machine")) : std::nullopt, &workflow, &runner);
    try {
        isProject ? applyProject(arguments, workflow) : applyRecipeOrRequirements(arguments, workflow);
    } catch (const Failure&) {
        runner.cancel();
        blockOn(ignoringFailure(std::move(detecting)));
        throw;
    }
    blockOn(std::move(detecting));
    if (arguments.has("gpu")) {
        workflow.chooseGpu(arguments.count("gpu"));
    }
}

Environment environmentFrom(const Arguments& arguments, const QString& defaultName) {
    const bool named = arguments.has("name");
    if (named == arguments.has("prefix") && (named || defaultName.isEmpty())) {
        throw badInput(Message::tr("Say which environment, with either --name NAME or --prefix DIR."));
    }
    if (arguments.has("prefix")) {
        return Environment::at(arguments.value("prefix"));
    }
    return Environment::named(named ? arguments.value("name") : defaultName);
}

} // namespace rw
