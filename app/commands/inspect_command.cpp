#include "app/commands/common_flags.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"
#include "core/base/secrets.h"
#include "core/model/command.h"

namespace rw {
namespace {

Json citationJson(const Citation& citation) {
    return {{"file", citation.file},
            {"line", citation.line == 0 ? Json() : Json(citation.line)},
            {"text", maskSecrets(citation.text).left(200)}};
}

Json groundsJson(const Grounds& grounds) {
    return {{"reason", grounds.reason.text()}, {"evidence", jsonArray(grounds.evidence, citationJson)}};
}

Json packageJson(const PackageNeed& package) {
    Json json{{"name", package.requirement.name},
              {"specifier", package.range().text()},
              {"guessed", package.guessed},
              {"address", textOrNull(maskSecrets(package.address))}};
    json.update(groundsJson({package.reason, package.evidence}));
    return json;
}

Json entryJson(const Entry& entry) {
    return {{"command", withEachText(toJson(entry.command), maskSecrets)},
            {"folder", entry.folder},
            {"evidence", jsonArray(entry.evidence, citationJson)},
            {"blanks", toJson(entry.blanks)}};
}

Json needsJson(const Needs& needs) {
    const ProjectNeeds& project = *needs.project;
    Json framework;
    if (!needs.framework.isEmpty()) {
        framework = {{"name", needs.framework},
                     {"version", needs.versions.floor().text()},
                     {"api", project.frameworkApi.text()}};
        framework.update(groundsJson(project.framework));
    }
    const auto indexJson = [](const NamedIndex& named) {
        return Json{{"address", maskSecrets(named.index.address)},
                    {"allowed", named.allowed},
                    {"ignored", named.ignored},
                    {"evidence", {citationJson(named.where)}}};
    };
    return {{"python", needs.python.floor().text()},
            {"code_date", textOrNull(project.date.toString(Qt::ISODate))},
            {"framework", framework},
            {"packages", jsonArray(needs.packages, packageJson)},
            {"warnings", shownJson(needs.warnings + project.contradictions)},
            {"suggestions", jsonArray(project.suggestions, packageJson)},
            {"projects", toJson(project.parts)},
            {"contradictions", shownJson(project.contradictions)},
            {"python_grounds", groundsJson(project.python)},
            {"code_date_reason", project.dateReason.text()},
            {"cuda", textOrNull(project.cuda.text())},
            {"cuda_extensions", jsonArray(project.cudaBuilds, citationJson)},
            {"indexes", jsonArray(project.indexes, indexJson)},
            {"variables", withEachText(toJson(needs.variables), maskSecrets)},
            {"folder", project.code.folder},
            {"modules", toJson(project.code.modules)},
            {"entries", jsonArray(project.entries, entryJson)},
            {"run_command", textOrNull(project.code.runCommand)}};
}

void printRow(const QString& what, const Grounds& grounds) {
    console::print(console::cell(what, 31) +
                   Message::sentences({grounds.reason, Message::verbatim(grounds.places())}).text());
}

void printNeeds(const Needs& needs) {
    const ProjectNeeds& project = *needs.project;
    if (!needs.framework.isEmpty()) {
        printRow(needs.framework + needs.versions.text(), project.framework);
    }
    printRow("python==" + needs.python.floor().text(), project.python);
    printRow(project.date.toString(Qt::ISODate), {project.dateReason});
    console::print(QString());
    for (const PackageNeed& package : needs.packages) {
        printRow(package.requirement.name + package.range().text(), {package.reason, package.evidence});
    }
    if (!project.suggestions.isEmpty()) {
        console::print('\n' + Message::tr("Left out; add one with --require NAME:").text());
    }
    for (const PackageNeed& package : project.suggestions) {
        printRow(package.requirement.name, {package.reason, package.evidence});
    }
    if (!project.entries.isEmpty()) {
        console::print('\n' + Message::tr("The likeliest ways to start it:").text());
    }
    for (const Entry& entry : project.entries.mid(0, 3)) {
        console::print("  " + (entry.folder == "." ? QString() : shellJoin({"cd", entry.folder}) + " && ") +
                       maskSecrets(shellJoin(entry.command)));
    }
    for (const Message& line : project.contradictions + needs.warnings) {
        console::print("  - " + line.text());
    }
}

int inspect(Terminal& terminal) {
    const Request request = projectFrom(terminal);
    if (request.lock) {
        throw badInput(Message::tr("This is a lock or a pack, not a project. Give it to \"plan\" or \"install\"."));
    }
    terminal.has("json") ? console::printJson(needsJson(request.needs)) : printNeeds(request.needs);
    return Done;
}

} // namespace

Subcommand inspectCommand() {
    return {"inspect",
            "PROJECT",
            Message::tr("say what a project's code needs, and why; runs none of it"),
            projectFlags() + networkFlags() + QList{catalogFlag()},
            inspect,
            true};
}

} // namespace rw
