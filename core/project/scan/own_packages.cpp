#include "core/project/scan/own_packages.h"

#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/knowledge/libraries.h"
#include "core/project/scan/file_tree.h"

#include <QDir>
#include <QUrl>

namespace rw {
namespace {

bool isInstallable(const QString& folder) {
    return QFileInfo(folder + "/setup.py").isFile() || QFileInfo(folder + "/pyproject.toml").isFile();
}

/// The name under which pip would install the folder; else the folder's own.
QString packageNameIn(const QString& folder) {
    static const QRegularExpression name(R"((?:^|[(,])\s*name *= *["']?([A-Za-z][\w.-]*)(?:["']|$))",
                                         QRegularExpression::MultilineOption);
    for (const char* file : {"/pyproject.toml", "/setup.cfg", "/setup.py"}) {
        const auto match =
            name.match(QFileInfo(folder + file).isFile() ? decodeText(readIfPresent(folder + file)) : QString());
        if (match.hasMatch()) {
            return indexName(match.captured(1));
        }
    }
    return indexName(QDir::cleanPath(folder).section('/', -1));
}

void locateFile(const QString& folder, Claim& claim) {
    static const QRegularExpression isFile(R"(\.(whl|tar\.gz|zip)\z)");
    static const QRegularExpression forAnotherSystem(R"(-(win|macosx)[\w.]*\.whl\z)");
    const QString path = pathInProject(folder, claim.where.file, claim.ownCopy);
    if (!claim.ownCopy.contains(isFile)) {
        claim.ownCopyIsMissing = path.isEmpty() || !isInstallable(folder + '/' + path);
    } else if (!path.isEmpty() && !path.contains(forAnotherSystem)) {
        claim.address = QUrl::fromLocalFile(folder + '/' + path).toString(QUrl::FullyEncoded);
        claim.ownCopy.clear();
    } else if (Libraries::builtIn().library(claim.name()) != nullptr) {
        claim.ownCopy.clear(); // The authors had downloaded a well-known package by hand.
    }
}

/// Whether a README's clone is of the project itself, as its first step usually is.
bool isOwnClone(const QString& folder, const GitAddress& clone) {
    const QString name = indexName(GitAddress{clone.url}.name());
    return isInstallable(folder + '/' + clone.subdirectory) &&
           (Libraries::builtIn().library(name) == nullptr || packageNameIn(folder) == name);
}

} // namespace

QString pathInProject(const QString& folder, const QString& file, const QString& written) {
    const QString absolute = QUrl(written).toLocalFile();
    for (const QString& reading :
         absolute.isEmpty() ? QStringList{folder + '/' + folderOf(file) + '/' + written, folder + '/' + written}
                            : QStringList{absolute}) {
        const QFileInfo target(reading);
        const QString path = QDir(QFileInfo(folder).canonicalFilePath()).relativeFilePath(target.canonicalFilePath());
        if ((target.isFile() || target.isDir()) && path != ".." && !path.startsWith("../")) {
            return path;
        }
    }
    return {};
}

Message outsideWarning(const QString& file, const QString& written) {
    return Message::tr("%1 refers to %2, which is not in the project.").arg(file).arg(maskSecrets(written).left(120));
}

void locateOwnPackages(const QString& folder, Declarations& declared) {
    for (Claim& claim : declared.claims) {
        if (!claim.ownCopy.isEmpty()) {
            locateFile(folder, claim);
        }
    }
    for (LocalInstall local : std::exchange(declared.localInstalls, {})) {
        const auto clone = GitAddress::parse(local.cloned);
        if (clone) {
            local.folders = {local.folders.first(),
                             isOwnClone(folder, *clone) ? "./" + clone->subdirectory : local.folders.first()};
        }
        QStringList paths;
        for (const QString& written : std::as_const(local.folders)) {
            paths.append(pathInProject(folder, local.where.file, written));
        }
        const auto present = std::ranges::find_if(
            paths, [&](const QString& path) { return !path.isEmpty() && isInstallable(folder + '/' + path); });
        Claim claim{.trust = Trust::Script, .where = local.where, .installs = false};
        if (present != paths.end()) {
            declared.localInstalls.append({local.where, {*present}});
            claim.requirement.name = packageNameIn(folder + '/' + *present);
            claim.ownCopy = *present;
            claim.ownCopyIsMissing = false;
        } else if (clone) {
            claim.requirement.name = indexName(clone->name());
            claim.address = local.cloned;
        } else if (local.folders.last().startsWith("file:") && paths.last().isEmpty()) {
            declared.warnings.append(outsideWarning(local.where.file, QUrl(local.folders.last()).toLocalFile()));
        } else if (paths.last() != ".") { // A download as a ZIP leaves the folders of submodules empty.
            claim.requirement.name = indexName(QDir::cleanPath(local.folders.last()).section('/', -1));
            claim.ownCopy = local.folders.last();
        }
        if (Requirement::parse(claim.name())) {
            declared.claims.append(claim);
        }
    }
}

} // namespace rw
