#include "core/project/scan/import_graph.h"

#include "core/project/scan/file_tree.h"

namespace rw {

QSet<QString> ImportGraph::reachedFrom(const QString& file, bool wholePackages) const {
    QSet<QString> reached;
    QSet<QString> followed;
    for (QStringList waiting{file}; !waiting.isEmpty();) {
        const auto found = files.constFind(waiting.takeLast());
        if (found == files.constEnd() || reached.contains(found.key())) {
            continue;
        }
        reached.insert(found.key());
        for (const QString& module : found->modules) {
            if (followed.contains(module)) {
                continue;
            }
            followed.insert(module);
            waiting << module + ".py" << module + "/__init__.py";
            for (auto part = files.lowerBound(module + '/');
                 wholePackages && part != files.end() && part.key().startsWith(module + '/'); ++part) {
                waiting.append(part.key());
            }
        }
    }
    return reached;
}

bool ImportGraph::trains(const QString& file) const {
    return std::ranges::any_of(reachedFrom(file, false), [&](const QString& each) { return files.value(each).trains; });
}

QSet<QString> ImportGraph::essentialTo(const QString& file) const {
    QSet<QString> packages;
    QSet<QString> seen{file};
    for (QStringList left{file}; !left.isEmpty();) {
        const FileRole role = files.value(left.takeLast());
        for (const QString& name : role.certain) {
            if (role.packages.contains(name)) {
                packages.insert(name);
                continue;
            }
            for (const QString& path : {name + ".py", name + "/__init__.py"}) {
                if (files.contains(path) && !seen.contains(path)) {
                    seen.insert(path);
                    left.append(path);
                }
            }
        }
    }
    return packages;
}

} // namespace rw
