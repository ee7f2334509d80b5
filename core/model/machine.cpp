#include "core/model/machine.h"

namespace rw {
namespace {

std::optional<qint64> optionalCount(const Field& field) {
    return field.exists() ? std::optional(field.count()) : std::nullopt;
}

QString canonicalArch(const QString& written) {
    const QString arch = written.trimmed().toLower();
    if (arch == "amd64" || arch == "x64" || arch == "x86-64") {
        return "x86_64";
    }
    return arch == "arm64" ? "aarch64" : arch;
}

} // namespace

QString shortGpuName(const QString& name) {
    return QString(name).remove("NVIDIA ").remove("GeForce ");
}

Json toJson(const Gpu& gpu) {
    return {{"name", gpu.name},
            {"compute_capability", textOrNull(gpu.capability.text())},
            {"memory_mib", gpu.memoryMib},
            {"capability_inferred", gpu.capabilityInferred},
            {"uuid", textOrNull(gpu.uuid)},
            {"pci_id", textOrNull(gpu.pciId)},
            {"mig", gpu.mig},
            {"free_mib", toJson(gpu.freeMib)}};
}

template <>
Gpu fromJson<Gpu>(const Field& field) {
    const Field capability = field["compute_capability"];
    if (capability.exists()) {
        capability.textMatching(R"(\s*[1-9][0-9]?\.[0-9]\s*)",
                                Message::tr("a compute capability such as \"8.9\", or null"));
    }
    return {.name = field["name"].textMatching(R"(.*\S.*)", Message::tr("text that is not empty")).simplified(),
            .capability = capability.versionOrNull(),
            .memoryMib = field["memory_mib"].countOr(),
            .uuid = field["uuid"].textOr(),
            .pciId = field["pci_id"].textOr().toLower(),
            .capabilityInferred = field["capability_inferred"].flagOr(),
            .mig = field["mig"].flagOr(),
            .freeMib = optionalCount(field["free_mib"])};
}

Json toJson(const Machine& machine) {
    const auto cudaJson = [](const SystemCuda& cuda) {
        return Json{{"version", cuda.version.text()},
                    {"library_folder", cuda.libraryFolder},
                    {"cudnn", textOrNull(cuda.cudnn.text())}};
    };
    return {
        {"schema", schemaVersion},
        {"os",
         {{"id", machine.osId}, {"version", machine.osVersion}, {"wsl", machine.wsl}, {"glibc", machine.glibc.text()}}},
        {"cpu", {{"arch", machine.arch}, {"avx", machine.avx}, {"limit", toJson(machine.cpuLimit)}}},
        {"driver", textOrNull(machine.driver.text())},
        {"driver_fault", nameOf(machine.driverFault)},
        {"driver_message", textOrNull(machine.driverMessage)},
        {"linux_driver_in_wsl", machine.linuxDriverInWsl},
        {"gpus", toJson(machine.gpus)},
        {"other_gpu_vendors", toJson(machine.otherGpuVendors)},
        {"memory_mib", machine.memoryMib},
        {"disk",
         {{"folder", machine.diskFolder},
          {"free_mib", toJson(machine.freeDiskMib)},
          {"windows_free_mib", toJson(machine.freeWindowsDiskMib)},
          {"data_disk", textOrNull(machine.dataDisk)}}},
        {"gcc", textOrNull(machine.gcc.text())},
        {"conda", toJson(machine.condas)},
        {"system_cuda", jsonArray(machine.systemCudas, cudaJson)},
        {"cuda_test", toJson(machine.cuda)},
        {"container", machine.isContainer},
        {"slurm", toJson(machine.slurm)}};
}

template <>
Machine fromJson<Machine>(const Field& profile) {
    const Field os = profile["os"].required();
    const Field cpu = profile["cpu"].required();
    if (os["wsl"].count() > 2) {
        os["wsl"].reject(Message::tr("one of %1").arg("0, 1, 2"));
    }
    if (!profile["gpus"].exists()) {
        profile["gpus"].reject(Message::tr("a list in square brackets"));
    }
    const auto readCuda = [](const Field& cuda) {
        return SystemCuda{cuda["version"].version(), cuda["library_folder"].text(), cuda["cudnn"].versionOrNull()};
    };
    const Field fault = profile["driver_fault"];
    return {.osId = os["id"].text().trimmed().toLower(),
            .osVersion = os["version"].text().trimmed(),
            .wsl = static_cast<int>(os["wsl"].count()),
            .glibc = os["glibc"].version(),
            .arch = canonicalArch(
                cpu["arch"].textMatching(R"(\s*[\w-]+\s*)", Message::tr("one of %1").arg("x86_64, aarch64"))),
            .avx = cpu["avx"].flag(),
            .driver = profile["driver"].required().versionOrNull(),
            .driverFault = fault.exists() ? fault.choice<DriverFault>() : DriverFault::None,
            .driverMessage = profile["driver_message"].textOr(),
            .linuxDriverInWsl = profile["linux_driver_in_wsl"].flagOr(),
            .gpus = profile["gpus"].list(fromJson<Gpu>),
            .otherGpuVendors = profile["other_gpu_vendors"].texts(),
            .memoryMib = profile["memory_mib"].countOr(),
            .diskFolder = profile["disk"]["folder"].textOr(),
            .freeDiskMib = optionalCount(profile["disk"]["free_mib"]),
            .freeWindowsDiskMib = optionalCount(profile["disk"]["windows_free_mib"]),
            .gcc = profile["gcc"].versionOrNull(),
            .condas = profile["conda"].texts(),
            .systemCudas = profile["system_cuda"].list(readCuda),
            .cuda = profile["cuda_test"].exists() ? std::optional(fromJson<CudaAnswer>(profile["cuda_test"]))
                                                  : std::nullopt,
            .isContainer = profile["container"].flagOr(),
            .cpuLimit = cpu["limit"].exists() ? std::optional(cpu["limit"].number()) : std::nullopt,
            .dataDisk = profile["disk"]["data_disk"].textOr(),
            .slurm = profile["slurm"].exists() ? std::optional(fromJson<Slurm>(profile["slurm"])) : std::nullopt};
}

} // namespace rw
