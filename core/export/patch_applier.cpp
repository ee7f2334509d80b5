#include "core/export/patch_applier.h"

#include "core/base/files.h"
#include "core/environment/layer.h"
#include "core/export/quoting.h"
#include "core/patch/package_patches.h"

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

QList<Patch> lockedPatches(const ExportInput& input) {
    QList<Patch> patches = input.spec().patches;
    patches.removeIf([&](const Patch& patch) { return !isFor(patch, input.lock); });
    return patches;
}

QString patchApplier(const QList<Patch>& patches, const Spec& spec) {
    if (patches.isEmpty() && spec.projectEdits.isEmpty() && !needsLayer(spec)) {
        return {};
    }
    QString layer;
    for (const auto& [path, contents] :
         (needsLayer(spec) ? layerFiles(false) : QMap<QString, QByteArray>()).asKeyValueRange()) {
        layer += pythonEntry(path, QString::fromUtf8(contents));
    }
    QString list = "PATCHES = [\n";
    for (const Patch& patch : patches) {
        list += "    {\n" + pythonEntry("id", patch.id) + pythonEntry("reason", patch.reason.text()) +
                pythonEntry("package", patch.appliesTo.name) +
                pythonEntry("versions", patch.appliesTo.specifier.text()) + pythonEntry("file", patch.file) +
                pythonEntry("find", patch.find) + pythonEntry("replace", patch.replace) + "    },\n";
    }
    // The template has an empty list and no @KEY@, so that it can be linted as Python.
    QString program = filledTemplate("apply_patches.py", {});
    // From the last to the first, so that nothing that is put in is searched.
    const auto fill = [&](const QString& empty, const QString& full) {
        program.replace(program.indexOf(empty), empty.size(), full);
    };
    fill("PROJECT_EDITS = []",
         "PROJECT_EDITS = " + QString::fromStdString(toJson(spec.projectEdits).dump(-1, ' ', true)));
    fill("LAYER = {}", layer.isEmpty() ? "LAYER = {}" : "LAYER = {\n" + layer + '}');
    fill("PATCHES = []", list + ']');
    return program;
}

QStringList projectEditNotes(const ExportInput& input) {
    if (input.spec().projectEdits.isEmpty()) {
        return {};
    }
    return {"The project's code needs patches too. In its top folder, with the environment active:",
            R"(  python "$CONDA_PREFIX/patches.py")"};
}

QStringList addPatchApplier(const ExportInput& input, const QString& mainFile, Export& beside) {
    const QString program = patchApplier(lockedPatches(input), input.spec());
    if (program.isEmpty()) {
        return {};
    }
    const QString name = QFileInfo(mainFile).completeBaseName() + "-patches.py";
    beside.append({name, program.toUtf8()});
    QString lead = "Then apply the patches:";
    if (!input.spec().projectEdits.isEmpty()) {
        lead = "Then apply the patches, in the project's top folder:";
    } else if (!needsLayer(input.spec()) && pinsReplacePatches(lockedPatches(input), input.lock)) {
        lead = "The pins below make the patches unnecessary. Before you change a pin, apply them with:";
    }
    return {lead, "  " + bashWords({"python", name.startsWith('-') ? "./" + name : name})};
}

} // namespace rw
