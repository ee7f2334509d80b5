#include "app/common_flags.h"
#include "app/console.h"
#include "app/subcommand.h"
#include "core/base/failure.h"
#include "core/environments/download_cache.h"
#include "core/environments/removal.h"
#include "core/environments/terminal.h"
#include "core/process/become.h"

namespace rw {
namespace {

Flag agreeInAdvanceFlag() {
    return {"yes", {}, Message::tr("agree without being asked")};
}

Json holdingJson(const Holding& holding) {
    const auto& check = holding.check;
    return {{"name", holding.environment.name()},
            {"prefix", holding.environment.prefix()},
            {"title", textOrNull(holding.title.text())},
            {"state", nameOf(holding.state)},
            {"advice", textOrNull(holding.advice.text())},
            {"removable", holding.isRemovable},
            {"bytes", holding.use->bytes},
            {"freed_bytes", holding.use->freedBytes},
            {"last_check", check ? Json{{"when", check->when.toString(Qt::ISODate)},
                                        {"outcome", nameOf(check->report.outcome)},
                                        {"summary", check->report.headline().text()}}
                                 : Json()}};
}

Json cacheJson(const DiskUse& use) {
    return {{"folder", places::cache()}, {"bytes", use.bytes}, {"freed_bytes", use.freedBytes}};
}

int listEnvironments(const Arguments& arguments) {
    QList<Holding> holdings = listHoldings();
    std::ranges::transform(holdings, holdings.begin(), measured);
    const DiskUse cache = measureDownloadCache();
    if (arguments.has("json")) {
        console::printJson({{"environments", jsonArray(holdings, holdingJson)}, {"cache", cacheJson(cache)}});
        return Done;
    }
    for (const Holding& holding : std::as_const(holdings)) {
        console::print(console::factText({Message::verbatim(holding.environment.name()), holding.summary(),
                                          holding.status(), Message::verbatim(holding.environment.prefix())}));
        console::print("       " + Message::sentences({holding.advice, holding.checkText()}).text());
    }
    if (holdings.isEmpty()) {
        console::print(Message::tr("You have no environments yet."));
    }
    console::print(cacheSummary(cache));
    return Done;
}

int removeOne(const Arguments& arguments) {
    const Environment environment = environmentFrom(arguments);
    if (!arguments.has("yes")) {
        console::requireConsent(planRemoval(environment).question());
    }
    const Removal removal = removeEnvironment(environment);
    if (arguments.has("json")) {
        console::printJson({{"removed", environment.prefix()},
                            {"freed_bytes", removal.holding.use->freedBytes},
                            {"kernel_removed", removal.hasKernel},
                            {"originals", textOrNull(removal.originals)}});
    } else {
        console::print(removal.outcome());
    }
    return Done;
}

int openShell(const Arguments& arguments) {
    const Environment environment = environmentFrom(arguments);
    environment.requireInstalled();
    if (!arguments.has("window")) {
        console::note(Message::tr("This shell uses \"%1\". Type exit to leave it.").arg(environment.name()));
        become(interactiveShell(environment));
    }
    const QString terminal = openTerminal(environment, {});
    if (terminal.isEmpty()) {
        throw Failure(Message::tr("No terminal window could be opened. Leave out --window, or paste this: %1")
                          .arg(shellJoin({"source", environment.activatePath()})));
    }
    if (arguments.has("json")) {
        console::printJson({{"terminal", terminal}});
    } else {
        console::print(Message::tr("Started %1.").arg(terminal));
    }
    return Done;
}

int cleanCache(const Arguments& arguments) {
    if (!arguments.has("yes")) {
        if (const DiskUse use = measureDownloadCache(); use.bytes > 0) {
            console::requireConsent(cacheQuestion(use));
        }
    }
    const DiskUse cleared = clearDownloadCache();
    if (arguments.has("json")) {
        console::printJson(cacheJson(cleared));
    } else {
        console::print(cleared.bytes == 0 ? cacheSummary(cleared) : cacheOutcome(cleared));
    }
    return Done;
}

} // namespace

Subcommand listCommand() {
    return {"list", {}, Message::tr("list your environments, with size, state and last check"), {}, listEnvironments};
}

Subcommand removeCommand() {
    return {"remove", "ENV [--yes]", Message::tr("delete an environment that Repro Wizard made"),
            environmentFlags() << agreeInAdvanceFlag(), removeOne};
}

Subcommand shellCommand() {
    const Flag window{"window", {}, Message::tr("open it in a new terminal window")};
    return {"shell", "ENV [--window]", Message::tr("start a shell in an environment"),
            environmentFlags() + networkFlags() + QList{window}, openShell};
}

Subcommand cleanCommand() {
    return {"clean", "[--yes]", Message::tr("clear the download cache"), {agreeInAdvanceFlag()}, cleanCache};
}

} // namespace rw
