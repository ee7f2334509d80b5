#include "core/exports/patch_applier.h"

#include "core/exports/quoting.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rw {
namespace {

/// One literal for each line of the text, so that it reads like the code that it stands for.
QString pythonEntry(const QString& key, const QString& text) {
    static const QRegularExpression afterLineEnd("(?<=\n)(?!\\z)");
    const QString start = "        " + jsonString(key) + ": ";
    QStringList literals;
    std::ranges::transform(text.split(afterLineEnd), std::back_inserter(literals), jsonString);
    return start + literals.join('\n' + QString(start.size(), ' ')) + ",\n";
}

bool pinsReplacePatches(const QList<Patch>& patches, const Lock& lock) {
    return std::ranges::all_of(patches,
                               [&](const Patch& patch) { return patch.neededWith && !lock.has(*patch.neededWith); });
}

} // namespace

QList<Patch> lockedPatches(const Blueprint& blueprint) {
    QList<Patch> patches = blueprint.stack().patches;
    patches.removeIf([&](const Patch& patch) { return !blueprint.lock.has(patch.appliesTo); });
    return patches;
}

QString patchApplier(const QList<Patch>& patches) {
    QString list = "PATCHES = [\n";
    for (const Patch& patch : patches) {
        list += "    {\n" + pythonEntry("id", patch.id) + pythonEntry("reason", patch.reason.text()) +
                pythonEntry("package", patch.appliesTo.name) +
                pythonEntry("versions", patch.appliesTo.specifier.text()) + pythonEntry("file", patch.file) +
                pythonEntry("find", patch.find) + pythonEntry("replace", patch.replace) + "    },\n";
    }
    // The template has an empty list and no @KEY@, so that it can be linted as Python.
    return filledTemplate("apply_patches.py", {}).replace("PATCHES = []", list + ']');
}

QStringList addPatchApplier(const Blueprint& blueprint, const QString& mainFile, Export& beside) {
    const QList<Patch> patches = lockedPatches(blueprint);
    if (patches.isEmpty()) {
        return {};
    }
    const QString name = QFileInfo(mainFile).completeBaseName() + "-patches.py";
    beside.append({name, patchApplier(patches).toUtf8()});
    return {pinsReplacePatches(patches, blueprint.lock)
                ? "The pins below make the patches unnecessary. Before you change a pin, apply them with:"
                : "Then apply the patches:",
            "  " + bashWords({"python", name.startsWith('-') ? "./" + name : name})};
}

} // namespace rw
