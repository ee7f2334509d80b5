#include "core/export/requirements_txt.h"

#include "core/export/patch_applier.h"
#include "core/export/portable_parts.h"
#include "core/export/quoting.h"
#include "core/packages/tool_commands.h"

namespace rw {
namespace {

QStringList whatPipCannotInstall(const ExportInput& input) {
    const Spec& spec = input.spec();
    QStringList specs;
    for (const QString& condaSpec : pinnedCondaSpecs(input)) {
        if (const QString name = condaSpecName(condaSpec); name != "python" && name != "pip") {
            specs.append(condaSpec);
        }
    }
    QStringList lines;
    if (!specs.isEmpty()) {
        lines +=
            {spec.framework.libraries.isEmpty() ? "It also needs these from conda-forge, which pip cannot install:"
                                                : "It also needs these from conda-forge, with CUDA on LD_LIBRARY_PATH:",
             "  " + bashWords(specs)};
    }
    if (!spec.runtime.variables.isEmpty()) {
        lines.append("Set these before you run it:");
    }
    for (const auto& [name, value] : spec.runtime.variables.asKeyValueRange()) {
        lines.append("  export " + name + '=' + bashWords({value}));
    }
    if (const QStringList limits = buildLimits(spec); !limits.isEmpty()) {
        lines.append("A package without a wheel may build only with older tools: " + limits.join(", "));
    }
    return lines + unportableNotes(input) + strictPipNotes(input.lock);
}

/// They have no hashes, and pip takes a file either with all hashes or with none.
QStringList additionCommands(const ExportInput& input) {
    QStringList lines;
    for (const AddedInstall& install : addedInstalls(input)) {
        if (!install.isOwn()) {
            lines.append((install.command() + ' ' + bashWords(install.brought)).trimmed().prepend("  "));
        }
    }
    return (lines.isEmpty() ? lines : QStringList{"Then install these, which have no hashes:"} + lines) +
           ownInstallNotes(input);
}

} // namespace

Export exportRequirements(const ExportInput& input, const ExportTarget& target) {
    Export beside;
    const QStringList header =
        QStringList{QString("Written by Repro Wizard, for Python %1 on Linux (%2). In a new environment, run:")
                        .arg(input.spec().packages.python.series(), input.arch()),
                    "  " + bashWords({"pip", "install", "--no-deps", "-r", target.fileName})} +
        additionCommands(input) + addPatchApplier(input, target.fileName, beside) + whatPipCannotInstall(input);
    // pip would otherwise read the comments in the system's encoding.
    QString text = "# -*- coding: utf-8 -*-\n" + commentLines(header) + '\n';
    for (const QStringList& option : exportedIndexes(input)) {
        text += option.join(' ') + '\n';
    }
    return Export{{target.fileName, (text + hashedRequirements(input.lock)).toUtf8()}} + beside;
}

} // namespace rw
