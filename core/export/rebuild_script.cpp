#include "core/export/rebuild_script.h"

#include "core/base/files.h"
#include "core/base/wsl.h"
#include "core/environment/activation.h"
#include "core/export/patch_applier.h"
#include "core/export/portable_parts.h"
#include "core/export/quoting.h"
#include "core/packages/tool_commands.h"

namespace rw {
namespace {

QString exactCondaPackages(const Lock& lock) {
    QStringList specs;
    std::ranges::transform(lock.conda, std::back_inserter(specs), exactCondaSpec);
    return specs.join('\n');
}

QString lockedPipSteps(const ExportInput& input) {
    if (input.lock.pip.isEmpty()) {
        return {};
    }
    const Spec& spec = input.spec();
    if (!spec.usesUv()) {
        return "pip_install --no-deps --require-hashes -r pip.txt\n";
    }
    const QStringList limits = buildLimits(spec);
    if (limits.isEmpty()) {
        return "pip_install --no-deps --require-hashes --use-pep517 -r pip.txt\n";
    }
    return "# Old source packages break on the build tools of a later time.\nprintf '%s\\n' " + bashWords(limits) +
           " >build-limits.txt\n" + filledTemplate("limited_builds.sh", {}).section('\n', 1);
}

QString additionSteps(const ExportInput& input) {
    QString steps;
    bool needsPins = false;
    for (const AddedInstall& install : addedInstalls(input)) {
        if (install.isOwn()) {
            continue;
        }
        const QString arguments = bashWords(install.arguments() + install.brought);
        if (!install.settled && input.spec().usesUv()) {
            needsPins = true;
            steps += "pip_install --constraint pins.txt " + arguments + " ||\n    ";
        }
        steps += "pip_install --no-deps " + arguments + " ||\n    say " +
                 bashWords({"Warning: " + install.addition.name + " is left out. The lines above say why."}) + '\n';
    }
    if (needsPins) {
        QStringList ruledOut;
        for (const QString& name : input.spec().packages.excludes) {
            ruledOut.append(name + "<0");
        }
        steps.prepend("# What they require may neither change a locked version nor bring a second framework.\n"
                      "{ grep -o '^[^ ]*==[^ ]*' pip.txt || true; printf '%s\\n' " +
                      bashWords(ruledOut << "") + "; } >pins.txt\n");
    }
    return steps.isEmpty() ? steps : "\nsay \"Installing from source\"\nexport MAX_JOBS=4\n" + steps;
}

QString patchSteps(const ExportInput& input) {
    const QString program = patchApplier(lockedPatches(input), input.spec());
    if (program.isEmpty()) {
        return {};
    }
    const QString last = input.spec().projectEdits.isEmpty()
                             ? "python patches.py"
                             : R"(python patches.py --no-project && cp patches.py "$prefix")";
    return "\nsay \"Applying the patches\"\ncat >patches.py " + hereDocument(program, "END_OF_PATCHES") + '\n' + last +
           '\n';
}

ActivationHooks portableHooks(Spec spec) {
    spec.local.variables.clear();
    spec.local.libraryFolders = spec.runtime.device == Device::Gpu ? QStringList{wslDriverFolder} : QStringList();
    return activationHooks(spec, R"("$CONDA_PREFIX")", true);
}

} // namespace

Export exportScript(const ExportInput& input, const ExportTarget& target) {
    const Spec& spec = input.spec();
    const QString name = plainName(input.name);
    const QStringList header =
        QStringList{"Written by Repro Wizard for: " + input.record.title().text(),
                    "It needs micromamba, mamba or conda, and makes the environment in a new folder:",
                    "  " + bashWords({"bash", target.fileName}) + " [FOLDER]      (default: ~/envs/" + name + ')'} +
        ownInstallNotes(input) + projectEditNotes(input) + unportableNotes(input);
    QStringList pipOptions{"--no-warn-script-location"};
    for (const QStringList& option : exportedIndexes(input)) {
        pipOptions += option;
    }
    QStringList modules = QStringList{spec.framework.module} + spec.checks.imports;
    modules.removeAll(QString());
    const ActivationHooks hooks = portableHooks(spec);
    const QString activate =
        filledTemplate("activate.sh", {{"PREFIX", R"-("$(dirname "$(realpath "${BASH_SOURCE[0]:-$0}")")")-"}});
    const QString script =
        filledTemplate("rebuild.sh", {{"HEADER", commentLines(header)},
                                      {"NAME", bashWords({name})},
                                      {"ARCH", bashWords({input.arch()})},
                                      {"CHANNEL", bashWords({exportedChannel(input)})},
                                      {"NEEDS_GPU", spec.runtime.device == Device::Gpu ? "true" : "false"},
                                      {"MODULES", bashWords(modules.isEmpty() ? QStringList{"sys"} : modules)},
                                      {"PIP_OPTIONS", bashWords(pipOptions)},
                                      {"CONDA_PACKAGES", hereDocument(exactCondaPackages(input.lock), "END_OF_LIST")},
                                      {"PIP_PACKAGES", hereDocument(hashedRequirements(input.lock), "END_OF_LIST")},
                                      {"PIP_STEPS", lockedPipSteps(input) + additionSteps(input) + patchSteps(input)},
                                      {"CUDA_LIBRARY", bashWords({cudaLibraryPattern})},
                                      {"ON_ACTIVATE", hereDocument(hooks.activate, "END_OF_HOOK")},
                                      {"ON_DEACTIVATE", hereDocument(hooks.deactivate, "END_OF_HOOK")},
                                      {"ACTIVATE", hereDocument(activate, "END_OF_HOOK")}});
    return {{target.fileName, script.toUtf8()}};
}

} // namespace rw
