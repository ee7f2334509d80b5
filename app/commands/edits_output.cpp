#include "app/commands/edits_output.h"

#include "app/commands/subcommand.h"
#include "core/base/text.h"

namespace rw {

Json editsJson(const ChangeSet& changes) {
    return jsonArray(changes.edits,
                     [](const FileEdit& edit) { return Json{{"file", edit.path}, {"diff", decodeText(edit.diff)}}; });
}

void printDiff(const ChangeSet& changes) {
    console::printRaw(changes.diff());
}

int undoAndPrint(Terminal& terminal, const Location& location, ChangeKind kind, const QString& folder) {
    if (terminal.has("apply")) {
        throw badInput(Message::tr("Give either --apply or --undo."));
    }
    const QList<FileEdit> edits = terminal.call(&Backend::undoChanges, location.prefix, kind, folder).edits;
    terminal.print({{"restored", jsonArray(edits, &FileEdit::path)}},
                   Message::tr("Files restored: %1").arg(edits.size()));
    return Done;
}

} // namespace rw
