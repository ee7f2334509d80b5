#include "app/commands/common_flags.h"
#include "app/commands/edits_output.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int port(Terminal& terminal) {
    const Location location = locationFrom(terminal);
    const ChangeKind kind = ChangeKind::ProjectPatch;
    if (terminal.has("undo")) {
        return undoAndPrint(terminal, location, kind);
    }
    ChangeSet pending = terminal.call(&Backend::pendingChanges, location.prefix, kind, QString());
    if (terminal.has("apply")) {
        terminal.call(&Backend::applyChanges, location.prefix, pending);
        pending.edits.clear();
    }
    const ChangeSet applied = terminal.call(&Backend::appliedChanges, location.prefix, kind, QString());
    if (terminal.has("json")) {
        console::printJson({{"patches", editsJson(applied)},
                            {"pending", editsJson(pending)},
                            {"left_to_do", toJson(pending.leftToDo)}});
        return Done;
    }
    // The two may touch the same lines, so together they would be no patch.
    printDiff(pending.edits.isEmpty() ? applied : pending);
    if (!pending.leftToDo.isEmpty()) {
        console::note(Message::tr("These files could not be read as Python, so they were not converted: %1")
                          .arg(pending.leftToDo.join(", ")));
    }
    console::note(pending.edits.isEmpty() ? Message::tr("Files changed: %1").arg(applied.edits.size())
                                          : Message::tr("Nothing was changed. Add --apply to make these changes."));
    return Done;
}

} // namespace

Subcommand portCommand() {
    const QList<Flag> own{{"apply", {}, Message::tr("make the changes, keeping backups")},
                          {"undo", {}, Message::tr("restore the original files")}};
    return {"port", "ENV [--apply | --undo]", Message::tr("show the port of the project's code as a patch"),
            environmentFlags() + own, port};
}

} // namespace rw
