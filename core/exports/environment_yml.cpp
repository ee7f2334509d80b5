#include "core/exports/environment_yml.h"

#include "core/install/installed_packages.h"
#include "core/install/patcher.h"
#include "core/network/network_settings.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

#include <yaml-cpp/yaml.h>

namespace rw {
namespace {

QString condaName(QString name) {
    static const QRegularExpression refusedByConda(R"([^\p{L}\p{N}_.+-]+|\A[.-]+)");
    name.replace(refusedByConda, "_");
    return name == "base" || name == "root" ? name + "-env" : name;
}

QMap<QString, QString> portableVariables(const Stack& stack) {
    QMap<QString, QString> variables = stack.variables;
    if ((!stack.libraries.isEmpty() || !stack.conda.filter("cudatoolkit").isEmpty()) &&
        !variables.contains("LD_LIBRARY_PATH")) {
        // The loader reads $ORIGIN as the folder of the running program: for python, the environment's bin.
        variables["LD_LIBRARY_PATH"] = "$ORIGIN/../lib";
    }
    return variables;
}

QString withoutSecrets(const QString& address) {
    return QUrl(address).toString(QUrl::RemoveUserInfo);
}

/// What pip is given to install an addition again.
QString pipTarget(const Addition& addition, const AddedPackage& added) {
    if (addition.kind == Addition::Kind::SidePackage) {
        return added.version.isNull() ? addition.source : addition.name + "==" + added.version.text();
    }
    return addition.kind == Addition::Kind::Git ? "git+" + withoutSecrets(addition.source) + '@' + added.commit
                                                : withoutSecrets(addition.source);
}

bool needsOwnCommand(const Addition& addition) {
    return addition.compiles || addition.kind == Addition::Kind::Folder;
}

/// The additions that pip can install along with the rest, and what any of them brought from the index.
QStringList addedLines(const Stack& stack, const Lock& lock) {
    QStringList lines;
    for (const Addition& addition : stack.additions) {
        if (const AddedPackage* added = lock.added(addition.name)) {
            lines += added->brought;
            lines += needsOwnCommand(addition) ? QStringList() : QStringList{pipTarget(addition, *added)};
        }
    }
    return lines;
}

/// The others are built against the framework, or are the project itself.
QStringList laterCommands(const Stack& stack, const Lock& lock) {
    QStringList lines;
    for (const Addition& addition : stack.additions) {
        if (const AddedPackage* added = lock.added(addition.name); added != nullptr && needsOwnCommand(addition)) {
            QStringList words{"pip", "install", "--no-deps", "--no-build-isolation"};
            words += addition.wheelPage.isEmpty() ? QStringList() : QStringList{"--find-links", addition.wheelPage};
            words += addition.kind == Addition::Kind::Folder
                         ? QStringList{"--editable", '.' + addition.source.mid(stack.code.folder.size())}
                         : QStringList{pipTarget(addition, *added)};
            lines.append("  " + shellJoin(words));
        }
    }
    return lines;
}

QByteArray yamlBody(const QString& name, const Stack& stack, const Lock& lock, const NetworkSettings& network) {
    const QString channel = withoutSecrets(network.choices(Service::Conda).first().address);
    const QString ordinary = withoutSecrets(network.choices(Service::Pip).first().address);
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "name" << YAML::DoubleQuoted << name.toStdString();
    // Without "nodefaults", which conda 26 tries to download as if it were a channel.
    yaml << "channels" << std::vector<std::string>{channel.isEmpty() ? "conda-forge" : channel.toStdString()};
    yaml << "dependencies" << YAML::BeginSeq;
    for (const QString& spec : stack.conda + lock.condaExtras) {
        const auto package = std::ranges::find(lock.conda, condaSpecName(spec), &CondaPackage::name);
        yaml << (package == lock.conda.end() ? spec : package->name + '=' + package->version).toStdString();
    }
    if (const QStringList added = addedLines(stack, lock); !lock.pip.isEmpty() || !added.isEmpty()) {
        yaml << YAML::BeginMap << "pip" << YAML::BeginSeq;
        if (!ordinary.isEmpty()) {
            yaml << "--index-url " + ordinary.toStdString();
        }
        if (const QUrl index(network.vendorIndex(stack.framework, stack.index)); !index.host().isEmpty()) {
            yaml << "--extra-index-url " + index.toString(QUrl::RemoveUserInfo).toStdString();
        }
        for (const ProjectIndex& index : stack.projectIndexes) {
            yaml << (index.isPage ? "--find-links " : "--extra-index-url ") +
                        withoutSecrets(network.projectIndex(index.address)).toStdString();
        }
        for (const PipPackage& package : lock.pip) {
            yaml << package.pin().toStdString();
        }
        for (const QString& line : added) {
            yaml << line.toStdString();
        }
        yaml << YAML::EndSeq << YAML::EndMap;
    }
    yaml << YAML::EndSeq << "variables" << YAML::BeginMap;
    for (const auto& [variable, value] : portableVariables(stack).asKeyValueRange()) {
        yaml << variable.toStdString() << YAML::DoubleQuoted << value.toStdString();
    }
    yaml << YAML::EndMap << YAML::EndMap;
    return QByteArray(yaml.c_str()) + '\n';
}

bool pinsReplacePatches(const Stack& stack, const Lock& lock) {
    return std::ranges::all_of(stack.patches, [&](const Patch& patch) {
        return !lock.has(patch.appliesTo) || (patch.neededWith && !lock.has(*patch.neededWith));
    });
}

QByteArray comment(const QStringList& lines) {
    QByteArray text;
    for (const QString& line : lines) {
        text += "# " + QString(line).replace('\n', ' ').replace('\r', ' ').toUtf8() + '\n';
    }
    return text;
}

} // namespace

Export exportEnvironmentYml(const Blueprint& blueprint, const ExportRequest& request) {
    const Stack& stack = blueprint.stack();
    const Lock& lock = blueprint.lock;
    const QString& fileName = request.fileName;
    const std::optional<Environment>& environment = blueprint.environment;
    const QString name = condaName(blueprint.name);

    // Comments stay English: conda on Windows reads the file in the system's code page.
    // If a package asks for the framework under another name, pip would install a second copy over ours.
    const bool noDependencies = !environment || anyPackageRequires(environment->sitePackages(stack), stack.excludes);
    QStringList header{"Written by Repro Wizard. Rebuild with conda, mamba or micromamba:",
                       QString(noDependencies ? "  PIP_NO_DEPS=1 " : "  ") +
                           shellJoin({"conda", "env", "create", "-f", fileName}),
                       "  " + shellJoin({"conda", "activate", name})};
    if (!stack.systemLibraryFolders.isEmpty()) {
        header.append(QString("The GPU also needs CUDA %1 and its cuDNN on the system; conda-forge lacks them.")
                          .arg(stack.cuda.text()));
    }
    if (const QStringList later = laterCommands(stack, lock); !later.isEmpty()) {
        header += QStringList{"Then, in the project's folder:"} + later;
    }
    Export beside;
    if (const QList<FileEdit> edits = environment ? appliedPatches(*environment) : QList<FileEdit>();
        !edits.isEmpty()) {
        const ExportedFile& patches =
            beside.emplace_back(QFileInfo(fileName).completeBaseName() + ".patch", diffOf(edits));
        header.append(pinsReplacePatches(stack, lock)
                          ? "The pins below make the patches unnecessary. Before you change a pin, apply them with:"
                          : "Then apply the patches:");
        header.append(R"(  patch --binary -N -p1 -d "$CONDA_PREFIX" < )" + shellQuote(patches.name));
    }
    return Export{{fileName, comment(header) +
                                 yamlBody(name, stack, lock,
                                          blueprint.withMirrors ? NetworkSettings::current() : NetworkSettings())}} +
           beside;
}

} // namespace rw
