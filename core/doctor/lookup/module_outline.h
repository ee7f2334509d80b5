#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace rw::lookup {

struct Signature {
    QStringList names;
    QStringList required; ///< Those without a default.
    bool takesAnyKeyword = false;
};

/// What a name in a module stands for.
struct Definition {
    /// The dotted name that it is another name for. It begins with a dot if that is a name of the same module.
    QString alias;
    std::optional<Signature> signature; ///< For a function.
    bool isClass = false;
    QStringList bases; ///< As they are written.
    /// Methods, properties, and what the class or its methods assign. Only the methods have a signature.
    QHash<QString, std::optional<Signature>> members;
};

/// The names that a Python file defines or imports at its top level, in any branch.
struct ModuleOutline {
    QHash<QString, Definition> names;
    QStringList starImports;

    /// Adds those of `source`, which is a module of `package`, or that package's own __init__.
    void read(const QByteArray& source, const QString& package);
};

} // namespace rw::lookup
