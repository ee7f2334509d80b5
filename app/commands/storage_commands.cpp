#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int showOrSetStorage(Terminal& terminal) {
    Storage storage = terminal.call(&Backend::storage, std::nullopt);
    if (terminal.has("environments") || terminal.has("lab-store")) {
        const Storage wanted{terminal.optionalValue("environments").value_or(storage.environments),
                             terminal.optionalValue("lab-store").value_or(storage.labStore)};
        storage = terminal.call(&Backend::storage, wanted);
    }
    const Message store =
        storage.labStore.isEmpty() ? Message() : Message::tr("The lab's store is %1.").arg(storage.labStore);
    terminal.print(toJson(storage),
                   Message::sentences({Message::tr("New environments go into %1.").arg(storage.environments), store}));
    return Done;
}

int shareEnvironment(Terminal& terminal) {
    const QString folder = terminal.follow(&Backend::share, locationFrom(terminal).prefix);
    terminal.print({{"shared", folder}},
                   Message::tr("Every user of this computer can now install from %1.").arg(folder));
    return Done;
}

} // namespace

Subcommand storageCommand() {
    const QList<Flag> flags{
        {"environments", "DIR",
         Message::tr("put new environments and the download cache here; empty for the usual place")},
        {"lab-store", "DIR", Message::tr("install from the lab's store in this folder; empty for none")}};
    return {"storage", "[--environments DIR] [--lab-store DIR]",
            Message::tr("show or set where environments and the lab's store are"), flags, showOrSetStorage};
}

Subcommand shareCommand() {
    return {"share", "ENV", Message::tr("put an environment's packages into the lab's store"),
            environmentFlags() + networkFlags(), shareEnvironment};
}

} // namespace rw
