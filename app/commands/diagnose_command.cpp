#include "app/commands/common_flags.h"
#include "app/commands/diagnosis_output.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int diagnoseGivenLog(Terminal& terminal) {
    if (terminal.has("keywords")) {
        console::print(terminal.call(&Backend::logKeywords).join('\n'));
        return Done;
    }
    Log log = logFrom(terminal.positional());
    log.mayLookUp = terminal.has("look-up");
    const bool isPlaced = terminal.has("name") || terminal.has("prefix");
    const LogOrigin origin{isPlaced ? locationFrom(terminal).prefix : QString(), machineFrom(terminal)};
    const Diagnosis diagnosis = terminal.call(&Backend::diagnose, log, origin);
    if (terminal.has("json")) {
        Json result = diagnosisJson(diagnosis);
        if (terminal.has("report")) {
            result["report"] = terminal.call(&Backend::forumReport, diagnosis, origin);
        }
        console::printJson(result);
    } else if (terminal.has("report")) {
        console::print(terminal.call(&Backend::forumReport, diagnosis, origin));
        console::note(Message::tr("User names and secrets were masked. Read the report once more before you post it."));
    } else {
        console::print(diagnosisText(diagnosis));
        if (diagnosis.errorLine > 0) {
            console::note(Message::tr("Add --report for a text to paste into a forum."));
        }
    }
    return Done;
}

} // namespace

Subcommand diagnoseCommand() {
    const QList<Flag> flags{
        {"machine", "FILE", Message::tr("the log comes from the machine in this profile")},
        {"report", {}, Message::tr("print a report for a forum, with user names and secrets masked")},
        {"look-up", {}, Message::tr("ask the package index which releases have a missing name")},
        {"keywords", {}, Message::tr("list the words that logs are searched for")},
        catalogFlag()};
    return {"diagnose",
            "LOG [ENV] [--look-up]",
            Message::tr("find the cause of a failure in its log"),
            environmentFlags() + networkFlags() + flags,
            diagnoseGivenLog,
            true};
}

} // namespace rw
