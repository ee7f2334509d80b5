#include "app/commands/common_flags.h"
#include "app/commands/plan_output.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

int plan(Terminal& terminal) {
    const PlanQuery query = queryFrom(terminal);
    const Plan planned = terminal.call(&Backend::plan, query);
    const Location location = locationFrom(terminal, query.request.needs.id);
    const QList<Message> warnings = warningsFor(query.request.needs, location);
    if (terminal.has("json")) {
        console::printJson(planJson(terminal, planned, query.givenLock(), location, warnings));
    } else {
        console::print(verdictText(planned));
        for (const Option& option : planned.options) {
            console::print('\n' + optionText(option));
            if (terminal.has("commands")) {
                console::print(reviewText(terminal, option.spec, query.givenLock(), location));
            }
        }
        for (const Message& warning : warnings) {
            console::note(warning);
        }
    }
    return planned.options.isEmpty() ? NoFeasibleOption : Done;
}

} // namespace

Subcommand planCommand() {
    const Flag commands{"commands", {}, Message::tr("also show each option's commands and patches")};
    return {"plan",
            "WHAT [--machine FILE]",
            Message::tr("say whether it runs on the GPU, and rank the options; downloads nothing"),
            requestFlags() + environmentFlags() + networkFlags() + QList{commands},
            plan,
            true};
}

} // namespace rw
