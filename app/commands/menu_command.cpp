#include "app/commands/subcommand.h"
#include "core/base/failure.h"

namespace rw {
namespace {

int menu(Terminal& terminal) {
    for (const MenuAction action : {MenuAction::Add, MenuAction::Remove, MenuAction::Status}) {
        if (terminal.positional().join(' ') == nameOf(action)) {
            const MenuStatus entry = terminal.call(&Backend::menuEntry, action);
            terminal.print(
                {{"state", nameOf(entry.state)}, {"file", entry.file}, {"message", entry.description.text()}},
                entry.description);
            return Done;
        }
    }
    throw badInput(Message::tr("Say what to do with the menu entry: add, remove or status."));
}

} // namespace

Subcommand menuCommand() {
    return {
        "menu", "add|remove|status", Message::tr("put the wizard into the desktop's menu, or take it out"), {}, menu,
        true};
}

} // namespace rw
