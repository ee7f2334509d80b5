#include "app/commands/common_flags.h"
#include "app/commands/report_output.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int verify(Terminal& terminal) {
    const Location location = locationFrom(terminal);
    if (terminal.has("yes")) {
        terminal.consent.append(Consent::ImportProject);
    }
    return printReport(terminal, terminal.follow(&Backend::verify, location.prefix, terminal.count("time-limit")), {});
}

} // namespace

Subcommand verifyCommand() {
    const Flag timeLimit{"time-limit", "SECONDS", Message::tr("give each check this long, in place of its own limit")};
    const Flag yes{"yes", {}, Message::tr("also import the project's own modules, which runs their code")};
    return {"verify", "ENV", Message::tr("check an environment again"),
            environmentFlags() + QList{timeLimit, yes, verboseFlag()}, verify};
}

} // namespace rw
