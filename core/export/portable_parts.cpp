#include "core/export/portable_parts.h"

#include "core/base/secrets.h"
#include "core/export/quoting.h"
#include "core/model/network_settings.h"
#include "core/network/source_address.h"

#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

/// Encoded, because pip splits a line at spaces and expands ${NAME} in it.
QString publicAddress(const QString& address) {
    if (address.startsWith('/')) {
        return QUrl::fromLocalFile(address).toEncoded();
    }
    return QUrl(stripSecrets(address)).toEncoded();
}

NetworkSettings namedSources(const ExportInput& input) {
    return input.mirrors.value_or(NetworkSettings());
}

QString gitTarget(QString address, const QString& revision) {
    static const QRegularExpression scpForm(R"(\A([\w.-]+@[\w.-]+):/?)");
    address.replace(scpForm, "ssh://\\1/");
    return "git+" + publicAddress(address) + (revision.isEmpty() ? "" : '@' + revision);
}

QString pipTarget(const Spec& spec, const Addition& addition, const AddedPackage& added) {
    switch (addition.kind) {
    case Addition::Kind::Git:
        return gitTarget(addition.source, added.commit.isEmpty() ? addition.revision : added.commit) +
               (addition.subdirectory.isEmpty() ? "" : "#subdirectory=" + addition.subdirectory);
    case Addition::Kind::SidePackage:
        return added.version.isNull() ? addition.source : addition.name + "==" + added.version.text();
    case Addition::Kind::Folder:
        return addition.folderFrom(spec.local.code.folder);
    case Addition::Kind::Address:
        break;
    }
    const QString file = addition.fileIn(spec.local.code.folder);
    return file.isEmpty() ? addition.sourceWithHash(added.sha256) : file;
}

} // namespace

QString exportedChannel(const ExportInput& input) {
    const QString mirror = namedSources(input).choices(Service::Conda).first().address;
    return mirror.isEmpty() ? "conda-forge" : publicAddress(mirror);
}

QStringList pinnedCondaSpecs(const ExportInput& input) {
    const Lock& lock = input.lock;
    QStringList specs;
    for (const QString& condaSpec : input.spec().packages.conda + lock.condaExtras) {
        const auto package = std::ranges::find(lock.conda, condaSpecName(condaSpec), &CondaPackage::name);
        // A build's name tells the one for the GPU from the one for the CPU.
        const QString build =
            condaSpec.count('=') == 2 && !condaSpec.contains("==") ? '=' + condaSpec.section('=', 2) : QString();
        specs.append(package == lock.conda.end() ? condaSpec : package->name + '=' + package->version + build);
    }
    return specs;
}

QString exportedVendorIndex(const ExportInput& input) {
    const QString vendor = namedSources(input).vendorIndex(input.spec().framework.name, input.spec().framework.index);
    return QUrl(vendor).host().isEmpty() ? QString() : publicAddress(vendor);
}

QString vendorReinstall(const ExportInput& input) {
    const Spec& spec = input.spec();
    const QString vendor = exportedVendorIndex(input);
    if (!spec.hasUnlabelledVendorBuild() || vendor.isEmpty()) {
        return {};
    }
    return bashWords(
        {"pip", "install", "--force-reinstall", "--no-deps", "--index-url", vendor, spec.frameworkPackage().text()});
}

bool hasCondaCuda(const Spec& spec) {
    return !spec.framework.libraries.isEmpty() || !spec.packages.conda.filter("cudatoolkit").isEmpty();
}

QList<QStringList> exportedIndexes(const ExportInput& input) {
    const Spec& spec = input.spec();
    const NetworkSettings network = namedSources(input);
    QList<QStringList> options;
    if (const QString ordinary = network.choices(Service::Pip).first().address; !ordinary.isEmpty()) {
        options.append({"--index-url", publicAddress(ordinary)});
    }
    if (const QString vendor = exportedVendorIndex(input); !vendor.isEmpty()) {
        options.append({"--extra-index-url", vendor});
    }
    for (const ProjectIndex& index : spec.packages.projectIndexes) {
        options.append(
            {index.isPage ? "--find-links" : "--extra-index-url", publicAddress(network.projectIndex(index.address))});
    }
    return options;
}

