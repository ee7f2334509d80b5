#include "core/exports/rebuild_script.h"

#include "core/exports/patch_applier.h"
#include "core/exports/portable_parts.h"
#include "core/exports/quoting.h"
#include "core/install/activation.h"
#include "core/resolving/tool_commands.h"

namespace rw {
namespace {

QString exactCondaPackages(const Lock& lock) {
    QStringList specs;
    std::ranges::transform(lock.conda, std::back_inserter(specs), exactCondaSpec);
    return specs.join('\n');
}

QString lockedPipSteps(const Blueprint& blueprint) {
    if (blueprint.lock.pip.isEmpty()) {
        return {};
    }
    const Stack& stack = blueprint.stack();
    if (!stack.usesUv()) {
        return "pip_install --no-deps --require-hashes -r pip.txt\n";
    }
    const QStringList limits = buildLimits(stack);
    if (limits.isEmpty()) {
        return "pip_install --no-deps --require-hashes --use-pep517 -r pip.txt\n";
    }
    return "# Old source packages break on the build tools of a later time.\nprintf '%s\\n' " + bashWords(limits) +
           " >build-limits.txt\n" + filledTemplate("limited_builds.sh", {}).section('\n', 1);
}

QString additionSteps(const Blueprint& blueprint) {
    QString steps;
    bool needsPins = false;
    for (const AddedInstall& install : addedInstalls(blueprint)) {
        if (install.isOwn()) {
            continue;
        }
        const QString arguments = bashWords(install.arguments() + install.brought);
        if (!install.settled && blueprint.stack().usesUv()) {
            needsPins = true;
            steps += "pip_install --constraint pins.txt " + arguments + " ||\n    ";
        }
        steps += "pip_install --no-deps " + arguments + " ||\n    say " +
                 bashWords({"Warning: " + install.addition.name + " is left out. The lines above say why."}) + '\n';
    }
    if (needsPins) {
        QStringList ruledOut;
        for (const QString& name : blueprint.stack().excludes) {
            ruledOut.append(name + "<0");
        }
        steps.prepend("# What they require may neither change a locked version nor bring a second framework.\n"
                      "{ grep -o '^[^ ]*==[^ ]*' pip.txt || true; printf '%s\\n' " +
                      bashWords(ruledOut << "") + "; } >pins.txt\n");
    }
    return steps.isEmpty() ? steps : "\nsay \"Installing from source\"\nexport MAX_JOBS=4\n" + steps;
}

QString patchSteps(const Blueprint& blueprint) {
    const QList<Patch> patches = lockedPatches(blueprint);
    return patches.isEmpty() ? QString()
                             : "\nsay \"Applying the patches\"\ncat >patches.py " +
                                   hereDocument(patchApplier(patches), "END_OF_PATCHES") + "\npython patches.py\n";
}

ActivationHooks portableHooks(Stack stack) {
    stack.localVariables.clear();
    stack.systemLibraryFolders = stack.device == Device::Gpu ? QStringList{wslDriverFolder} : QStringList();
    return activationHooks(stack, R"("$CONDA_PREFIX")", true);
}

} // namespace

Export exportScript(const Blueprint& blueprint, const ExportRequest& request) {
    const Stack& stack = blueprint.stack();
    const QString name = plainName(blueprint.name);
    const QStringList header =
        QStringList{"Written by Repro Wizard for: " + blueprint.record.title.text(),
                    "It needs micromamba, mamba or conda, and makes the environment in a new folder:",
                    "  " + bashWords({"bash", request.fileName}) + " [FOLDER]      (default: ~/envs/" + name + ')'} +
        ownInstallNotes(blueprint) + unportableNotes(blueprint);
    QStringList pipOptions{"--no-warn-script-location"};
    for (const QStringList& option : exportedIndexes(blueprint)) {
        pipOptions += option;
    }
    QStringList modules = QStringList{stack.module} + stack.imports;
    modules.removeAll(QString());
    const ActivationHooks hooks = portableHooks(stack);
    const QString activate =
        filledTemplate("activate.sh", {{"PREFIX", R"-("$(dirname "$(realpath "${BASH_SOURCE[0]:-$0}")")")-"}});
    const QString script = filledTemplate(
        "rebuild.sh", {{"HEADER", commentLines(header)},
                       {"NAME", bashWords({name})},
                       {"ARCH", bashWords({blueprint.arch()})},
                       {"CHANNEL", bashWords({exportedChannel(blueprint)})},
                       {"NEEDS_GPU", stack.device == Device::Gpu ? "true" : "false"},
                       {"MODULES", bashWords(modules.isEmpty() ? QStringList{"sys"} : modules)},
                       {"PIP_OPTIONS", bashWords(pipOptions)},
                       {"CONDA_PACKAGES", hereDocument(exactCondaPackages(blueprint.lock), "END_OF_LIST")},
                       {"PIP_PACKAGES", hereDocument(hashedRequirements(blueprint.lock), "END_OF_LIST")},
                       {"PIP_STEPS", lockedPipSteps(blueprint) + additionSteps(blueprint) + patchSteps(blueprint)},
                       {"CUDA_LIBRARY", bashWords({cudaLibraryPattern})},
                       {"ON_ACTIVATE", hereDocument(hooks.activate, "END_OF_HOOK")},
                       {"ON_DEACTIVATE", hereDocument(hooks.deactivate, "END_OF_HOOK")},
                       {"ACTIVATE", hereDocument(activate, "END_OF_HOOK")}});
    return {{request.fileName, script.toUtf8()}};
}

} // namespace rw
