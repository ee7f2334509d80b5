#include "core/exports/environment_yml.h"

#include "core/exports/patch_applier.h"
#include "core/exports/portable_parts.h"
#include "core/exports/quoting.h"
#include "core/install/installed_packages.h"

#include <yaml-cpp/yaml.h>

namespace rw {
namespace {

/// conda puts a value between single quotes as it is, so the shell would run what follows one.
bool breaksCondaActivate(const QString& value) {
    return value.contains('\'');
}

QStringList variablesToSetByHand(const Stack& stack) {
    QStringList lines;
    for (const auto& [name, value] : stack.variables.asKeyValueRange()) {
        if (breaksCondaActivate(value)) {
            lines.append("  export " + name + '=' + bashWords({value}));
        }
    }
    return lines;
}

QMap<QString, QString> portableVariables(const Stack& stack) {
    QMap<QString, QString> variables = stack.variables;
    variables.removeIf([](QMap<QString, QString>::iterator variable) { return breaksCondaActivate(*variable); });
    if ((!stack.libraries.isEmpty() || !stack.conda.filter("cudatoolkit").isEmpty()) &&
        !variables.contains("LD_LIBRARY_PATH")) {
        // The loader reads $ORIGIN as the folder of the running program: for python, the environment's bin.
        variables["LD_LIBRARY_PATH"] = "$ORIGIN/../lib";
    }
    return variables;
}

/// It is built against the framework, or is the project itself.
bool needsOwnCommand(const AddedInstall& install) {
    return install.addition.compiles || install.isOwn();
}

QStringList pipLines(const Blueprint& blueprint) {
    QStringList packages;
    std::ranges::transform(blueprint.lock.pip, std::back_inserter(packages), &PipPackage::pin);
    for (const AddedInstall& install : addedInstalls(blueprint)) {
        packages += install.brought;
        packages += needsOwnCommand(install) ? QStringList() : QStringList{install.target};
    }
    QStringList options;
    for (const QStringList& option : exportedIndexes(blueprint)) {
        options.append(option.join(' '));
    }
    return packages.isEmpty() ? packages : options + packages;
}

QStringList laterCommands(const Blueprint& blueprint) {
    QStringList lines;
    for (const AddedInstall& install : addedInstalls(blueprint)) {
        if (needsOwnCommand(install)) {
            lines.append(install.command());
        }
    }
    return lines.isEmpty() ? lines : QStringList{"Then, in the project's folder:"} + lines;
}

QByteArray yamlBody(const QString& name, const Blueprint& blueprint) {
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "name" << YAML::DoubleQuoted << name.toStdString();
    // Without "nodefaults", which conda 26 tries to download as if it were a channel.
    yaml << "channels" << std::vector<std::string>{exportedChannel(blueprint).toStdString()};
    yaml << "dependencies" << YAML::BeginSeq;
    for (const QString& spec : pinnedCondaSpecs(blueprint)) {
        yaml << spec.toStdString();
    }
    if (const QStringList lines = pipLines(blueprint); !lines.isEmpty()) {
        yaml << YAML::BeginMap << "pip" << YAML::BeginSeq;
        for (const QString& line : lines) {
            yaml << oneLine(line).toStdString();
        }
        yaml << YAML::EndSeq << YAML::EndMap;
    }
    yaml << YAML::EndSeq << "variables" << YAML::BeginMap;
    for (const auto& [variable, value] : portableVariables(blueprint.stack()).asKeyValueRange()) {
        yaml << variable.toStdString() << YAML::DoubleQuoted << value.toStdString();
    }
    yaml << YAML::EndMap << YAML::EndMap;
    return QByteArray(yaml.c_str()) + '\n';
}

} // namespace

Export exportEnvironmentYml(const Blueprint& blueprint, const ExportRequest& request) {
    const Stack& stack = blueprint.stack();
    const std::optional<Environment>& environment = blueprint.environment;
    const QString name = plainName(blueprint.name);

    // If a package asks for the framework under another name, pip would install a second copy over ours.
    const bool noDependencies = !environment || anyPackageRequires(environment->sitePackages(stack), stack.excludes);
    Export beside;
    const QStringList header = QStringList{"Written by Repro Wizard. Rebuild with conda, mamba or micromamba:",
                                           QString(noDependencies ? "  PIP_NO_DEPS=1 " : "  ") +
                                               bashWords({"conda", "env", "create", "-f", request.fileName}),
                                           "  " + bashWords({"conda", "activate", name})} +
                               variablesToSetByHand(stack) + unportableNotes(blueprint) +
                               strictPipNotes(blueprint.lock) + laterCommands(blueprint) +
                               addPatchApplier(blueprint, request.fileName, beside);
    return Export{{request.fileName, commentLines(header).toUtf8() + '\n' + yamlBody(name, blueprint)}} + beside;
}

} // namespace rw
