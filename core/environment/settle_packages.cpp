#include "core/environment/settle_packages.h"

#include "core/base/files.h"
#include "core/environment/package_files.h"

#include <QDir>

namespace rw {
namespace {

bool hasAllItsFiles(const QFileInfo& metadata) {
    // uv and pip write INSTALLER after the package's own files.
    const QByteArray installer = readIfPresent(metadata.filePath() + "/INSTALLER").trimmed();
    if (metadata.suffix() != "dist-info" || installer == "conda") {
        return true;
    }
    const QList<ListedFile> files = filesOfPipPackage(metadata);
    return !installer.isEmpty() && !files.isEmpty() && firstLostFile(files).isEmpty();
}

} // namespace

bool settleCondaPackages(const Environment& environment, const Lock& lock) {
    // Without bin/python, commands would quietly run the system's Python, so that package counts as missing. pip's
    // record is removed too, or micromamba would first try to run pip.
    const bool lacksPython = !QFileInfo::exists(environment.prefix() + "/bin/python");
    bool complete = true;
    for (const CondaPackage& package : lock.conda) {
        const QString path = environment.prefix() + "/conda-meta/" + package.stem() + ".json";
        const bool isLost = lacksPython && (package.name == "python" || package.name == "pip");
        if (isLost || !Json::accept(readIfPresent(path).toStdString()) ||
            !firstLostCondaFile(QFileInfo(path)).isEmpty()) {
            QFile::remove(path);
            complete = false;
        }
    }
    return complete;
}

bool settlePipPackages(const QString& sitePackages, const Lock& lock) {
    QSet<QString> sound;
    for (const QFileInfo& metadata : pipMetadataIn(sitePackages)) {
        const QStringList parts = metadata.completeBaseName().split('-');
        const QString name = normalisedName(parts.first());
        const Version locked = lock.pipVersion(name);
        // Neither pip nor uv will replace what conda put there without a list of its files.
        if (!locked.isNull() && locked != Version(parts.value(1)) && metadata.isFile()) {
            QFile::remove(metadata.filePath());
        }
        if (locked.isNull() || locked.withoutLocal() != Version(parts.value(1)).withoutLocal()) {
            continue;
        }
        if (hasAllItsFiles(metadata)) {
            sound.insert(name);
        } else {
            QDir(metadata.filePath()).removeRecursively();
        }
    }
    return sound.size() == lock.pip.size();
}

} // namespace rw
