#pragma once

#include "core/knowledge/libraries.h"
#include "core/project/scan/python_dialect.h"

namespace rw {

struct Import {
    QString module; ///< Dotted. "from a import b" gives "a.b".
    int line = 0;
    bool optional = false; ///< Under "try" or a test of the version.
    bool isLazy = false;   ///< Inside a function or a branch.
};

struct SymbolUse {
    const Symbol* symbol = nullptr;
    int line = 0;
    bool isLazy = false; ///< Imported inside a function or a branch, which may never run.
};

/// A name that only some releases have, or that a porting rule watches for.
struct WatchedName {
    QString name;
    int line = 0;
    bool isInBranch = false;
};

/// "assert timm.__version__ == '0.4.5'"
struct VersionCheck {
    QString module; ///< "sys" for Python itself.
    Specifier versions;
    int line = 0;
};

struct SourceFacts {
    QList<Import> imports; ///< Also uses such as "pandas.read_hdf", which need a package without importing it.
    QList<SymbolUse> symbols;
    QList<WatchedName> names;
    QList<DialectMark> dialect;
    QList<VersionCheck> versionChecks;
    QStringList extensions;        ///< Native modules that it builds.
    int cudaBuildLine = 0;         ///< Where it compiles CUDA code, if it does.
    QList<Import> relativeImports; ///< With their leading dots.
    int mainLine = 0;              ///< Of `if __name__ == "__main__"`.
    bool trains = false;
    bool worksOnImport = false;
    bool isBroken = false;
};

/// What one file's UTF-8 source says about its dependencies.
SourceFacts scanPython(std::string_view source);

} // namespace rw
