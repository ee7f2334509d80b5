#include "core/project/scan/local_modules.h"

namespace rw {

LocalModules::LocalModules(const QList<ProjectFile>& files) {
    const auto add = [this](const QString& path, bool isFolder) {
        if (!m_paths.contains(path)) {
            m_paths.insert(path);
            m_places[path.section('/', -1)].append({folderOf(path), isFolder});
        }
    };
    for (const ProjectFile& file : files) {
        if (file.kind != FileKind::Python && file.kind != FileKind::Native) {
            continue;
        }
        const QString stem = file.path.left(file.path.indexOf('.', file.path.lastIndexOf('/') + 1));
        add(file.path.endsWith(".proto") ? stem + "_pb2" : stem, false);
        if (file.path.endsWith("/__init__.py")) {
            m_packages.insert(folderOf(file.path));
        }
        for (QString folder = folderOf(file.path); !folder.isEmpty(); folder = folderOf(folder)) {
            add(folder, true);
        }
    }
}

std::optional<QString> LocalModules::find(const QString& module, const QString& importer, bool isWellKnown) const {
    const auto places = m_places.constFind(module);
    if (places == m_places.constEnd()) {
        return std::nullopt;
    }
    const auto pathIn = [&](const QString& folder) { return folder.isEmpty() ? module : folder + '/' + module; };
    for (QString folder = importer; !folder.isEmpty();) {
        folder = folderOf(folder);
        const QString path = pathIn(folder);
        // "mylib/torch.py" and a folder of examples called "keras" do not hide the real packages.
        const bool isReachable = !m_packages.contains(folder) && path + ".py" != importer;
        const bool hidesPackage = isReachable && (m_packages.contains(path) || !importer.startsWith(path + '/'));
        if (m_paths.contains(path) && (isWellKnown ? hidesPackage : isReachable)) {
            return folder;
        }
    }
    // Python 2 also looks beside the importer, even inside a package.
    if (!isWellKnown && m_paths.contains(pathIn(folderOf(importer)))) {
        return folderOf(importer);
    }
    for (const Place& place : *places) {
        const bool isBundledCopy = m_packages.contains(pathIn(place.folder)) && !m_packages.contains(place.folder);
        if (!isWellKnown || isBundledCopy) {
            return place.folder;
        }
    }
    return std::nullopt;
}

QStringList LocalModules::names() const {
    QStringList names = m_places.keys();
    names.sort();
    return names;
}

} // namespace rw
