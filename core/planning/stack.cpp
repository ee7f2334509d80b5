#include "core/planning/stack.h"

#include "core/project/recipe.h"

namespace rw {

QMap<QString, QString> Stack::allVariables() const {
    QMap<QString, QString> all = variables;
    all.insert(localVariables);
    return all;
}

QStringList compilerPackages(int gccVersion) {
    // The specs let it find the environment's own headers, and are first so as to be given up first.
    return {"conda-gcc-specs", "gxx<" + QString::number(gccVersion + 1), "libxcrypt"};
}

QString condaSpecName(const QString& spec) {
    static const QRegularExpression afterName("[=<>! ].*");
    return QString(spec).remove(afterName);
}

Json toJson(const Stack& stack) {
    return {{"device", nameOf(stack.device)},
            {"python", stack.python.text()},
            {"framework", textOrNull(stack.framework)},
            {"module", textOrNull(stack.module)},
            {"version", textOrNull(stack.version.text())},
            {"cuda", textOrNull(stack.cuda.text())},
            {"cudnn", textOrNull(stack.cudnn.text())},
            {"conda", toJson(stack.conda)},
            {"requirements", toJson(stack.requirements)},
            {"constraints", toJson(stack.constraints)},
            {"excludes", toJson(stack.excludes)},
            {"index", textOrNull(stack.index)},
            {"libraries", toJson(stack.libraries)},
            {"variables", toJson(stack.variables)},
            {"system_library_folders", toJson(stack.systemLibraryFolders)},
            {"local_variables", toJson(stack.localVariables)},
            {"patches", jsonArray(stack.patches, qOverload<const Patch&>(toJson))},
            {"imports", toJson(stack.imports)},
            {"checks", jsonArray(stack.trials, qOverload<const Trial&>(toJson))},
            {"converter", textOrNull(stack.converter)},
            {"download_mb", stack.downloadMb},
            {"compiles_on_first_use", stack.compilesOnFirstUse},
            {"flexible", stack.flexible},
            {"as_of", textOrNull(stack.asOf.toString(Qt::ISODate))},
            {"loosenable", toJson(stack.loosenable)},
            {"preferences", toJson(stack.preferences)},
            {"held", toJson(stack.held)},
            {"conda_extras", toJson(stack.condaExtras)},
            {"project_indexes", jsonArray(stack.projectIndexes, qOverload<const ProjectIndex&>(toJson))},
            {"additions", jsonArray(stack.additions, qOverload<const Addition&>(toJson))},
            {"package_modules", toJson(stack.packageModules)},
            {"code", toJson(stack.code)},
            {"locked", stack.locked},
            {"pack", textOrNull(stack.pack)}};
}

Stack readStack(const Field& field) {
    return {.device = field["device"].choice<Device>(),
            .python = field["python"].version(),
            .framework = field["framework"].textOr(),
            .module = field["module"].textOr(),
            .version = field["version"].versionOrNull(),
            .cuda = field["cuda"].versionOrNull(),
            .cudnn = field["cudnn"].versionOrNull(),
            .conda = field["conda"].texts(),
            .requirements = field["requirements"].texts(),
            .constraints = field["constraints"].texts(),
            .excludes = field["excludes"].texts(),
            .index = field["index"].textOr(),
            .libraries = field["libraries"].texts(),
            .variables = readVariables(field["variables"]),
            .systemLibraryFolders = field["system_library_folders"].texts(),
            .localVariables = readVariables(field["local_variables"]),
            .patches = field["patches"].list(readPatch),
            .imports = field["imports"].list(&Field::text),
            .trials = field["checks"].list(readTrial),
            .converter = field["converter"].textOr(),
            .downloadMb = field["download_mb"].countOr(),
            .compilesOnFirstUse = field["compiles_on_first_use"].flagOr(),
            .flexible = field["flexible"].flagOr(),
            .asOf = QDate::fromString(field["as_of"].textOr(), Qt::ISODate),
            .loosenable = field["loosenable"].texts(),
            .preferences = field["preferences"].texts(),
            .held = field["held"].texts(),
            .condaExtras = field["conda_extras"].texts(),
            .projectIndexes = field["project_indexes"].list(readProjectIndex),
            .additions = field["additions"].list(readAddition),
            .packageModules = field["package_modules"].textMap(),
            .code = readOwnCode(field["code"]),
            .locked = field["locked"].flagOr(),
            .pack = field["pack"].textOr()};
}

} // namespace rw
