#include "core/system/machine/system_cuda.h"

#include <QFileInfo>

namespace rw {

Version libraryVersion(const System& system, const QString& folder, const QString& library) {
    Version newest;
    for (const QString& path : system.list(folder, library + ".so.*")) {
        const Version version(path.section(".so.", -1));
        if (version > newest || (version == newest && version.partCount() > newest.partCount())) {
            newest = version;
        }
    }
    return newest;
}

QList<SystemCuda> findSystemCudas(const System& system) {
    const QString distribution = "/usr/lib/x86_64-linux-gnu";
    QStringList homes =
        system.list("/usr/local", "cuda-*") + system.list("/opt", "cuda*") + QStringList{"/usr/local/cuda"};
    for (const char* variable : {"CUDA_HOME", "CUDA_PATH"}) {
        homes += system.environment.value(variable).split(':', Qt::SkipEmptyParts);
    }
    QStringList folders;
    for (const QString& home : std::as_const(homes)) {
        folders.append(home + "/lib64");
    }
    folders += system.environment.value("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts);
    folders.append(distribution);

    QList<SystemCuda> found;
    QStringList seen;
    for (const QString& folder : std::as_const(folders)) {
        const QString real = QFileInfo(system.root + folder).canonicalFilePath();
        const Version runtime = libraryVersion(system, folder, "libcudart");
        if (runtime.isNull() || seen.contains(real)) {
            continue;
        }
        seen.append(real);
        const Version ownCudnn = libraryVersion(system, folder, "libcudnn");
        found.append({Version(runtime.series()), folder,
                      ownCudnn.isNull() ? libraryVersion(system, distribution, "libcudnn") : ownCudnn});
    }
    return found;
}

} // namespace rw
