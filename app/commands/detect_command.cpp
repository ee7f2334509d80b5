#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int detect(Terminal& terminal) {
    const Supposition supposed = suppositionFrom(terminal);
    const MachineReport report = terminal.has("ask-node") ? terminal.follow(&Backend::describeMachine, supposed)
                                                          : terminal.call(&Backend::describeMachine, supposed);
    QList<Message> warnings;
    for (const Fact& fact : report.facts) {
        if (!terminal.has("json")) {
            console::print(console::factText(fact));
        } else if (fact.status == Status::Warning || fact.status == Status::Bad) {
            warnings.append(Message::tr("%1: %2. %3").arg(fact.topic).arg(fact.value).arg(fact.remark));
        }
    }
    if (!report.diskWarning.isEmpty()) {
        warnings.append(report.diskWarning);
        console::note(report.diskWarning);
    }
    if (terminal.has("json")) {
        Json profile = toJson(report.machine);
        profile["warnings"] = shownJson(warnings);
        console::printJson(profile);
    }
    return Done;
}

int recordMachine(Terminal& terminal) {
    console::print(QString::fromUtf8(terminal.call(&Backend::recordMachine)).trimmed());
    return Done;
}

} // namespace

Subcommand recordMachineCommand() {
    return {"record-machine",
            "",
            Message::tr("print the driver's raw answers, without personal details, to send to us"),
            {},
            recordMachine};
}

Subcommand detectCommand() {
    return {"detect", "", Message::tr("describe this machine; with --json, as a profile for --machine"),
            machineFlags() << catalogFlag(), detect};
}

} // namespace rw
