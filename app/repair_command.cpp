#include "app/common_flags.h"
#include "app/console.h"
#include "app/diagnosis_output.h"
#include "app/edits_output.h"
#include "app/repair_output.h"
#include "app/subcommand.h"
#include "core/process/block_on.h"
#include "core/repair/project_patch.h"
#include "core/workflow/repairs.h"

#include <QDir>

namespace rw {
namespace {

QCoro::Task<QStringList> failuresOf(Command command, Runner* runner) {
    const auto [result, output] = co_await runKeepingLog(command, runner);
    co_return result.succeeded() ? QStringList() : QStringList{output};
}

RepairPolicy policyFrom(const Arguments& arguments) {
    const bool yes = arguments.has("yes");
    const auto mayConsider = [yes](const Fault& fault) {
        const Message guess =
            Message::tr("The name \"%1\" comes from the log, and a package of that name may be a stranger's.")
                .arg(fault.package);
        if (fault.remedy.guessed && yes) {
            console::note(
                Message::sentences({guess, Message::tr("It is left out; repair without --yes to confirm it.")}));
        }
        return !fault.remedy.guessed ||
               (!yes && console::agrees(Message::sentences({guess, Message::tr("Install it?")})));
    };
    const auto mayApply = [yes, mayPatch = arguments.has("patch-project")](const Repair& repair) {
        showRepair(repair);
        if (repair.patch && yes && !mayPatch) {
            console::note(
                Message::tr("This changes your own file, which --yes does not cover. Add --patch-project to agree."));
            return false;
        }
        return yes || console::agrees(Message::tr("Apply it?"));
    };
    return {mayConsider, mayApply};
}

int printOutcome(const Arguments& arguments, const Environment& environment, const RepairHistory& history,
                 bool ranAgain) {
    const bool works = ranAgain ? history.remaining.isEmpty() : !history.applied.isEmpty();
    if (arguments.has("json")) {
        Json result{
            {"repaired", works}, {"repairs", repairsJson(history.applied)}, {"failures", shownJson(history.failures)}};
        result["findings"] = works ? Json::array() : diagnosisJson(history.remaining.first())["findings"];
        console::printJson(result);
    } else if (!works) {
        console::print(diagnosisText(history.remaining.first()));
        const Message end =
            history.proxyFailed ? Message() : Message::tr("The wizard has no further fix that it can make by itself.");
        console::print(Message::sentences(history.failures + QList{end}));
    } else if (!environment.isInstalled()) {
        console::print(Message::tr("Changed. Resume the install with: %1")
                           .arg(shellJoin({"repro-wizard", "install", "--prefix", environment.prefix()})));
    } else {
        console::print(ranAgain ? Message::tr("Repaired: the command now runs.")
                                : Message::tr("Repaired. Run your command again."));
    }
    return works ? Done : WorkFailed;
}

int repair(const Arguments& arguments) {
    const Environment environment = environmentFrom(arguments);
    environment.record();
    if (arguments.has("undo")) {
        return printUndone(undoProjectPatches(environment), arguments.has("json"));
    }
    QFile log;
    openLog(Arguments(QStringList{"--"} + arguments.positional().mid(0, 1), {}), log);
    Workflow workflow({}, arguments.values("catalog"));
    Work work;
    blockOn(workflow.detect(&work.runner));
    Repairer repairer = makeRepairer(workflow, environment, QDir::currentPath());
    const Diagnosis diagnosis = diagnose(log, repairer.circumstances());

    offerToGoWithoutProxy(arguments);
    work.runner.logTo(environment.logPath());
    console::follow(work, false);
    RepairPolicy policy = policyFrom(arguments);
    const QStringList words = arguments.positional().mid(1);
    if (!words.isEmpty()) {
        environment.requireInstalled();
        policy.tryAgain = [&] { return failuresOf(environment.command(words), &work.runner); };
    }
    const RepairHistory history = blockOn(repairUntilItRuns(&repairer, {diagnosis}, policy, &work.runner));
    return printOutcome(arguments, environment, history, !words.isEmpty());
}

} // namespace

Subcommand repairCommand() {
    const QList<Flag> own{{"yes", {}, Message::tr("agree without being asked")},
                          {"patch-project", {}, Message::tr("with --yes, also agree to changes in your own files")},
                          {"undo", {}, Message::tr("restore your own files that repairs have changed")},
                          catalogFlag()};
    return {"repair",
            "LOG ENV [--yes] [-- COMMAND...]",
            Message::tr("fix the cause of a failure, and run the command again"),
            environmentFlags() + networkFlags() + own,
            repair,
            true};
}

} // namespace rw
