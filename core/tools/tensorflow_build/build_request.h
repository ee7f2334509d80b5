#pragma once

#include "core/model/machine.h"
#include "core/model/tensorflow_build.h"
#include "core/system/machine/system.h"
#include "core/system/process/runner.h"

namespace rw {

struct Program {
    QString path;
    Version version; ///< Null if there is no such program.
};

struct CudaInstall {
    Version version;
    QString home;
    QString libraryFolder;
    bool hasNvcc = true;
    Version cudnn; ///< Null unless both its library and its header are there.
    QString cudnnLibraryFolder;
};

/// What a machine has for building, beyond its profile.
struct LocalTools {
    Program bazel; ///< Only the user's own.
    Program gcc;
    QList<CudaInstall> cudas;
    QStringList programs;  ///< Those of the build's small helpers that are on PATH.
    qint64 processors = 0; ///< Zero if unknown.

    /// For a machine that cannot be looked at: takes its toolkits to be complete and its GCC to be in /usr/bin.
    static LocalTools fromProfile(const Machine& machine);
};

/// Looks at the programs and folders that the request names and, unless `isAnotherMachine`, at the system's.
/// Throws bad input for one that is not what it should be.
QCoro::Task<LocalTools> findLocalTools(BuildRequest request, Machine machine, bool isAnotherMachine, System system,
                                       QStringList programs, Operation* operation);

} // namespace rw
