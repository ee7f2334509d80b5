#include "core/project/scan/code_use.h"

#include "core/project/scan/local_modules.h"
#include "core/project/scan/notebook.h"
#include "core/project/scan/project_text.h"
#include "core/project/scan/python_source.h"

#include <QFileInfo>
#include <QtConcurrentMap>

namespace rw {
namespace {

struct ScannedFile {
    SourceFacts facts;
    Declarations declarations;
    QDate modified;
};

ScannedFile scanFile(const QString& folder, const ProjectFile& file) {
    ScannedFile scanned;
    try {
        QByteArray source;
        if (file.kind == FileKind::Notebook) {
            Notebook notebook =
                readNotebook(file.path, readProjectText(folder, file.path, Limits().notebookBytes).toUtf8());
            source = std::move(notebook.python);
            scanned.declarations = std::move(notebook.declarations);
        } else {
            source = readProjectText(folder, file.path).toUtf8();
        }
        scanned.facts = scanPython({source.constData(), static_cast<size_t>(source.size())});
        scanned.modified = QFileInfo(folder + '/' + file.path).lastModified(QTimeZone::UTC).date();
        if (scanned.facts.isBroken && file.kind == FileKind::Python) {
            scanned.declarations.warnings.append(
                Message::tr("%1 has an unclosed string or bracket, so it may have been misread.").arg(file.path));
        }
    } catch (const Failure& failure) {
        scanned.declarations.warnings.append(failure.message);
    }
    return scanned;
}

/// Adds files up one at a time, so that memory does not grow with their size.
class Tally {
public:
    explicit Tally(const QList<ProjectFile>& files) : m_local(files) {}

    void add(const ProjectFile& file, const ScannedFile& scanned) {
        const SourceFacts& facts = scanned.facts;
        const bool isSetup = file.isSetupPy();
        const bool isAside = isSetAside(file.path);
        ++m_use.files;
        m_use.declarations += scanned.declarations;
        m_use.newestFile = std::max(m_use.newestFile, scanned.modified);
        for (const QString& extension : facts.extensions) {
            m_extensions.insert(extension.section('.', 0, 0));
        }
        if (facts.cudaBuildLine > 0) {
            m_use.cudaBuilds.append({file.path, facts.cudaBuildLine});
        }
        if (isSetup && !facts.extensions.isEmpty()) {
            m_use.extensionFolders.append(folderOf(file.path));
        }
        if (file.path.startsWith("docs/") || file.path.startsWith("doc/")) {
            return;
        }
        // When the main framework is chosen, one ordinary file counts as four notebooks or set-aside files.
        const QSet<QString> packages = addImports(file, facts, isAside || file.kind == FileKind::Notebook ? 1 : 4);
        addRole(file.path, facts, packages);
        if (!isAside && !isSetup) {
            addVersionSigns(file.path, facts);
            if (file.kind == FileKind::Python && !facts.worksOnImport && !packages.isEmpty()) {
                m_importable.append(file.path);
            }
        }
    }

    CodeUse result(const QString& folder) {
        constexpr qsizetype mostModules = 25;
        constexpr qsizetype mostNames = 2000;
        for (const QString& extension : std::as_const(m_extensions)) {
            if (m_use.packages.value(extension).library == nullptr) {
                m_use.packages.remove(extension);
            }
        }
        // Only files that others import are checked. The rest are scripts, which may start training when imported.
        const auto importers = [&](const QString& path) { return m_importers.value(path.chopped(3)); };
        m_importable.removeIf([&](const QString& path) { return importers(path) == 0; });
        std::ranges::stable_sort(m_importable, std::greater(), importers);
        m_use.own = {folder, m_importable.mid(0, mostModules), m_searchPath.mid(0, mostModules),
                     m_local.names().mid(0, mostNames)};
        return m_use;
    }

private:
    QSet<QString> addImports(const ProjectFile& file, const SourceFacts& facts, qint64 weight) {
        const Libraries& libraries = Libraries::builtIn();
        QSet<QString> packages;
        m_shadowed.clear();
        for (const Import& import : facts.imports) {
            const QString top = import.module.left(import.module.indexOf('.'));
            const Library* library = libraries.providerOf(import.module);
            const bool isStandard = libraries.isStandardModule(top, 2) && libraries.isStandardModule(top, 3);
            if (isStandard || top.startsWith("__")) {
                continue;
            }
            if (const auto home = m_local.find(top, file.path, library != nullptr)) {
                addLocalImport(*home, import);
                continue;
            }
            const QString name = library == nullptr ? top : library->name;
            PackageUse& use = m_use.packages[name];
            use.library = library;
            use.module = library == nullptr ? top : library->modules.value(0);
            use.required = use.required || !import.optional;
            if (!import.optional && !import.isLazy) {
                m_certain.insert(name);
            }
            if (!packages.contains(name)) {
                packages.insert(name);
                use.weight += weight;
                use.add({file.path, import.line, "import " + import.module});
            }
        }
        return packages;
    }

