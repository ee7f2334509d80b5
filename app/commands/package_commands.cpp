#include "app/commands/common_flags.h"
#include "app/commands/repair_output.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

Json changeJson(const Change& change) {
    return {{"when", toJson(change.when)},
            {"title", change.title.text()},
            {"difference", toJson(change.difference)},
            {"notes", shownJson(change.notes)}};
}

int printPackages(Terminal& terminal) {
    const PackageList list = terminal.call(&Backend::packages, locationFrom(terminal).prefix);
    if (terminal.has("json")) {
        const auto row = [](const ListedPackage& package) {
            return Json{{"name", package.name},
                        {"version", textOrNull(package.version)},
                        {"locked", textOrNull(package.locked)},
                        {"installer", package.isFromConda ? "conda" : "pip"},
                        {"reason", textOrNull(package.reason.text())},
                        {"needed_by", toJson(package.neededBy)}};
        };
        console::printJson({{"packages", jsonArray(list.packages, row)},
                            {"difference", toJson(list.difference)},
                            {"edited_files", toJson(list.editedFiles)}});
        return Done;
    }
    for (const ListedPackage& package : list.packages) {
        console::print(console::cell(package.name, 28) + console::cell(package.version, 16) + package.reason.text());
    }
    if (const QStringList changes = list.difference + list.editedFiles; !changes.isEmpty()) {
        console::print('\n' + Message::tr("Changed since the install: %1.").arg(changes.join(", ")).text());
    }
    return Done;
}

template <PackageChange::Kind kind>
int changePackages(Terminal& terminal) {
    if (kind <= PackageChange::Kind::Drop && terminal.positional().isEmpty()) {
        throw badInput(Message::tr("Name at least one package."));
    }
    terminal.policy = [&](const Question& question) { return agreesToChange(terminal, question); };
    const Change change = terminal.follow(&Backend::changePackages, locationFrom(terminal).prefix,
                                          PackageChange{kind, terminal.positional()});
    const Message outcome =
        change.when.isValid() ? Message::tr("Done: %1").arg(change.title) : Message::tr("There is nothing to change.");
    terminal.print(changeJson(change), Message::sentences(QList{outcome} + change.notes));
    return Done;
}

int printHistory(Terminal& terminal) {
    const QList<Change> changes = terminal.call(&Backend::history, locationFrom(terminal).prefix);
    if (terminal.has("json")) {
        console::printJson({{"changes", jsonArray(changes, changeJson)}});
        return Done;
    }
    for (const Change& change : changes) {
        console::print(change.when.toLocalTime().toString("yyyy-MM-dd HH:mm  ") +
                       (QStringList{change.title.text()} + change.difference).join("\n    "));
    }
    if (changes.isEmpty()) {
        console::print(Message::tr("Nothing has been changed through the wizard since the install."));
    }
    return Done;
}

QList<Flag> changeFlags() {
    return environmentFlags() + networkFlags() << yesFlag();
}

} // namespace

Subcommand packagesCommand() {
    return {"packages", "ENV", Message::tr("list what is installed, why, and what differs from the lock"),
            environmentFlags(), printPackages};
}

Subcommand addCommand() {
    return {"add",
            "ENV SPEC... [--yes]",
            Message::tr("add a package, or change its version"),
            changeFlags(),
            changePackages<PackageChange::Kind::Add>,
            true};
}

Subcommand dropCommand() {
    return {"drop",
            "ENV NAME... [--yes]",
            Message::tr("take a package out"),
            changeFlags(),
            changePackages<PackageChange::Kind::Drop>,
            true};
}

Subcommand keepCommand() {
    return {"keep", "ENV [--yes]", Message::tr("take the changes made by hand into the lock"), changeFlags(),
            changePackages<PackageChange::Kind::Keep>};
}

Subcommand undoCommand() {
    return {"undo", "ENV [--yes]", Message::tr("undo the latest change to the packages"), changeFlags(),
            changePackages<PackageChange::Kind::Undo>};
}

Subcommand historyCommand() {
    return {"history", "ENV", Message::tr("list the changes to an environment, newest first"), environmentFlags(),
            printHistory};
}

} // namespace rw
