#include "app/commands/common_flags.h"
#include "app/commands/edits_output.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"

namespace rw {
namespace {

int convert(Terminal& terminal) {
    if (terminal.positional().size() != 1) {
        throw badInput(Message::tr("Give one folder of code."));
    }
    const Location location = locationFrom(terminal);
    const QString project = terminal.positional().first();
    if (terminal.has("undo")) {
        return undoAndPrint(terminal, location, ChangeKind::Conversion, project);
    }
    const ChangeSet conversion =
        terminal.call(&Backend::pendingChanges, location.prefix, ChangeKind::Conversion, project);
    if (terminal.has("apply")) {
        terminal.call(&Backend::applyChanges, location.prefix, conversion);
    }
    if (terminal.has("json")) {
        console::printJson({{"applied", terminal.has("apply")},
                            {"patches", editsJson(conversion)},
                            {"left_to_do", toJson(conversion.leftToDo)}});
        return Done;
    }
    printDiff(conversion);
    if (!conversion.leftToDo.isEmpty()) {
        console::note(Message::tr("These places need changing by hand:").text() + '\n' +
                      conversion.leftToDo.join('\n'));
    }
    console::note(terminal.has("apply") ? Message::tr("Files changed: %1").arg(conversion.edits.size())
                                        : Message::tr("Nothing was changed. Add --apply to make these changes."));
    return Done;
}

} // namespace

Subcommand convertCommand() {
    const QList<Flag> own{{"apply", {}, Message::tr("make the changes, keeping backups")},
                          {"undo", {}, Message::tr("restore the original files")}};
    return {"convert",
            "FOLDER ENV [--apply | --undo]",
            Message::tr("show tf_upgrade_v2's changes to your code as a patch"),
            environmentFlags() + own,
            convert,
            true};
}

} // namespace rw
