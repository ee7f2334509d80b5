#include "core/knowledge/recipe.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/knowledge/framework_reader.h"
#include "core/knowledge/required_needs.h"

#include <QDir>

namespace rw {
namespace {

// A package is either its bare requirement or an object that also gives the reason.
Field requireField(const Field& entry) {
    if (entry.isText()) {
        return entry;
    }
    entry.allowOnly({"require", "reason", "indirect"});
    return entry["require"];
}

Message reasonOf(const Field& entry) {
    return entry.isText() ? Message() : entry["reason"].message();
}

PackageNeed readPackage(const Field& entry) {
    PackageNeed package{requireField(entry).requirement(), reasonOf(entry)};
    if (!entry.isText() && entry["indirect"].flagOr()) {
        package.trust = Trust::Declared; // Only what the user asks for by name must import.
    }
    return package;
}

CondaNeed readCondaNeed(const Field& entry) {
    if (!entry.isText()) {
        entry.allowOnly({"require", "reason"});
    }
    return {readCondaSpec(requireField(entry)), reasonOf(entry)};
}

Requirement readFrameworkRequirement(const Field& field, const Catalog& catalog) {
    Requirement requirement = field.requirement();
    const Framework* framework = catalog.framework(requirement.name);
    if (framework == nullptr) {
        field.reject(Message::tr("a framework in the catalog, such as \"torch==1.7.1\""));
    }
    requirement.name = framework->name;
    return requirement;
}

Alternative readAlternative(const Field& entry, const Catalog& catalog) {
    entry.allowOnly({"framework", "python", "packages", "patches", "tested"});
    return {readFrameworkRequirement(entry["framework"], catalog), entry["python"].versionOrNull(),
            entry["packages"].list(readPackage), entry["patches"].list(fromJson<Patch>), entry["tested"].flagOr()};
}

Needs readRecipe(const QString& path, const Catalog& catalog) {
    const QByteArray bytes = readFile(path);
    const Field file = Field::parse(bytes, path);
    file.allowOnly({"schema", "id", "title", "summary", "python", "framework", "accepts", "uses", "packages", "conda",
                    "variables", "patches", "imports", "checks", "alternatives", "download_mb", "tested"});
    const bool builtIn = path.startsWith(":/");
    Needs needs;
    if (file["framework"].exists()) {
        needs = needsFromRequirements({readFrameworkRequirement(file["framework"], catalog)}, catalog);
    }
    needs.id =
        file["id"].textMatching(R"([A-Za-z0-9][\w.-]*)", Message::tr("a name of letters, digits, dots and hyphens"));
    needs.title = file["title"].exists() ? file["title"].message() : Message::verbatim(needs.id);
    needs.summary = file["summary"].message();
    // A built-in recipe may be reworded by an update, and must still resume.
    needs.fingerprint = "recipe " + needs.id + (builtIn ? "" : ' ' + sha256(bytes));
    needs.accepts = file["accepts"].specifier();
    needs.uses = file["uses"].texts();
    needs.python = file["python"].exists() ? pythonSeries(file["python"].version()) : Specifier();
    for (const Field& entry : file["packages"].items()) {
        needs.packages.append(readPackage(entry));
        const Framework* framework = catalog.framework(needs.packages.last().requirement.name);
        if (framework != nullptr && (needs.framework.isEmpty() || framework->name == needs.framework)) {
            requireField(entry).reject(Message::tr("moved to the field \"framework\""));
        }
    }
    needs.conda = file["conda"].list(readCondaNeed);
    needs.variables = readVariables(file["variables"]);
    needs.patches = file["patches"].list(fromJson<Patch>);
    needs.imports = file["imports"].list(readModuleName);
    needs.commandChecks = file["checks"].list(fromJson<CommandCheck>);
    needs.alternatives = file["alternatives"].list([&](const Field& entry) { return readAlternative(entry, catalog); });
    needs.downloadMb = file["download_mb"].countOr();
    // "Tested" means by Repro Wizard's own tests, which a user's file cannot claim.
    needs.tested = file["tested"].flagOr() && builtIn;
    for (Alternative& alternative : needs.alternatives) {
        alternative.tested = alternative.tested && builtIn;
    }
    return needs;
}

} // namespace

QList<Needs> builtInRecipes(const Catalog& catalog) {
    QList<Needs> recipes;
    for (const QFileInfo& file : QDir(":/recipes").entryInfoList(QDir::Files, QDir::Name)) {
        recipes.append(readRecipe(file.filePath(), catalog));
    }
    return recipes;
}

Needs loadRecipe(const QString& idOrPath, const Catalog& catalog) {
    QStringList ids;
    for (const Needs& recipe : builtInRecipes(catalog)) {
        if (recipe.id == idOrPath) {
            return recipe;
        }
        ids.append(recipe.id);
    }
    if (idOrPath.isEmpty() || !QFileInfo::exists(absolutePath(idOrPath))) {
        throw badInput(Message::tr("\"%1\" is neither a recipe nor a recipe file. The recipes are: %2.")
                           .arg(idOrPath)
                           .arg(ids.join(", ")));
    }
    return readRecipe(absolutePath(idOrPath), catalog);
}

} // namespace rw
