#include "app/common_flags.h"
#include "app/subcommand.h"
#include "core/base/failure.h"
#include "core/process/become.h"

namespace rw {
namespace {

int run(const Arguments& arguments) {
    const Environment environment = environmentFrom(arguments);
    environment.requireInstalled();
    if (arguments.positional().isEmpty()) {
        throw badInput(
            Message::tr("Give the command after \"--\", as in: repro-wizard run --name NAME -- python train.py"));
    }
    become(environment.command(arguments.positional()));
}

} // namespace

Subcommand runCommand() {
    return {"run",
            "ENV -- COMMAND...",
            Message::tr("run a command in an environment, in the current folder"),
            environmentFlags() + networkFlags(),
            run,
            true};
}

} // namespace rw
