#pragma once

#include "core/base/fields.h"
#include "core/model/fact.h"
#include "core/model/partition.h"

namespace rw {

struct Gpu {
    QString name;
    Version capability; ///< Null if unknown.
    qint64 memoryMib = 0;
    QString uuid;
    QString pciId;                   ///< The device half, in lower-case hex.
    bool capabilityInferred = false; ///< From the name or PCI id, because the driver could not say.
    bool mig = false;
    std::optional<qint64> freeMib;

    bool isBusy() const { return freeMib && *freeMib < memoryMib / 2; }
};

/// Why nvidia-smi gave no usable answer.
enum class DriverFault {
    None,
    NotInstalled,
    NotLoaded,
    Mismatch,
    NoDevice,
    Blocked,
    Permission,
    LibraryMissing,
    OffTheBus,
    Hangs,
    Other
};

template <>
inline constexpr std::array enumNames<DriverFault>{"none",        "not-installed", "not-loaded", "version-mismatch",
                                                   "no-device",   "blocked",       "permission", "library-missing",
                                                   "off-the-bus", "hangs",         "other"};

/// Why the driver could not run a tiny kernel.
enum class CudaFault { None, NoLibrary, Stub, Mismatch, Broken, NoDevice, Busy, NoCompiler, NoAnswer };

template <>
inline constexpr std::array enumNames<CudaFault>{"none",      "no-library", "stub",        "mismatch", "broken",
                                                 "no-device", "busy",       "no-compiler", "no-answer"};

/// What the driver's own library answered.
struct CudaAnswer {
    CudaFault fault = CudaFault::None;
    QString library; ///< The libcuda that was loaded.
    qint64 code = 0; ///< CUDA's number for the error.

    /// Whether it stops every program, and will not pass by itself.
    bool isLastingFault() const {
        return fault == CudaFault::Stub || fault == CudaFault::Mismatch || fault == CudaFault::Broken;
    }
};
RW_FIELDS(CudaAnswer, fault, library, code)

/// A CUDA toolkit installed outside any environment.
struct SystemCuda {
    Version version;
    QString libraryFolder;
    Version cudnn; ///< Null if none was found.
};

/// What planning needs to know of a computer. Saved and loaded as a machine profile.
struct Machine {
    QString osId;
    QString osVersion;
    int wsl = 0;
    Version glibc;
    QString arch;
    bool avx = false;

    Version driver; ///< Under WSL, the Windows driver's. Null if none works.
    DriverFault driverFault = DriverFault::None;
    QString driverMessage;
    bool linuxDriverInWsl = false;
    QList<Gpu> gpus;
    QStringList otherGpuVendors;

    // Zero or empty where unknown.
    qint64 memoryMib = 0;
    QString diskFolder;
    std::optional<qint64> freeDiskMib;
    std::optional<qint64> freeWindowsDiskMib;
    Version gcc;
    QStringList condas;
    QList<SystemCuda> systemCudas;
    std::optional<CudaAnswer> cuda; ///< Nothing if there was no driver to ask.

    bool isContainer = false;
    std::optional<double> cpuLimit; ///< In cores, where a control group sets one.
    QString dataDisk;               ///< A rented container's larger disk, while environments go elsewhere.
    /// On a cluster's login node. With a partition chosen, the GPU and the driver are that partition's.
    std::optional<Slurm> slurm;
};

/// "RTX 4060" for "NVIDIA GeForce RTX 4060".
QString shortGpuName(const QString& name);

Json toJson(const Gpu& gpu);
template <>
Gpu fromJson<Gpu>(const Field& field);
Json toJson(const Machine& machine);
template <>
Machine fromJson<Machine>(const Field& profile);

enum class Device { Gpu, Cpu };

template <>
inline constexpr std::array enumNames<Device>{"gpu", "cpu"};

/// The machine that a plan is for, and which of its GPUs.
struct Target {
    Machine machine;
    qsizetype gpuIndex = 0;
    bool gpuChosenByUser = false;

    const Gpu* gpu() const { return gpuIndex < machine.gpus.size() ? &machine.gpus[gpuIndex] : nullptr; }
    bool has(Device device) const { return device == Device::Cpu || gpu() != nullptr; }
};
RW_FIELDS(Target, machine, gpu_index, gpu_chosen_by_user)

/// What a machine is taken to be, if not what it is now.
struct Supposition {
    std::optional<Machine> profile; ///< In place of detection.
    QString card;                   ///< A GPU's name, as people write it.
    std::optional<PartitionChoice> partition;
};
RW_FIELDS(Supposition, profile, card, partition)

struct MachineReport {
    Machine machine; ///< With the compute capabilities that the catalog can fill in.
    QList<Fact> facts;
    Message diskWarning; ///< Why its folder for environments is a bad place, if it is.
};
RW_FIELDS(MachineReport, machine, facts, disk_warning)

} // namespace rw
