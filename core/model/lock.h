#pragma once

#include "core/base/fields.h"

namespace rw {

struct CondaPackage {
    QString name;
    QString version;
    QString build;
    QString sha256;
    Version glibc; ///< The oldest that it runs on; null if it does not say.

    /// Its archive's name without the suffix.
    QString stem() const { return name + '-' + version + '-' + build; }
};

struct PipPackage {
    QString name;
    Version version;
    QStringList sha256; ///< Of each file that may serve.

    QString pin() const { return name + "==" + version.text(); }
    QString hashedPin() const { return (QStringList{pin()} + sha256).join(" --hash=sha256:"); }
};

/// An addition that was installed.
struct AddedPackage {
    QString name;
    QString commit;
    Version version;
    QStringList brought; ///< Pins of what came with it from the index.
    QString sha256;      ///< Of the file, if it came from an address.
};

/// Exact versions and hashes. It holds no address, so it is good for any mirror.
struct Lock {
    QList<CondaPackage> conda;
    QList<PipPackage> pip;
    QStringList condaExtras; ///< Those that were asked for and had, beyond the spec's own conda packages.
    QList<AddedPackage> additions;
    QStringList leftOut;
    QList<Message> notes; ///< What had to be loosened or left out.

    /// The oldest that all conda packages run on.
    Version glibc() const;
    /// Null if that addition is not installed.
    const AddedPackage* added(const QString& name) const;
    /// From 24.1 on, pip refuses old packages whose metadata uv accepts, unless it uses its legacy resolver.
    bool hasStrictPip() const;

    /// Null if the package is not in the lock.
    Version pipVersion(const QString& name) const;
    /// Whether the package is in the lock, in a version that `requirement` admits.
    bool has(const Requirement& requirement) const;
    /// The versions of the pip packages, of the additions and of what those brought.
    QMap<QString, Version> pythonPackages() const;
    /// Takes one of those out.
    void forget(const QString& name);
};

Json toJson(const Lock& lock);
template <>
Lock fromJson<Lock>(const Field& file);
CondaPackage readCondaPackage(const Field& field);

} // namespace rw