QString hashedRequirements(const Lock& lock) {
    QString text;
    for (const PipPackage& package : lock.pip) {
        text += (QStringList{package.pin()} + package.sha256).join(" \\\n    --hash=sha256:") + '\n';
    }
    return text;
}

QStringList AddedInstall::arguments() const {
    QStringList words{"--no-build-isolation"};
    if (addition.compiles) {
        words.append("--no-cache-dir"); // A cached build may be for another release of the framework.
    }
    if (!addition.wheelPage.isEmpty()) {
        words += {"--find-links", publicAddress(addition.wheelPage)};
    }
    return words + (isFolder() ? QStringList{"--editable", target} : QStringList{target});
}

QString AddedInstall::command() const {
    return "  pip install --no-deps " + bashWords(arguments());
}

QList<AddedInstall> addedInstalls(const ExportInput& input) {
    QList<AddedInstall> installs;
    const Spec& spec = input.spec();
    for (const Addition& addition : spec.packages.additions) {
        if (const AddedPackage* added = input.lock.added(addition.name)) {
            installs.append({addition, pipTarget(spec, addition, *added), added->brought});
        } else if ((addition.obstacle.isEmpty() && !input.environment) ||
                   (spec.packages.locked &&
                    (addition.kind == Addition::Kind::Folder || addition.source.startsWith("./")))) {
            installs.append({addition, pipTarget(spec, addition, {}), addition.brings, !addition.brings.isEmpty()});
        }
    }
    return installs;
}

QStringList unportableNotes(const ExportInput& input) {
    const Spec& spec = input.spec();
    QStringList notes;
    if (!spec.local.libraryFolders.isEmpty()) {
        notes.append(QString("The GPU also needs CUDA %1 and its cuDNN on the system; conda-forge lacks them.")
                         .arg(spec.framework.cuda.text()));
    }
    if (usesLocalPackages(spec)) {
        notes.append("Some packages are files in the folder named after --find-links. Copy that folder too.");
    }
    QStringList closed = addressesNeedingLogin(input.record.spec);
    for (const Service service : {Service::Conda, Service::Pip, Service::Torch}) {
        if (const QString mirror = namedSources(input).choices(service).first().address; holdsSecret(mirror)) {
            closed.append(stripSecrets(mirror));
        }
    }
    if (!closed.isEmpty()) {
        notes.append("The login must be supplied, in the address or in ~/.netrc, for: " + closed.join(", "));
    }
    QStringList leftOut = input.lock.leftOut;
    std::ranges::transform(spec.packages.additions, std::back_inserter(leftOut), &Addition::name);
    for (const AddedInstall& install : addedInstalls(input)) {
        leftOut.removeAll(install.addition.name);
    }
    if (!leftOut.isEmpty()) {
        notes.append("Asked for, but left out: " + leftOut.join(", "));
    }
    return notes;
}

QStringList strictPipNotes(const Lock& lock) {
    if (!lock.hasStrictPip()) {
        return {};
    }
    return {"If pip calls an old package's metadata invalid, first: export PIP_USE_DEPRECATED=legacy-resolver"};
}

QStringList ownInstallNotes(const ExportInput& input) {
    QStringList notes;
    for (const AddedInstall& install : addedInstalls(input)) {
        if (install.isOwn()) {
            const bool bringsMore = !install.isFolder() && !install.brought.isEmpty();
            notes.append(install.command() + (bringsMore ? ' ' + bashWords(install.brought) : QString()));
        }
    }
    return notes.isEmpty() ? notes : QStringList{"Then, in the project's folder:"} + notes;
}

bool usesLocalPackages(const Spec& spec) {
    return std::ranges::any_of(spec.packages.projectIndexes, &ProjectIndex::isFolder);
}

} // namespace rw
