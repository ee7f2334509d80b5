#pragma once

#include "core/project/addition.h"
#include "core/project/patch.h"
#include "core/project/trial.h"

#include <QDate>

namespace rw {

enum class Device { Gpu, Cpu };

template <>
inline constexpr std::array enumNames<Device>{"gpu", "cpu"};

/// Everything that resolving, installing, verifying and exporting need to know of an option.
struct Stack {
    Device device = Device::Cpu;
    Version python;
    QString framework; ///< Empty if there is none.
    QString module;
    Version version;
    Version cuda;
    Version cudnn;

    QStringList conda;
    QStringList requirements; ///< The framework's own package comes first.
    QStringList constraints;
    QStringList excludes; ///< Other names of the framework, which would install a second copy over it.
    QString index;        ///< A vendor's index, used beside the ordinary one.

    QStringList libraries; ///< CUDA libraries that must load.
    QMap<QString, QString> variables;
    // These two hold for this machine alone, and stay out of exports.
    QStringList systemLibraryFolders;
    QMap<QString, QString> localVariables;

    QList<Patch> patches;
    QStringList imports;
    QList<Trial> trials;
    QString converter; ///< A program in the environment that ports the user's code to this release.
    qint64 downloadMb = 0;
    bool compilesOnFirstUse = false; ///< The driver must build the GPU code from PTX.

    // From here on for projects only.
    bool flexible = false;   ///< What cannot be had may be loosened, and wheels are preferred.
    QDate asOf;              ///< No later release is taken unless it must be. Invalid for today.
    QStringList loosenable;  ///< Names among `requirements`, least trusted first.
    QStringList preferences; ///< Constraints that give way before any pin.
    QStringList held;        ///< Constraints from repairs, which never give way.
    QStringList condaExtras; ///< Conda packages that the install can do without.
    QList<ProjectIndex> projectIndexes;
    QList<Addition> additions;
    QMap<QString, QString> packageModules; ///< What the code imports from each package.
    OwnCode code;

    bool locked = false; ///< Its packages came in a lock, so nothing is resolved.
    QString pack;        ///< The archive that holds them, until they are installed.

    QMap<QString, QString> allVariables() const;
    /// uv cannot install into anything older than Python 3.6.
    bool usesUv() const { return python >= Version("3.6"); }
};

/// conda-forge's C and C++ compilers under their plain names, in this major version or the nearest older one.
QStringList compilerPackages(int gccVersion);
/// "gxx" for "gxx<13".
QString condaSpecName(const QString& spec);

Json toJson(const Stack& stack);
Stack readStack(const Field& field);

} // namespace rw
