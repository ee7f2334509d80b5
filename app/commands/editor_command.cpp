#include "app/commands/common_flags.h"
#include "app/commands/repair_output.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int useInEditor(Terminal& terminal) {
    const QStringList names(enumNames<Editor>.begin(), enumNames<Editor>.end());
    const qsizetype chosen = names.indexOf(terminal.positional().join(' '));
    if (chosen < 0) {
        throw badInput(Message::tr("Name one of: %1.").arg(names.join(", ")));
    }
    terminal.policy = [&](const Question& question) { return agreesToChange(terminal, question); };
    const EditorResult result = terminal.follow(&Backend::useIn, locationFrom(terminal).prefix,
                                                static_cast<Editor>(chosen), terminal.value("folder"));
    terminal.print(
        {{"status", nameOf(result.status)}, {"summary", result.text.text()}, {"value", result.values.value(0).text}},
        Message::verbatim(result.text.text() + '\n' + result.values.value(0).text));
    return Done;
}

} // namespace

Subcommand editorCommand() {
    const Flag folder{"folder", "DIR", Message::tr("the code's folder, if it is not the environment's project")};
    return {"editor",
            "vscode|jupyter|pycharm|conda ENV",
            Message::tr("use an environment in an editor, in Jupyter or with conda"),
            environmentFlags() + networkFlags() << folder << yesFlag(),
            useInEditor,
            true};
}

} // namespace rw