    void addRole(const QString& path, const SourceFacts& facts, const QSet<QString>& packages) {
        for (const Import& import : facts.relativeImports) {
            const QString& name = import.module;
            QString module = path;
            qsizetype dots = 0;
            for (; name[dots] == '.'; ++dots) {
                module = folderOf(module);
            }
            for (const QString& part : name.mid(dots).split('.')) {
                module += (module.isEmpty() ? "" : "/") + part;
                m_imported.insert(module);
                if (!import.isLazy) {
                    m_certain.insert(module);
                }
            }
        }
        QList<WatchedName> names = facts.names;
        names.removeIf(
            [&](const WatchedName& each) { return m_shadowed.contains(each.name.left(each.name.indexOf('.'))); });
        m_use.graph.files[path] = {std::exchange(m_imported, {}).values(),
                                   packages.values(),
                                   facts.mainLine,
                                   facts.worksOnImport,
                                   facts.trains,
                                   names,
                                   std::exchange(m_certain, {}).values()};
    }

    void addLocalImport(const QString& home, const Import& import) {
        QString module = import.module;
        m_shadowed.insert(module.section('.', 0, 0));
        if (!m_searchPath.contains(home) && m_searchPath.size() < 100) {
            m_searchPath.append(home);
        }
        for (QString path = (home.isEmpty() ? "" : home + '/') + module.replace('.', '/'); path.size() > home.size();
             path = folderOf(path)) {
            ++m_importers[path];
            m_imported.insert(path);
            if (!import.optional && !import.isLazy) {
                m_certain.insert(path);
            }
        }
    }

    void addVersionSigns(const QString& path, const SourceFacts& facts) {
        for (const SymbolUse& use : facts.symbols) {
            if (!m_shadowed.contains(use.symbol->name.section('.', 0, 0))) {
                Sightings& seen = m_use.symbols[use.symbol->name];
                seen.add({path, use.line, use.symbol->name});
                seen.lazyFiles += use.isLazy ? 1 : 0;
            }
        }
        for (const DialectMark& mark : facts.dialect) {
            m_use.dialects[mark.pythons].add({path, mark.line, mark.text});
        }
        for (const VersionCheck& check : facts.versionChecks) {
            const Library* library = Libraries::builtIn().providerOf(check.module);
            const QString name = check.module == "sys" ? "python"
                                 : library == nullptr  ? normalisedName(check.module)
                                                       : library->name;
            m_use.declarations.claims.append({{name, check.versions},
                                              Trust::Code,
                                              {path, check.line, "assert " + check.module + check.versions.text()},
                                              false});
        }
    }

    LocalModules m_local;
    CodeUse m_use;
    QSet<QString> m_extensions;
    QSet<QString> m_shadowed; ///< The local modules that the current file imports.
    QSet<QString> m_imported; ///< The same as paths, with each of their parts.
    QSet<QString> m_certain;  ///< For FileRole::certain.
    QHash<QString, qint64> m_importers;
    QStringList m_importable;
    QStringList m_searchPath{QString()};
};

} // namespace

void Sightings::add(const Citation& place) {
    ++files;
    if (places.size() < 3) {
        places.append(place);
    }
}

CodeUse readCode(const QString& folder, const QList<ProjectFile>& files, Operation* operation) {
    constexpr qsizetype batchSize = 512;
    Tally tally(files);
    QList<ProjectFile> code = files;
    code.removeIf(
        [](const ProjectFile& file) { return file.kind != FileKind::Python && file.kind != FileKind::Notebook; });
    for (qsizetype start = 0; start < code.size(); start += batchSize) {
        operation->throwIfCancelled();
        if (start > 0 && start % (8 * batchSize) == 0) {
            operation->say(Message::tr("Reading: %1 of %2 files").arg(start).arg(code.size()).text());
        }
        const QList<ProjectFile> batch = code.mid(start, batchSize);
        const auto scanned = QtConcurrent::blockingMapped<QList<ScannedFile>>(
            batch, [&](const ProjectFile& file) { return scanFile(folder, file); });
        for (qsizetype at = 0; at < batch.size(); ++at) {
            tally.add(batch[at], scanned[at]);
        }
    }
    return tally.result(folder);
}

} // namespace rw
