#include "app/commands/dispatch.h"

#include "app/commands/common_flags.h"
#include "app/commands/server_flags.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"
#include "core/base/language.h"
#include "core/base/secrets.h"
#include "core/base/wsl.h"

namespace rw {
namespace {

QList<Subcommand> subcommands() {
    return {detectCommand(),    recipesCommand(),
            inspectCommand(),   planCommand(),
            installCommand(),   verifyCommand(),
            tryCommand(),       runInCommand(),
            runsCommand(),      shellCommand(),
            listCommand(),      packagesCommand(),
            addCommand(),       dropCommand(),
            keepCommand(),      historyCommand(),
            undoCommand(),      adoptCommand(),
            editorCommand(),    storageCommand(),
            shareCommand(),     removeCommand(),
            cleanCommand(),     exportCommand(),
            patchesCommand(),   portCommand(),
            convertCommand(),   kernelCommand(),
            diagnoseCommand(),  repairCommand(),
            checkDataCommand(), clusterCommand(),
            sourcesCommand(),   buildTensorFlowCommand(),
            menuCommand(),      recordMachineCommand()};
}

QList<Flag> flagsOfEveryCommand() {
    return serverFlags() + QList<Flag>{{"json", {}, Message::tr("print the result as JSON")},
                                       {"lang", "en|zh_CN", Message::tr("the language of messages")},
                                       {"help", {}, Message::tr("show this help")},
                                       {"version", {}, Message::tr("show the version")}};
}

void printFlags(const QList<Flag>& flags) {
    for (const Flag& flag : flags) {
        console::print(console::cell("  --" + flag.name + ' ' + flag.valueName, 29) + flag.help.text());
    }
}

void printHelp(const Subcommand* command) {
    if (command != nullptr) {
        console::print("repro-wizard " + command->name + ' ' + command->synopsis + "\n\n" + command->summary.text() +
                       '\n');
        printFlags(command->flags + flagsOfEveryCommand());
        return;
    }
    console::print(
        Message::tr(
            "Repro Wizard rebuilds the environment that a paper's old code needs. Without a command, it opens the window.")
            .text() +
        '\n');
    for (const Subcommand& each : subcommands()) {
        console::print(console::cell("  " + each.name + ' ' + each.synopsis, 42) + each.summary.text());
    }
    console::print("\n  WHAT = PROJECT | --recipe ID | --require SPEC...\n  ENV  = --name NAME | --prefix DIR\n");
    printFlags(flagsOfEveryCommand());
}

int dispatch(const Glance& glance, const MakeBackend& makeBackend) {
    if (glance.language && !languageFromCode(*glance.language)) {
        throw badInput(Message::tr("--lang takes en or zh_CN, not \"%1\".").arg(*glance.language));
    }
    const QList<Subcommand> all = subcommands();
    const auto found = std::ranges::find(all, glance.command, &Subcommand::name);
    const Subcommand* command = found == all.end() ? nullptr : &*found;
    if (!glance.command.isEmpty() && !isSubcommand(glance.command)) {
        Wsl().linuxPath(glance.command); // Throws the better reason for a Windows path that is out of reach.
        throw badInput(Message::tr("\"%1\" is neither a command nor a project. See --help for the commands.")
                           .arg(maskSecrets(glance.command)));
    }
    const Arguments arguments(glance.words,
                              flagsOfEveryCommand() + (command == nullptr ? QList<Flag>() : command->flags),
                              command != nullptr && command->takesCommand);
    if (arguments.has("version")) {
        glance.json ? console::printJson({{"version", REPRO_WIZARD_VERSION}})
                    : console::print("repro-wizard " REPRO_WIZARD_VERSION);
        return Done;
    }
    if (arguments.has("help") || command == nullptr) {
        printHelp(command);
        return arguments.has("help") || !glance.command.isEmpty() ? Done : BadUsage;
    }
    if (!command->takesWords && !arguments.positional().isEmpty()) {
        throw badInput(Message::tr("\"%1\" was not expected here. See --help.").arg(arguments.positional().first()));
    }
    Terminal terminal(arguments, makeBackend(arguments.values("catalog")));
    visitServer(terminal);
    // Without these flags the saved settings stay unread, so that a damaged file stops only what needs it.
    if (hasNetworkFlags(terminal)) {
        terminal.network = networkFrom(terminal);
    }
    return command->run(terminal);
}

int report(const Failure& failure, bool json) {
    constexpr std::array kinds{"failed", "bad-input", "infeasible", "cancelled"};
    constexpr std::array statuses{WorkFailed, BadUsage, NoFeasibleOption, WorkFailed};
    const auto kind = static_cast<size_t>(failure.kind);
    console::note("repro-wizard: " + failure.message.text());
    if (json) {
        try {
            console::printJson({{"error",
                                 {{"kind", kinds.at(kind)},
                                  {"message", failure.message.text()},
                                  {"output", textOrNull(failure.output)}}}});
        } catch (const Failure&) {
            return WorkFailed; // Standard output cannot be written.
        }
    }
    return statuses.at(kind);
}

} // namespace

Glance glanceAt(const QStringList& words) {
    Glance glance{.words = words};
    qsizetype commandAt = -1;
    for (qsizetype at = 0; at < words.size() && words[at] != "--"; ++at) {
        if (words[at] == "--lang") {
            glance.language = words.value(++at);
        } else if (words[at].startsWith("--lang=")) {
            glance.language = words[at].section('=', 1);
        } else if (words[at] == "--host" || words[at] == "--ssh-config") {
            ++at; // Its value is not the command.
            glance.plainWords += 2;
        } else {
            ++glance.plainWords;
            glance.json = glance.json || words[at] == "--json";
            commandAt = commandAt < 0 && !words[at].startsWith('-') ? at : commandAt;
        }
    }
    glance.command = commandAt < 0 ? QString() : glance.words.takeAt(commandAt);
    return glance;
}

bool isSubcommand(const QString& word) {
    return word == "help" || std::ranges::count(subcommands(), word, &Subcommand::name) > 0;
}

int runSubcommand(const Glance& glance, const MakeBackend& makeBackend) {
    try {
        return dispatch(glance, makeBackend);
    } catch (const Failure& failure) {
        return report(failure, glance.json);
    }
}

} // namespace rw
