#include "core/system/machine/detect.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/system/machine/container.h"
#include "core/system/machine/cuda_answer.h"
#include "core/system/machine/nvidia_smi.h"
#include "core/system/machine/system_cuda.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSysInfo>

#include <gnu/libc-version.h>

namespace rw {
namespace {

QString captureLine(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

void readBasics(const System& system, Machine& machine) {
    const QString release = system.read("/etc/os-release") + '\n' + system.read("/usr/lib/os-release");
    machine.osId = captureLine(release + "\nID=linux", R"(^ID=["']?([^"'\s]+))");
    machine.osVersion = captureLine(release, R"(^VERSION_ID=["']?([^"'\s]+))");
    machine.wsl = system.wslVersion();
    machine.arch = system.read("/proc/sys/kernel/arch").trimmed();
    if (machine.arch.isEmpty()) {
        machine.arch = QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64");
    }
    machine.avx = captureLine(system.read("/proc/cpuinfo"), R"(^flags\s*:(.*)$)").split(' ').contains("avx");
    machine.memoryMib = captureLine(system.read("/proc/meminfo"), R"(^MemTotal:\s*(\d+))").toLongLong() / 1024;
    const GroupLimits limits = groupLimits(system);
    machine.memoryMib = std::min(machine.memoryMib, limits.memoryMib.value_or(machine.memoryMib));
    machine.cpuLimit = limits.cores;
    machine.isContainer = isContainer(system);
}

/// Cards that the kernel sees without any driver. Under WSL every GPU hides behind one Microsoft device.
void readPciCards(const System& system, Machine& machine) {
    static const QMap<QString, QString> otherVendors{{"0x1002", "AMD"}, {"0x8086", "Intel"}};
    const bool driverListedCards = !machine.gpus.isEmpty();
    for (const QString& device : system.list("/sys/bus/pci/devices", "*")) {
        if (!system.read(device + "/class").startsWith("0x03")) {
            continue;
        }
        const QString vendor = system.read(device + "/vendor").trimmed();
        if (vendor == "0x10de" && !driverListedCards) {
            const QString id = system.read(device + "/device").trimmed().mid(2);
            const QString model =
                captureLine(system.read("/proc/driver/nvidia/gpus/" + QFileInfo(device).fileName() + "/information"),
                            R"(^Model:\s*(.+)$)");
            machine.gpus.append({.name = model.isEmpty() ? "NVIDIA 10de:" + id : model, .pciId = id});
        } else if (otherVendors.contains(vendor) && !machine.otherGpuVendors.contains(otherVendors[vendor])) {
            machine.otherGpuVendors.append(otherVendors[vendor]);
        }
    }
}

bool hasLinuxDriver(const System& system) {
    const QString libraries = "/usr/lib/x86_64-linux-gnu";
    return !system.list(libraries, "libcuda.so.[0-9][0-9][0-9].*").isEmpty() ||
           !system.list(libraries, "libnvidia-ml.so.[0-9][0-9][0-9].*").isEmpty();
}

QStringList findCondas(const System& system) {
    QStringList folders{"/opt/conda/bin"};
    for (const char* name : {"miniconda3", "anaconda3", "miniforge3", "mambaforge", ".local"}) {
        folders.append(system.environment.value("HOME") + '/' + name + "/bin");
    }
    if (system.environment.contains("CONDA_EXE")) {
        folders.prepend(QFileInfo(system.environment.value("CONDA_EXE")).path());
    }
    QStringList found;
    for (const char* name : {"conda", "mamba", "micromamba"}) {
        if (const QString path = system.findProgram(name, folders); !path.isEmpty()) {
            found.append(path.mid(system.root.size()));
        }
    }
    return found;
}

/// The last word that a program prints; null if it is absent or prints no version.
QCoro::Task<Version> askVersion(System system, QStringList words, Operation* operation) {
    words.first() = system.findProgram(words.first());
    if (words.first().isEmpty()) {
        co_return Version();
    }
    try {
        const ProcessResult result = co_await ask(system, words, operation);
        co_return Version(QString::fromUtf8(result.output).simplified().section(' ', -1));
    } catch (const Failure&) {
        co_return Version(); // What stops this also stops the question to the driver, which reports it.
    }
}

} // namespace

QCoro::Task<Machine> detectMachine(System system, QString diskFolder, Operation* operation) {
    // These programs run while the files are read.
    QCoro::Task<DriverAnswer> asking = askDriver(system, operation);
    QCoro::Task<CudaTest> testing = testCuda(system, operation);
    QCoro::Task<Version> gcc = askVersion(system, {"gcc", "-dumpfullversion", "-dumpversion"}, operation);
    QCoro::Task<Version> glibc = askVersion(system, {"getconf", "GNU_LIBC_VERSION"}, operation);

    Machine machine;
    readBasics(system, machine);
    machine.diskFolder = diskFolder;
    if (const qint64 free = freeBytes(system.root + diskFolder); free >= 0) {
        machine.freeDiskMib = free / megabyte;
    }
    if (const auto free = system.freeWindowsBytes()) {
        machine.freeWindowsDiskMib = *free / megabyte;
    }
    machine.dataDisk = dataDiskBeside(system, diskFolder);
    machine.condas = findCondas(system);
    machine.systemCudas = findSystemCudas(system);
    machine.linuxDriverInWsl = machine.wsl != 0 && hasLinuxDriver(system);

    machine.gcc = co_await gcc;
    machine.glibc = co_await glibc;
    if (machine.glibc.isNull()) {
        machine.glibc = Version(gnu_get_libc_version());
    }

    const CudaTest test = co_await testing;
    const DriverAnswer answer = co_await asking;
    machine.driver = answer.driver;
    machine.gpus = answer.gpus;
    machine.driverFault = answer.fault;
    machine.driverMessage = answer.message;
    // Under WSL, nvidia-smi can crash although CUDA works.
    if (machine.driver.isNull() && test.answer && test.answer->fault == CudaFault::None) {
        machine.gpus = test.gpus;
        machine.driver = test.oldestDriver;
    }
    if (!machine.driver.isNull()) {
        machine.cuda = test.answer;
    }
    // A container without a GPU still shows the host's cards, and may have an empty file for nvidia-smi.
    if (!machine.isContainer) {
        readPciCards(system, machine);
    } else if (machine.driverFault == DriverFault::Other && machine.driverMessage.isEmpty()) {
        machine.driverFault = DriverFault::NotInstalled;
    }
    co_return machine;
}

} // namespace rw
