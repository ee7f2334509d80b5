#pragma once

#include "core/model/addition.h"
#include "core/model/command_check.h"
#include "core/model/machine.h"
#include "core/model/patch.h"
#include "core/model/source_edit.h"

namespace rw {

/// The framework's build. All of it is empty for code that uses none.
struct FrameworkSpec {
    QString name;
    QString module;
    Version version;
    Version cuda;
    Version cudnn;
    QString index;         ///< A vendor's index, used beside the ordinary one.
    QStringList libraries; ///< CUDA libraries that must load.
    QString converter;     ///< A program in the environment that ports the user's code to this release.
};

/// What the resolver is asked for.
struct PackageSpec {
    Version python;
    QStringList conda;
    QList<Requirement> requirements;
    QList<Requirement> constraints;
    QList<Requirement> held; ///< Constraints from repairs, which never give way.
    QStringList excludes;    ///< Other names of the framework, which would install a second copy over it.
    qint64 downloadMb = 0;
    bool locked = false; ///< The exact versions came in a lock, so nothing is resolved.

    // From here on for projects only.
    bool flexible = false;          ///< What cannot be had may be loosened, and wheels are preferred.
    QDate asOf;                     ///< No later release is taken unless it must be. Invalid for today.
    QStringList loosenable;         ///< Names among `requirements`, least trusted first.
    QList<Requirement> preferences; ///< Constraints that give way before any pin.
    QStringList condaExtras;        ///< Conda packages that the install can do without.
    QList<ProjectIndex> projectIndexes;
    QList<Addition> additions;
    /// Where a port has moved `asOf`, the libraries beside the framework stay at this earlier date if they can.
    QDate neighboursAsOf;
};

/// How programs run in the environment.
struct RuntimeSpec {
    Device device = Device::Cpu;
    QMap<QString, QString> variables;
    bool compilesOnFirstUse = false; ///< The driver must build the GPU code from PTX.
};

/// What verification tries, beyond the framework.
struct CheckSpec {
    QStringList imports;
    QList<CommandCheck> commands;
    QMap<QString, QString> packageModules; ///< What the code imports from each package.
    QStringList essential;                 ///< Those of them that the main script cannot start without.
};

/// What holds for one machine alone. No lock or export carries it.
struct LocalSpec {
    QStringList libraryFolders;
    QMap<QString, QString> variables;
    OwnCode code;
    QString pack; ///< The archive that holds the packages, until they are installed.
};

/// An option spelled out for resolving, installing, verifying and exporting. Stored files call it "stack".
struct Spec {
    FrameworkSpec framework;
    PackageSpec packages;
    RuntimeSpec runtime;
    CheckSpec checks;
    QList<Patch> patches;
    LocalSpec local;
    QList<SourceEdit> projectEdits; ///< What repairs changed in the project, where a lock or an export came from.
    QStringList portRules;          ///< The ids of those that the plan chose.

    /// Without its local part.
    Spec portable() const;
    /// The pin of the framework's own package; empty if there is none.
    Requirement frameworkPackage() const;
    /// Whether conda installs the framework in place of pip.
    bool takesFrameworkFromConda() const;
    /// Whether it comes from a vendor's index, under the same version as another build on the usual one.
    bool hasUnlabelledVendorBuild() const;
    /// The patches, without those to any file that a student has edited.
    QList<Patch> withoutKeptEdits() const;
    bool hasSameRelease(const Spec& other) const;
    QMap<QString, QString> allVariables() const;
    /// uv cannot install into anything older than Python 3.6.
    bool usesUv() const { return packages.python >= Version("3.6"); }
    /// What the environment and its cached downloads will take.
    Message sizeEstimate() const;
};

qint64 diskBytesFor(qint64 downloadMb);
/// conda-forge's C and C++ compilers under their plain names, in this major version or the nearest older one.
QStringList compilerPackages(int gccVersion);
/// "gxx" for "gxx<13".
QString condaSpecName(const QString& condaSpec);

Json toJson(const Spec& spec);
template <>
Spec fromJson<Spec>(const Field& field);

/// The spec as others may see it: no address in it holds a password or a token.
Spec withSecretsStripped(const Spec& spec);
/// The addresses that held one, as they are without it.
QStringList addressesNeedingLogin(const Spec& spec);

} // namespace rw
