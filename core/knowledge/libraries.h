#pragma once

#include "core/base/fields.h"
#include "core/base/requirement.h"

#include <QDate>
#include <QHash>
#include <QRegularExpression>

namespace rw {

/// CUDA libraries that a package loads on a GPU, and that the framework's build may not bring.
struct CudaNeed {
    Specifier cuda;
    QString require;
    QString conda; ///< Holds {cuda}.
};
RW_FIELDS(CudaNeed, cuda, require, conda)

/// What is known of one pip package.
struct Library {
    QString name;
    QStringList modules;    ///< What code imports; may be dotted, as "google.protobuf".
    QStringList aliases;    ///< Conda's names and common slips, which mean this package.
    QStringList flavours;   ///< Other real packages with the same modules, such as "opencv-python-headless".
    QStringList system;     ///< Conda specs of the system libraries and programs that it loads.
    QStringList with;       ///< Requirements that it needs and does not declare.
    QString conda;          ///< Its name on conda-forge, if that differs.
    QString git;            ///< Where it lives, if it is not on the index.
    QString oldRelease;     ///< A version that the index does have, for when `git` cannot be reached.
    QString wheelPage;      ///< Wheels built for each framework release; holds {version}, {series} and {variant}.
    QString buildsOn;       ///< The framework that it is compiled against.
    bool compiled = false;  ///< Has native code and publishes wheels, which are worth insisting on.
    bool fromConda = false; ///< Publishes no usable wheel; conda-forge's build saves compiling.
    bool needsCuda = false; ///< Cannot be installed without a CUDA toolkit.
    bool indirect = false;  ///< Used through another package without an import, as "tables" is by pandas.
    /// Frameworks import it and understate the release that they need, so a port does not keep it old.
    bool servesFrameworks = false;
    Version compiledSince; ///< If it is set, earlier releases are plain Python, whatever `buildsOn` says.
    QString cudaFlavour;   ///< How the names of its builds for one CUDA version begin.
    QList<CudaNeed> onGpu;
};

/// A name that only some releases of a package have. The package "python" stands for the standard library.
struct Symbol {
    QString name; ///< The forms are in docs/libraries.md.
    QString package;
    Specifier releases;
};

/// Releases of one package that work only with some releases of another, although they do not say so.
struct Clash {
    Requirement with;
    Requirement needs;
};
RW_FIELDS(Clash, with, needs)

/// A package that brings a part of Python 3 to Python 2.
struct Backport {
    QString name;
    QStringList modules;
    bool impliesPython2 = false; ///< A list that names it was made on Python 2.
    bool keptOnPython3 = false;
};
RW_FIELDS(Backport, name, modules, implies_python2, kept_on_python3)

/// The variable that moves a cache of compiled code into the environment. Empty conditions always hold.
struct CompileCache {
    QString framework;
    QString conda;
    QString package;
    QString variable;
    QString value;     ///< Holds {folder}.
    QString separator; ///< If set, the user's own value is kept after it.
};
RW_FIELDS(CompileCache, framework, conda, package, variable, value, separator)

/// A limit on a package that the wizard brings in itself.
struct ToolLimit {
    QString purpose;
    QDate before;
    Specifier python;
    Requirement requirement;
};
RW_FIELDS(ToolLimit, purpose, before, python, require)

struct DatedRelease {
    Version version;
    QDate date;
};

/// The tables in resources/libraries, shared by the project reader, the resolver and the doctor.
class Libraries {
public:
    /// Loaded on first use.
    static const Libraries& builtIn();

    const QList<Library>& all() const { return m_libraries; }
    const QList<Symbol>& symbols() const { return m_symbols; }
    const QList<Clash>& clashes() const { return m_clashes; }
    const QList<CompileCache>& compileCaches() const { return m_compileCaches; }

    // These give null for what the tables lack.
    const Library* library(const QString& nameOrAlias) const;
    /// What conda-forge calls a package of the pip index.
    QString condaName(const QString& package) const;
    /// The package of a dotted module or attribute name, by its longest known beginning.
    const Library* providerOf(const QString& dottedName) const;
    /// The row of exactly this name.
    const Symbol* symbol(const QString& name) const;

    /// The rows of a dotted name and of each of its beginnings, longest first.
    QList<const Symbol*> symbolsAlong(const QString& dottedName) const;
    /// Whether Python 2.7 (`major` 2) or some Python 3 has this top-level module.
    bool isStandardModule(const QString& module, qint64 major) const;
    /// Whether an entry of a freeze belongs to the operating system or to conda, rather than to the project.
    bool isDebris(const QString& name) const { return m_debris.match(name).hasMatch(); }
    /// Whether it is a backport that must not be installed on Python 3.
    bool isBackport(const QString& name) const {
        return m_backports.contains(name) && !m_backports[name].keptOnPython3;
    }
    bool impliesPython2(const QString& name) const { return m_backports.value(name).impliesPython2; }
    /// The package that gives Python 2.7 this module of Python 3; empty if there is none.
    QString backportOf(const QString& module) const;
    /// The framework that a known package is written for; empty if none.
    QString familyOf(const QString& package) const;
    bool hasFamily(const QString& framework) const {
        return std::ranges::any_of(m_families, [&](const auto& family) { return family.second == framework; });
    }
    /// The limits for "builds" or for a "kernel", with this Python and for code of this date.
    QList<Requirement> limitsFor(const QString& purpose, const Version& python, QDate date = {}) const;

    /// Oldest first; empty if unknown. The package "python" has one entry a series.
    QList<DatedRelease> releases(const QString& package) const { return m_releases.value(package); }
    /// When this version came out, or else the last listed one before it in its series. Invalid if unknown.
    QDate dateOf(const QString& package, const Version& version) const;
    /// Versions that had come out by `date`: "<" the first series after it. Empty if there is no known limit.
    Specifier releasedBy(const QString& package, QDate date) const;

private:
    Libraries();

    QList<Library> m_libraries;
    QList<Symbol> m_symbols;
    QList<Clash> m_clashes;
    QHash<QString, qsizetype> m_byName;
    QHash<QString, qsizetype> m_byModule;
    QHash<QString, qsizetype> m_bySymbol;
    QHash<QString, QList<DatedRelease>> m_releases;
    QSet<QString> m_python2Modules;
    QSet<QString> m_python3Modules;
    QHash<QString, Backport> m_backports;
    QList<std::pair<QRegularExpression, QString>> m_families;
    QList<ToolLimit> m_limits;
    QList<CompileCache> m_compileCaches;
    QRegularExpression m_debris;
};

} // namespace rw
