#include "core/exports/portable_parts.h"

#include "core/base/text.h"
#include "core/exports/quoting.h"
#include "core/network/network_settings.h"

#include <QRegularExpression>
#include <QUrl>

namespace rw {
namespace {

/// Encoded, because pip splits a line at spaces and expands ${NAME} in it.
QString publicAddress(const QString& address) {
    if (address.startsWith('/')) {
        return QUrl::fromLocalFile(address).toEncoded();
    }
    return QUrl(withoutUserInfo(address)).toEncoded();
}

NetworkSettings namedSources(const Blueprint& blueprint) {
    return blueprint.withMirrors ? NetworkSettings::current() : NetworkSettings();
}

QString gitTarget(QString address, const QString& revision) {
    static const QRegularExpression scpForm(R"(\A([\w.-]+@[\w.-]+):/?)");
    address.replace(scpForm, "ssh://\\1/");
    return "git+" + publicAddress(address) + (revision.isEmpty() ? "" : '@' + revision);
}

QString pipTarget(const Stack& stack, const Addition& addition, const AddedPackage& added) {
    switch (addition.kind) {
    case Addition::Kind::Git:
        return gitTarget(addition.source, added.commit.isEmpty() ? addition.revision : added.commit);
    case Addition::Kind::SidePackage:
        return added.version.isNull() ? addition.source : addition.name + "==" + added.version.text();
    case Addition::Kind::Folder:
        return addition.source.startsWith('/') ? '.' + addition.source.mid(stack.code.folder.size()) : addition.source;
    case Addition::Kind::Address:
        break;
    }
    return withoutUserInfo(addition.source);
}

} // namespace

QString exportedChannel(const Blueprint& blueprint) {
    static const QRegularExpression condaToken("/t/[^/]+(?=/)");
    const QString mirror = namedSources(blueprint).choices(Service::Conda).first().address;
    return mirror.isEmpty() ? "conda-forge" : publicAddress(mirror).remove(condaToken);
}

QStringList pinnedCondaSpecs(const Blueprint& blueprint) {
    const Lock& lock = blueprint.lock;
    QStringList specs;
    for (const QString& spec : blueprint.stack().conda + lock.condaExtras) {
        const auto package = std::ranges::find(lock.conda, condaSpecName(spec), &CondaPackage::name);
        specs.append(package == lock.conda.end() ? spec : package->name + '=' + package->version);
    }
    return specs;
}

QList<QStringList> exportedIndexes(const Blueprint& blueprint) {
    const Stack& stack = blueprint.stack();
    const NetworkSettings network = namedSources(blueprint);
    QList<QStringList> options;
    if (const QString ordinary = network.choices(Service::Pip).first().address; !ordinary.isEmpty()) {
        options.append({"--index-url", publicAddress(ordinary)});
    }
    if (const QString vendor = network.vendorIndex(stack.framework, stack.index); !QUrl(vendor).host().isEmpty()) {
        options.append({"--extra-index-url", publicAddress(vendor)});
    }
    for (const ProjectIndex& index : stack.projectIndexes) {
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
    return words + (isOwn() ? QStringList{"--editable", target} : QStringList{target});
}

QString AddedInstall::command() const {
    return "  pip install --no-deps " + bashWords(arguments());
}

QList<AddedInstall> addedInstalls(const Blueprint& blueprint) {
    QList<AddedInstall> installs;
    const Stack& stack = blueprint.stack();
    for (const Addition& addition : stack.additions) {
        if (const AddedPackage* added = blueprint.lock.added(addition.name)) {
            installs.append({addition, pipTarget(stack, addition, *added), added->brought});
        } else if ((addition.obstacle.isEmpty() && !blueprint.environment) ||
                   (stack.locked && addition.kind == Addition::Kind::Folder)) {
            installs.append({addition, pipTarget(stack, addition, {}), addition.brings, !addition.brings.isEmpty()});
        }
    }
    return installs;
}

QStringList unportableNotes(const Blueprint& blueprint) {
    const Stack& stack = blueprint.stack();
    QStringList notes;
    if (!stack.systemLibraryFolders.isEmpty()) {
        notes.append(QString("The GPU also needs CUDA %1 and its cuDNN on the system; conda-forge lacks them.")
                         .arg(stack.cuda.text()));
    }
    if (usesLocalPackages(stack)) {
        notes.append("Some packages are files in the folder named after --find-links. Copy that folder too.");
    }
    QStringList leftOut = blueprint.lock.leftOut;
    std::ranges::transform(stack.additions, std::back_inserter(leftOut), &Addition::name);
    for (const AddedInstall& install : addedInstalls(blueprint)) {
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

QStringList ownInstallNotes(const Blueprint& blueprint) {
    QStringList notes;
    for (const AddedInstall& install : addedInstalls(blueprint)) {
        if (install.isOwn()) {
            notes.append(install.command());
        }
    }
    return notes.isEmpty() ? notes : QStringList{"Then, in the project's folder:"} + notes;
}

bool usesLocalPackages(const Stack& stack) {
    return std::ranges::any_of(stack.projectIndexes, &ProjectIndex::isFolder);
}

} // namespace rw
