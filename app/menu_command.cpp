#include "app/console.h"
#include "app/subcommand.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/desktop/menu_entry.h"

namespace rw {
namespace {

int menu(const Arguments& arguments) {
    const QString action = arguments.positional().join(' ');
    const MenuEntry entry;
    if (action == "add") {
        entry.add(readFile(":/icons/app.svg"));
    } else if (action == "remove") {
        MenuEntry::remove();
    } else if (action != "status") {
        throw badInput(Message::tr("Say what to do with the menu entry: add, remove or status."));
    }
    if (arguments.has("json")) {
        console::printJson(
            {{"state", nameOf(entry.state())}, {"file", MenuEntry::file()}, {"message", entry.description().text()}});
    } else {
        console::print(entry.description());
    }
    return Done;
}

} // namespace

Subcommand menuCommand() {
    return {
        "menu", "add|remove|status", Message::tr("put the wizard into the desktop's menu, or take it out"), {}, menu,
        true};
}

} // namespace rw
