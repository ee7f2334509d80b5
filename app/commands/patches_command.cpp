#include "app/commands/common_flags.h"
#include "app/commands/edits_output.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int patches(Terminal& terminal) {
    const Location location = locationFrom(terminal);
    const ChangeKind kind = ChangeKind::PackagePatch;
    if (terminal.has("undo")) {
        return undoAndPrint(terminal, location, kind);
    }
    if (terminal.has("apply")) {
        const ChangeSet pending = terminal.call(&Backend::pendingChanges, location.prefix, kind, QString());
        terminal.call(&Backend::applyChanges, location.prefix, pending);
    }
    const ChangeSet applied = terminal.call(&Backend::appliedChanges, location.prefix, kind, QString());
    if (terminal.has("json")) {
        console::printJson({{"patches", editsJson(applied)}});
    } else if (applied.edits.isEmpty()) {
        console::note(Message::tr("No patch is applied."));
    } else {
        printDiff(applied);
    }
    return Done;
}

} // namespace

Subcommand patchesCommand() {
    const QList<Flag> own{{"undo", {}, Message::tr("restore the original files")},
                          {"apply", {}, Message::tr("apply the patches again")}};
    return {"patches", "ENV [--undo | --apply]", Message::tr("show the patches in an environment"),
            environmentFlags() + own, patches};
}

} // namespace rw
