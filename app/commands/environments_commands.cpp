#include "app/commands/become.h"
#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"

namespace rw {
namespace {

Json environmentJson(const EnvironmentSummary& listed) {
    const auto& check = listed.check;
    return {{"name", listed.name()},
            {"prefix", listed.prefix},
            {"title", textOrNull(listed.title.text())},
            {"state", nameOf(listed.state)},
            {"advice", textOrNull(listed.advice.text())},
            {"removable", listed.isRemovable},
            {"bytes", listed.use->bytes},
            {"freed_bytes", listed.use->freedBytes},
            {"last_check", check ? Json{{"when", check->when.toString(Qt::ISODate)},
                                        {"outcome", nameOf(check->report.outcome)},
                                        {"summary", check->report.headline().text()},
                                        {"outdated", check->isOutdated}}
                                 : Json()}};
}

Json cacheJson(const DownloadCache& cache) {
    return {{"folder", cache.folder}, {"bytes", cache.use.bytes}, {"freed_bytes", cache.use.freedBytes}};
}

int printEnvironments(Terminal& terminal) {
    QList<EnvironmentSummary> environments = terminal.call(&Backend::environments);
    for (EnvironmentSummary& listed : environments) {
        listed.use = terminal.call(&Backend::measure, listed);
    }
    const DownloadCache cache = terminal.call(&Backend::measureCache);
    const QList<EnvironmentSummary> foreign = terminal.call(&Backend::foreignEnvironments);
    if (terminal.has("json")) {
        const auto foreignJson = [](const EnvironmentSummary& listed) {
            return Json{{"name", listed.name()}, {"prefix", listed.prefix}, {"title", listed.title.text()}};
        };
        console::printJson({{"environments", jsonArray(environments, environmentJson)},
                            {"foreign", jsonArray(foreign, foreignJson)},
                            {"cache", cacheJson(cache)}});
        return Done;
    }
    for (const EnvironmentSummary& listed : std::as_const(environments)) {
        console::print(console::factText(
            {Message::verbatim(listed.name()), listed.summary(), listed.status(), Message::verbatim(listed.prefix)}));
        console::print("       " + Message::sentences({listed.advice, listed.checkText()}).text());
    }
    if (environments.isEmpty()) {
        console::print(Message::tr("You have no environments yet."));
    }
    console::print(cache.summary());
    if (!foreign.isEmpty()) {
        console::print('\n' + Message::tr("Your other environments").text());
    }
    for (const EnvironmentSummary& listed : foreign) {
        console::print("  " + console::cell(listed.title.text(), 22) + listed.prefix);
    }
    return Done;
}

int removeOne(Terminal& terminal) {
    const Removal removal = terminal.call(&Backend::remove, locationFrom(terminal).prefix);
    terminal.print({{"removed", removal.environment.prefix},
                    {"freed_bytes", removal.environment.use->freedBytes},
                    {"kernel_removed", removal.hasKernel},
                    {"originals", textOrNull(removal.originals)},
                    {"kept", toJson(removal.kept)},
                    {"edits", textOrNull(removal.edits)},
                    {"runs", textOrNull(removal.runs)}},
                   removal.outcome());
    return Done;
}

int openShell(Terminal& terminal) {
    const Location location = locationFrom(terminal);
    if (!terminal.has("window")) {
        const TerminalCommand shell = terminal.call(&Backend::commandFor, location.prefix, QStringList());
        console::note(Message::tr("This shell uses \"%1\". Type exit to leave it.").arg(location.name));
        become(shell);
    }
    const QString program = terminal.call(&Backend::openTerminal, location.prefix);
    if (program.isEmpty()) {
        throw Failure(Message::tr("No terminal window could be opened. Leave out --window, or paste this: %1")
                          .arg(location.activation.last().text));
    }
    terminal.print({{"terminal", program}}, Message::tr("Started %1.").arg(program));
    return Done;
}

int cleanCache(Terminal& terminal) {
    const DownloadCache cleared = terminal.call(&Backend::clearCache);
    terminal.print(cacheJson(cleared), cleared.use.bytes == 0 ? cleared.summary() : cleared.outcome());
    return Done;
}

} // namespace

Subcommand listCommand() {
    return {"list", {}, Message::tr("list your environments, with size, state and last check"), {}, printEnvironments};
}

Subcommand removeCommand() {
    return {"remove", "ENV [--yes]", Message::tr("delete an environment that Repro Wizard made"),
            environmentFlags() << yesFlag(), removeOne};
}

Subcommand shellCommand() {
    const Flag window{"window", {}, Message::tr("open it in a new terminal window")};
    return {"shell", "ENV [--window]", Message::tr("start a shell in an environment"),
            environmentFlags() + networkFlags() + QList{window}, openShell};
}

Subcommand cleanCommand() {
    return {"clean", "[--yes]", Message::tr("clear the download cache"), {yesFlag()}, cleanCache};
}

} // namespace rw
