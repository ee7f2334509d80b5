#include "core/tools/tensorflow_build/build_request.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/system/machine/system_cuda.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThread>

namespace rw {
namespace {

const QString distributionLibraries = "/usr/lib/x86_64-linux-gnu";

QString homeOf(QString libraryFolder) {
    static const QRegularExpression below(R"((/targets/[^/]+)?/lib(64|/[\w-]+-linux-gnu)?/?\z)");
    return libraryFolder.remove(below);
}

/// The folder at or below `home` that holds the library, and the version in its fullest name.
std::pair<QString, Version> findLibrary(const System& system, const QString& home, const QString& library) {
    for (const char* below : {"/lib64", "/lib", "/lib/x86_64-linux-gnu", ""}) {
        if (const Version newest = libraryVersion(system, home + below, library); !newest.isNull()) {
            return {home + below, newest};
        }
    }
    return {};
}

/// Whether `home` has a cuDNN to compile against, which then becomes the toolkit's.
bool takeCudnn(const System& system, const QString& home, CudaInstall& cuda) {
    const auto [folder, version] = findLibrary(system, home, "libcudnn");
    if (version.isNull() || system.list(homeOf(folder) + "/include", "cudnn*.h").isEmpty()) {
        return false;
    }
    cuda.cudnn = version;
    cuda.cudnnLibraryFolder = folder;
    return true;
}

CudaInstall inspectCuda(const System& system, const Version& version, const QString& libraryFolder) {
    CudaInstall cuda{Version(version.series()), homeOf(libraryFolder), libraryFolder};
    cuda.hasNvcc = !system.list(cuda.home + "/bin", "nvcc").isEmpty();
    if (!takeCudnn(system, cuda.home, cuda)) {
        takeCudnn(system, distributionLibraries, cuda);
    }
    return cuda;
}

QCoro::Task<Version> askVersion(QStringList words, QString pattern, QString folder, Operation* operation) {
    const Command command{.words = words, .folder = folder, .timeLimit = std::chrono::minutes(2)};
    const ProcessResult result = co_await runCommand(command, operation);
    const QString output = result.logText();
    const QRegularExpression line(pattern, QRegularExpression::MultilineOption);
    co_return result.succeeded() ? Version(line.match(output).captured(1)) : Version();
}

QCoro::Task<Program> inspectBazel(QString path, Operation* operation) {
    const QTemporaryDir scratch;
    const QString pattern = R"(^(?:bazel|Build label:) (\d+\.\d+\.\d+))";
    Version version = co_await askVersion({path, "--version"}, pattern, scratch.path(), operation);
    if (version.isNull()) { // Old versions must unpack themselves to answer.
        const QStringList words{path, "--batch", "--output_user_root=" + scratch.filePath("bazel"), "version"};
        version = co_await askVersion(words, pattern, scratch.path(), operation);
    }
    if (version.isNull()) {
        throw badInput(
            Message::tr(
                "%1 did not answer as Bazel does. Give the path of the program itself; the oldest versions also need Java 8.")
                .arg(path));
    }
    co_return Program{path, version};
}

QCoro::Task<Program> inspectGcc(QString path, Operation* operation) {
    const Version version = co_await askVersion({path, "-v"}, R"(^gcc \S+ (\d+\.\d+(?:\.\d+)?))", {}, operation);
    if (version.isNull()) {
        throw badInput(Message::tr("%1 did not answer as GCC does. Give the path of the program itself.").arg(path));
    }
    co_return Program{path, version};
}

} // namespace

LocalTools LocalTools::fromProfile(const Machine& machine) {
    LocalTools tools{.gcc = {"/usr/bin/gcc", machine.gcc}};
    for (const SystemCuda& cuda : machine.systemCudas) {
        tools.cudas.append(
            {cuda.version, homeOf(cuda.libraryFolder), cuda.libraryFolder, true, cuda.cudnn, cuda.libraryFolder});
    }
    return tools;
}

QCoro::Task<LocalTools> findLocalTools(BuildRequest request, Machine machine, bool isAnotherMachine, System system,
                                       QStringList programs, Operation* operation) {
    LocalTools tools = LocalTools::fromProfile(machine);
    if (!isAnotherMachine) {
        tools = {.processors = QThread::idealThreadCount()};
        // Ubuntu's gcc package alone cannot compile C++.
        if (!system.findProgram("g++").isEmpty()) {
            tools.gcc = {system.findProgram("gcc"), machine.gcc};
        }
        for (const SystemCuda& cuda : std::as_const(machine.systemCudas)) {
            tools.cudas.append(inspectCuda(system, cuda.version, cuda.libraryFolder));
        }
        programs.removeIf([&](const QString& name) { return system.findProgram(name).isEmpty(); });
        tools.programs = programs;
    }
    if (!request.cudaFolder.isEmpty()) {
        const auto [folder, version] = findLibrary(system, absolutePath(request.cudaFolder), "libcudart");
        if (version.isNull()) {
            throw badInput(
                Message::tr("%1 holds no CUDA toolkit: lib64/libcudart.so is missing.").arg(request.cudaFolder));
        }
        tools.cudas = {inspectCuda(system, version, folder)};
    }
    for (CudaInstall& cuda : tools.cudas) {
        if (!request.cudnnFolder.isEmpty() && !takeCudnn(system, absolutePath(request.cudnnFolder), cuda)) {
            throw badInput(Message::tr("%1 holds no cuDNN: it needs both include/cudnn.h and lib64/libcudnn.so.")
                               .arg(request.cudnnFolder));
        }
    }
    if (!request.bazel.isEmpty()) {
        tools.bazel = co_await inspectBazel(absolutePath(request.bazel), operation);
    }
    if (!request.gcc.isEmpty()) {
        tools.gcc = co_await inspectGcc(absolutePath(request.gcc), operation);
    }
    co_return tools;
}

} // namespace rw
