#include "app/commands/become.h"
#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"

namespace rw {
namespace {

int run(Terminal& terminal) {
    const TerminalCommand command =
        terminal.call(&Backend::commandFor, locationFrom(terminal).prefix, terminal.positional());
    if (terminal.positional().isEmpty()) {
        throw badInput(
            Message::tr("Give the command after \"--\", as in: repro-wizard run --name NAME -- python train.py"));
    }
    become(command);
}

} // namespace

Subcommand runInCommand() {
    return {"run",
            "ENV -- COMMAND...",
            Message::tr("run a command in an environment, in the current folder"),
            environmentFlags() + networkFlags(),
            run,
            true};
}

} // namespace rw
