#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int kernel(Terminal& terminal) {
    const Location location = locationFrom(terminal);
    const bool remove = terminal.has("remove");
    const QString folder = terminal.follow(&Backend::setKernel, location.prefix, !remove);
    const Message text =
        remove ? Message::tr("Jupyter no longer lists \"%1\".") : Message::tr("Jupyter now lists the kernel \"%1\".");
    terminal.print({{"kernel", remove ? Json() : Json(folder)}}, text.arg(location.name));
    return Done;
}

} // namespace

Subcommand kernelCommand() {
    const Flag remove{"remove", {}, Message::tr("take the kernel out of Jupyter's list")};
    return {"kernel", "ENV [--remove]", Message::tr("register an environment as a Jupyter kernel"),
            environmentFlags() + networkFlags() + QList{remove}, kernel};
}

} // namespace rw
