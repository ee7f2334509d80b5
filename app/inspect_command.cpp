#include "app/common_flags.h"
#include "app/console.h"
#include "app/subcommand.h"
#include "core/base/failure.h"
#include "core/base/text.h"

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
                    {"evidence", {citationJson(named.where)}}};
    };
    return {{"python", needs.python.floor().text()},
            {"code_date", textOrNull(project.date.toString(Qt::ISODate))},
            {"framework", framework},
            {"packages", jsonArray(needs.packages, packageJson)},
            {"warnings", shownJson(needs.warnings + project.contradictions)},
            {"suggestions", jsonArray(project.suggestions, packageJson)},
            {"contradictions", shownJson(project.contradictions)},
            {"python_grounds", groundsJson(project.python)},
            {"code_date_reason", project.dateReason.text()},
            {"cuda", textOrNull(project.cuda.text())},
            {"cuda_extensions", jsonArray(project.cudaBuilds, citationJson)},
            {"indexes", jsonArray(project.indexes, indexJson)},
            {"variables", toJson(needs.variables)},
            {"folder", project.code.folder},
            {"modules", toJson(project.code.modules)},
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
    for (const Message& line : project.contradictions + needs.warnings) {
        console::print("  - " + line.text());
    }
}

int inspect(const Arguments& arguments) {
    Workflow workflow({}, arguments.values("catalog"));
    applyProject(arguments, workflow);
    if (workflow.givenLock()) {
        throw badInput(Message::tr("This is a lock or a pack, not a project. Give it to \"plan\" or \"install\"."));
    }
    arguments.has("json") ? console::printJson(needsJson(workflow.needs())) : printNeeds(workflow.needs());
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
