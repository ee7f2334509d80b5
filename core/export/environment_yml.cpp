#include "core/export/environment_yml.h"

#include "core/base/wsl.h"
#include "core/environment/activation.h"
#include "core/environment/installed_packages.h"
#include "core/export/patch_applier.h"
#include "core/export/portable_parts.h"
#include "core/export/quoting.h"

#include <yaml-cpp/yaml.h>

namespace rw {
namespace {

/// conda puts a value between single quotes as it is, so the shell would run what follows one.
bool breaksCondaActivate(const QString& value) {
    return value.contains('\'');
}

QStringList variablesToSetByHand(const Spec& spec) {
    QStringList lines;
    for (const auto& [name, value] : spec.runtime.variables.asKeyValueRange()) {
        if (breaksCondaActivate(value)) {
            lines.append("  export " + name + '=' + bashWords({value}));
        }
    }
    return lines;
}

QMap<QString, QString> portableVariables(const Spec& spec) {
    QMap<QString, QString> variables = spec.runtime.variables;
    variables.removeIf([](QMap<QString, QString>::iterator variable) { return breaksCondaActivate(*variable); });
    if (hasCondaCuda(spec) && !variables.contains("LD_LIBRARY_PATH")) {
        // The loader reads $ORIGIN as the folder of the running program: for python, the environment's bin.
        variables["LD_LIBRARY_PATH"] = "$ORIGIN/../lib";
    }
    if (spec.runtime.device == Device::Gpu) {
        QString& path = variables["LD_LIBRARY_PATH"];
        path += (path.isEmpty() ? "" : ":") + QString(wslDriverFolder);
    }
    return variables;
}

/// What the file's own format cannot say.
QStringList finishingCommands(const ExportInput& input) {
    const Spec& spec = input.spec();
    QStringList lines;
    if (const QString folder = xlaDataFolder(spec); !folder.isEmpty()) {
        lines.append("  conda env config vars set XLA_FLAGS=--xla_gpu_cuda_data_dir=\"$CONDA_PREFIX\"" + folder);
        lines.append("  ln -s \"$CONDA_PREFIX\"" + folder +
                     "/bin/ptxas \"$CONDA_PREFIX\"/bin/ && conda activate \"$CONDA_PREFIX\"");
    }
    if (const QString reinstall = vendorReinstall(input); !reinstall.isEmpty()) {
        lines.append("  " + reinstall);
    }
    return lines;
}

/// It is built against the framework, or is the project itself.
bool needsOwnCommand(const AddedInstall& install) {
    return install.addition.compiles || install.isOwn();
}

QStringList pipLines(const ExportInput& input) {
    QStringList packages;
    std::ranges::transform(input.lock.pip, std::back_inserter(packages), &PipPackage::pin);
    for (const AddedInstall& install : addedInstalls(input)) {
        packages += install.brought;
        packages += needsOwnCommand(install) ? QStringList() : QStringList{install.target};
    }
    QStringList options;
    for (const QStringList& option : exportedIndexes(input)) {
        options.append(option.join(' '));
    }
    return packages.isEmpty() ? packages : options + packages;
}

QStringList laterCommands(const ExportInput& input) {
    QStringList lines;
    for (const AddedInstall& install : addedInstalls(input)) {
        if (needsOwnCommand(install)) {
            lines.append(install.command());
        }
    }
    return lines.isEmpty() ? lines : QStringList{"Then, in the project's folder:"} + lines;
}

QByteArray yamlBody(const QString& name, const ExportInput& input) {
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "name" << YAML::DoubleQuoted << name.toStdString();
    // Without "nodefaults", which conda 26 tries to download as if it were a channel.
    yaml << "channels" << std::vector<std::string>{exportedChannel(input).toStdString()};
    yaml << "dependencies" << YAML::BeginSeq;
    for (const QString& condaSpec : pinnedCondaSpecs(input)) {
        yaml << condaSpec.toStdString();
    }
    if (const QStringList lines = pipLines(input); !lines.isEmpty()) {
        yaml << YAML::BeginMap << "pip" << YAML::BeginSeq;
        for (const QString& line : lines) {
            yaml << oneLine(line).toStdString();
        }
        yaml << YAML::EndSeq << YAML::EndMap;
    }
    yaml << YAML::EndSeq << "variables" << YAML::BeginMap;
    for (const auto& [variable, value] : portableVariables(input.spec()).asKeyValueRange()) {
        yaml << variable.toStdString() << YAML::DoubleQuoted << value.toStdString();
    }
    yaml << YAML::EndMap << YAML::EndMap;
    return QByteArray(yaml.c_str()) + '\n';
}

} // namespace

Export exportEnvironmentYml(const ExportInput& input, const ExportTarget& target) {
    const Spec& spec = input.spec();
    const std::optional<Environment>& environment = input.environment;
    const QString name = plainName(input.name);

    const InstalledPackages installed(environment.value_or(Environment()),
                                      environment ? spec.packages.python : Version());
    // If a package asks for the framework under another name, pip would install a second copy over ours.
    // Packages that were changed by hand may not fit each other either.
    const bool noDependencies = !environment || !installed.conflicts().isEmpty() ||
                                std::ranges::any_of(spec.packages.excludes, [&](const QString& other) {
                                    return !installed.neededBy(other).isEmpty();
                                });
    Export beside;
    const QStringList header = QStringList{"Written by Repro Wizard. Rebuild with conda, mamba or micromamba:",
                                           QString(noDependencies ? "  PIP_NO_DEPS=1 " : "  ") +
                                               bashWords({"conda", "env", "create", "-f", target.fileName}),
                                           "  " + bashWords({"conda", "activate", name})} +
                               variablesToSetByHand(spec) + finishingCommands(input) + unportableNotes(input) +
                               strictPipNotes(input.lock) + laterCommands(input) +
                               addPatchApplier(input, target.fileName, beside);
    return Export{{target.fileName, commentLines(header).toUtf8() + '\n' + yamlBody(name, input)}} + beside;
}

} // namespace rw
