#include "core/exports/requirements_txt.h"

#include "core/exports/patch_applier.h"
#include "core/exports/portable_parts.h"
#include "core/exports/quoting.h"
#include "core/resolving/tool_commands.h"

namespace rw {
namespace {

QStringList whatPipCannotInstall(const Blueprint& blueprint) {
    const Stack& stack = blueprint.stack();
    QStringList specs;
    for (const QString& spec : pinnedCondaSpecs(blueprint)) {
        if (const QString name = condaSpecName(spec); name != "python" && name != "pip") {
            specs.append(spec);
        }
    }
    QStringList lines;
    if (!specs.isEmpty()) {
        lines += {stack.libraries.isEmpty() ? "It also needs these from conda-forge, which pip cannot install:"
                                            : "It also needs these from conda-forge, with CUDA on LD_LIBRARY_PATH:",
                  "  " + bashWords(specs)};
    }
    if (!stack.variables.isEmpty()) {
        lines.append("Set these before you run it:");
    }
    for (const auto& [name, value] : stack.variables.asKeyValueRange()) {
        lines.append("  export " + name + '=' + bashWords({value}));
    }
    if (const QStringList limits = buildLimits(stack); !limits.isEmpty()) {
        lines.append("A package without a wheel may build only with older tools: " + limits.join(", "));
    }
    return lines + unportableNotes(blueprint) + strictPipNotes(blueprint.lock);
}

/// They have no hashes, and pip takes a file either with all hashes or with none.
QStringList additionCommands(const Blueprint& blueprint) {
    QStringList lines;
    for (const AddedInstall& install : addedInstalls(blueprint)) {
        if (!install.isOwn()) {
            lines.append((install.command() + ' ' + bashWords(install.brought)).trimmed().prepend("  "));
        }
    }
    return (lines.isEmpty() ? lines : QStringList{"Then install these, which have no hashes:"} + lines) +
           ownInstallNotes(blueprint);
}

} // namespace

Export exportRequirements(const Blueprint& blueprint, const ExportRequest& request) {
    Export beside;
    const QStringList header =
        QStringList{QString("Written by Repro Wizard, for Python %1 on Linux (%2). In a new environment, run:")
                        .arg(blueprint.stack().python.series(), blueprint.arch()),
                    "  " + bashWords({"pip", "install", "--no-deps", "-r", request.fileName})} +
        additionCommands(blueprint) + addPatchApplier(blueprint, request.fileName, beside) +
        whatPipCannotInstall(blueprint);
    // pip would otherwise read the comments in the system's encoding.
    QString text = "# -*- coding: utf-8 -*-\n" + commentLines(header) + '\n';
    for (const QStringList& option : exportedIndexes(blueprint)) {
        text += option.join(' ') + '\n';
    }
    return Export{{request.fileName, (text + hashedRequirements(blueprint.lock)).toUtf8()}} + beside;
}

} // namespace rw
