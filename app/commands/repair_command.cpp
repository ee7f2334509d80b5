#include "app/commands/common_flags.h"
#include "app/commands/diagnosis_output.h"
#include "app/commands/edits_output.h"
#include "app/commands/repair_output.h"
#include "app/commands/subcommand.h"

#include <QDir>

namespace rw {
namespace {

int printOutcome(const Terminal& terminal, const Location& location, const RepairHistory& history, bool ranAgain) {
    const bool works = ranAgain ? history.remaining.isEmpty() : !history.applied.isEmpty();
    if (terminal.has("json")) {
        Json result{
            {"repaired", works}, {"repairs", repairsJson(history.applied)}, {"failures", shownJson(history.failures)}};
        result["findings"] = works ? Json::array() : diagnosisJson(history.remaining.first())["findings"];
        console::printJson(result);
    } else if (!works) {
        console::print(diagnosisText(history.remaining.first()));
        const Message end =
            history.proxyFailed ? Message() : Message::tr("The wizard has no further fix that it can make by itself.");
        console::print(Message::sentences(history.failures + QList{end}));
    } else if (!location.isInstalled) {
        console::print(Message::tr("Changed. Resume the install with: %1")
                           .arg(shellJoin({"repro-wizard", "install", "--prefix", location.prefix})));
    } else {
        console::print(ranAgain ? Message::tr("Repaired: the command now runs.")
                                : Message::tr("Repaired. Run your command again."));
    }
    return works ? Done : WorkFailed;
}

int repair(Terminal& terminal) {
    const Location location = locationFrom(terminal);
    if (terminal.has("undo")) {
        return undoAndPrint(terminal, location, ChangeKind::ProjectPatch);
    }
    const Log log = logFrom(terminal.positional().mid(0, 1));
    RepairRequest request{.origin = {location.prefix, machineFrom(terminal)},
                          .folder = terminal.currentFolder(),
                          .command = terminal.positional().mid(1)};
    request.diagnoses = {terminal.call(&Backend::diagnose, log, request.origin)};
    terminal.policy = [&](const Question& question) { return agreesToRepair(terminal, question); };
    return printOutcome(terminal, location, terminal.follow(&Backend::repair, request), !request.command.isEmpty());
}

} // namespace

Subcommand repairCommand() {
    const QList<Flag> own{yesFlag(),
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
