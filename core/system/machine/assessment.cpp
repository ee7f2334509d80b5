#include "core/system/machine/assessment.h"

#include "core/base/text.h"

namespace rw {
namespace {

constexpr qint64 comfortableDiskMib = qint64{10} * 1024;
constexpr qint64 comfortableMemoryMib = 3500;

Fact systemFact(const Machine& machine) {
    const QString name = machine.osId.left(1).toUpper() + machine.osId.mid(1) + ' ' + machine.osVersion;
    const Message kind =
        machine.wsl == 0 ? Message::tr("native Linux") : Message::verbatim(QString("WSL %1").arg(machine.wsl));
    const Message value = Message::tr("%1, %2, glibc %3").arg(name.trimmed()).arg(kind).arg(machine.glibc.text());
    if (machine.wsl == 1) {
        return {Message::tr("System"), value, Status::Bad, wsl1Remedy()};
    }
    return {Message::tr("System"), value};
}

Fact gpuFact(const Gpu& gpu) {
    Fact fact{Message::tr("GPU"), Message::verbatim(gpu.name)};
    if (gpu.memoryMib > 0) {
        fact.value = Message::tr("%1, %2").arg(fact.value).arg(sizeText(gpu.memoryMib * megabyte));
    }
    if (gpu.capability.isNull()) {
        fact.status = Status::Unknown;
        fact.remark = Message::tr("Its compute capability is not known, so no verdict on it can be sure.");
        return fact;
    }
    fact.value = Message::tr("%1, compute capability %2").arg(fact.value).arg(gpu.capability.text());
    fact.remark =
        gpu.capabilityInferred
            ? Message::tr("The driver did not give the compute capability, so it comes from the card's name or PCI id.")
            : Message::tr(
                  "Compute capability is the GPU's generation. A program needs code built for that generation.");
    if (gpu.isBusy()) {
        fact.status = Status::Warning;
        fact.remark = Message::tr("Other programs are using it. Only %1 of its memory is free.")
                          .arg(sizeText(gpu.freeMib.value_or(0) * megabyte));
    }
    if (gpu.mig) {
        fact.status = Status::Warning;
        fact.remark = Message::tr("This card is split up (MIG). A program gets one part of it, with less memory.");
    }
    return fact;
}

QList<Fact> gpuFacts(const Machine& machine) {
    QList<Fact> facts;
    for (const Gpu& gpu : machine.gpus) {
        facts.append(gpuFact(gpu));
    }
    if (machine.gpus.isEmpty()) {
        const Message remark = machine.otherGpuVendors.isEmpty()
                                   ? Message::tr("Code can still run on the CPU.")
                                   : Message::tr("CUDA does not run on %1 graphics. Code can still run on the CPU.")
                                         .arg(machine.otherGpuVendors.join(" / "));
        const Message later =
            machine.isContainer
                ? Message::tr(
                      "If this container gets a GPU later, plan for that card now: pick it under \"Plan for\", or add --card NAME.")
                : Message();
        facts.append({Message::tr("GPU"), Message::tr("No NVIDIA GPU found"), Status::Warning,
                      Message::sentences({remark, later})});
    }
    const Message topic = Message::tr("NVIDIA driver");
    if (!machine.driver.isNull()) {
        const Message value = machine.wsl == 0 ? Message::verbatim(machine.driver.text())
                                               : Message::tr("%1, from Windows").arg(machine.driver.text());
        const bool sound = machine.driverFault == DriverFault::None;
        const bool isAssumed = machine.slurm && machine.slurm->partition() != nullptr && !machine.slurm->nodeWasAsked;
        facts.append({topic, isAssumed ? Message::tr("%1, assumed").arg(value) : value,
                      sound ? Status::Good : Status::Warning, sound ? Message() : driverRemedy(machine)});
    } else if (machine.driverFault > DriverFault::NotInstalled || !machine.gpus.isEmpty()) {
        facts.append({topic, Message::tr("Not working"), Status::Bad, driverRemedy(machine)});
    } else if (machine.wsl == 2) {
        facts.append({topic, Message::tr("None found"), Status::Warning, driverRemedy(machine)});
    }
    if (machine.cuda && machine.cuda->fault == CudaFault::None) {
        facts.append({Message::tr("CUDA test"), Message::tr("A tiny program ran on the GPU")});
    } else if (machine.cuda) {
        facts.append({Message::tr("CUDA test"), Message::tr("A tiny program did not run on the GPU"),
                      machine.cuda->isLastingFault() ? Status::Bad : Status::Warning, cudaRemedy(machine)});
    }
    if (machine.linuxDriverInWsl) {
        facts.append(
            {topic, Message::tr("A Linux driver is installed inside WSL"), Status::Bad,
             Message::tr(
                 "It hides the driver that Windows supplies. Remove the nvidia-driver-*, nvidia-utils-*, libnvidia-compute-* and cuda-drivers packages with apt, then run \"wsl --shutdown\" in PowerShell.")});
    }
    return facts;
}

Fact slurmFact(const Slurm& slurm, const QList<Gpu>& gpus) {
    const Message topic = Message::verbatim("Slurm");
    if (slurm.partition() == nullptr) {
        return {topic, Message::tr("Not used"), Status::Warning,
                Message::tr("Everything runs on this login node itself.")};
    }
    const Message jobs = Message::tr("The install runs on this login node. Checks, trials and runs are jobs.");
    const Message value = Message::tr("Partition %1").arg(slurm.chosen);
    if (slurm.nodeWasAsked || gpus.isEmpty()) {
        return {topic, value, Status::Good, jobs};
    }
    return {
        topic, value, Status::Warning,
        Message::sentences(
            {jobs,
             Message::tr(
                 "The GPU below is read from Slurm's names, and its driver is assumed to be recent. A short job can find out both: click \"Ask a node\", or add --ask-node.")})};
}

Fact cpuFact(const Machine& machine) {
    const Message topic = Message::tr("CPU");
    if (machine.arch != "x86_64") {
        return {topic, Message::verbatim(machine.arch), Status::Warning,
                Message::tr("Most old framework releases were built only for x86-64.")};
    }
    if (!machine.avx) {
        return {topic, Message::tr("%1 without AVX").arg(machine.arch), Status::Warning,
                Message::tr("Many builds need AVX instructions. In a virtual machine, set the CPU type to \"host\".")};
    }
    return {topic, Message::tr("%1 with AVX").arg(machine.arch)};
}

Fact amountFact(const Message& topic, qint64 mib, qint64 comfortableMib, const Message& ifLow) {
    const bool low = mib < comfortableMib;
    return {topic, Message::verbatim(sizeText(mib * megabyte)), low ? Status::Warning : Status::Good,
            low ? ifLow : Message()};
}

Fact toolFact(const Message& topic, const QStringList& found, const Message& ifNone) {
    if (found.isEmpty()) {
        return {topic, Message::tr("None found"), Status::Skipped, ifNone};
    }
    return {topic, Message::verbatim(found.join(", "))};
}

} // namespace

QList<Fact> assessMachine(const Machine& machine) {
    QList<Fact> facts{systemFact(machine)};
    if (machine.slurm) {
        facts.append(slurmFact(*machine.slurm, machine.gpus));
    }
    facts += gpuFacts(machine);
    facts.append(cpuFact(machine));
    if (machine.cpuLimit) {
        facts.append(
            {Message::tr("CPU limit"), Message::tr("%1 cores").arg(QString::number(*machine.cpuLimit, 'g', 3))});
    }
    if (machine.memoryMib == 0) {
        return facts; // A minimal profile, which says nothing of the rest.
    }
    facts.append(amountFact(Message::tr("Memory"), machine.memoryMib, comfortableMemoryMib,
                            Message::tr("Training may run out of memory.")));
    if (machine.freeDiskMib) {
        facts.append(amountFact(
            Message::tr("Free disk"), *machine.freeDiskMib, comfortableDiskMib,
            Message::tr(
                "An environment takes 2 to 8 GB. Free some space, or choose another disk on the Review page.")));
    }
    if (!machine.dataDisk.isEmpty()) {
        facts.append(
            {Message::tr("Data disk"), Message::verbatim(machine.dataDisk), Status::Warning,
             Message::tr(
                 "Environments can go there, and spare the small system disk. A saved image leaves the data disk out. To use it: %1")
                 .arg("repro-wizard storage --environments " + machine.dataDisk + "/envs")});
    }
    if (machine.freeWindowsDiskMib) {
        facts.append(
            amountFact(Message::tr("Free on C:"), *machine.freeWindowsDiskMib, comfortableDiskMib,
                       Message::tr("WSL usually keeps its files on this Windows drive, so free some space there.")));
    }
    QStringList cudas;
    for (const SystemCuda& cuda : machine.systemCudas) {
        cudas.append(cuda.version.text() + " (" + cuda.libraryFolder + ')');
    }
    facts.append(toolFact(Message::verbatim("GCC"), machine.gcc.text().split(' ', Qt::SkipEmptyParts),
                          Message::tr("Only needed for packages that must be compiled.")));
    facts.append(
        toolFact(Message::verbatim("conda"), machine.condas, Message::tr("Not needed: the wizard brings its own.")));
    facts.append(
        toolFact(Message::tr("System CUDA"), cudas, Message::tr("Not needed: CUDA goes inside the environment.")));
    return facts;
}

Message driverRemedy(const Machine& machine) {
    switch (machine.driverFault) {
    case DriverFault::Mismatch:
        return Message::tr("The driver was updated, but the old one is still loaded. Restart the computer.");
    case DriverFault::NoDevice:
        return Message::tr(
            "The driver finds no GPU. The card may be disabled or too new for this driver; on a cluster, ask for a GPU node.");
    case DriverFault::Blocked:
        return Message::tr(
            "Windows does not let WSL use the GPU. Update Windows and its NVIDIA driver, run \"wsl --update\", and make sure the card is in WDDM mode, not TCC.");
    case DriverFault::Permission:
        return Message::tr("You may not use the GPU. Ask the administrator for access to /dev/nvidia*.");
    case DriverFault::LibraryMissing:
        return Message::tr("The driver's library libnvidia-ml.so is missing. Install the NVIDIA driver again.");
    case DriverFault::OffTheBus:
        return Message::tr(
            "A GPU has stopped responding. Restart the computer, and check the card's power and cooling.");
    case DriverFault::Hangs:
        return Message::tr(
            "nvidia-smi does not answer, so the driver is probably stuck. Restart the computer, or WSL with \"wsl --shutdown\".");
    case DriverFault::Other:
        return Message::tr("nvidia-smi failed: %1").arg(machine.driverMessage);
    case DriverFault::NotLoaded:
        if (machine.wsl == 0) {
            return Message::tr(
                "The driver is installed but not loaded. Restart the computer; if that does not help, install the driver again and check Secure Boot.");
        }
        break;
    case DriverFault::None:
    case DriverFault::NotInstalled:
        break;
    }
    return machine.wsl == 0
               ? Message::tr("Install the NVIDIA driver. On Ubuntu: sudo ubuntu-drivers autoinstall")
               : Message::tr(
                     "If this computer has an NVIDIA GPU, install its driver in Windows, never inside WSL, then run \"wsl --shutdown\" in PowerShell.");
}

Message cudaRemedy(const Machine& machine) {
    const CudaAnswer answer = machine.cuda.value_or(CudaAnswer());
    const Message restart =
        machine.wsl == 0
            ? Message::tr("Restart the computer. If that does not help, install the NVIDIA driver again.")
            : Message::tr(
                  "Update the NVIDIA driver in Windows, then run \"wsl --update\" and \"wsl --shutdown\" in PowerShell.");
    switch (answer.fault) {
    case CudaFault::NoLibrary:
        return Message::sentences({Message::tr("The driver's library libcuda.so.1 was not found."), restart});
    case CudaFault::Stub:
        return Message::
            tr("%1 is only a stub for compiling, and it hides the real driver. Take its folder out of LD_LIBRARY_PATH, or delete the link to it.")
                .arg(answer.library);
    case CudaFault::Mismatch:
        return Message::
            tr("%1 does not match the driver that is running. Take any \"compat\" folder out of LD_LIBRARY_PATH, or restart the computer if the driver was just updated.")
                .arg(answer.library);
    case CudaFault::Broken:
        return Message::sentences(
            {Message::tr("The driver lists the GPU, but CUDA does not work (error %1).").arg(answer.code), restart});
    case CudaFault::NoDevice:
        return Message::tr("CUDA sees no GPU. Check CUDA_VISIBLE_DEVICES; on a cluster, ask for a GPU node.");
    case CudaFault::Busy:
        return Message::tr(
            "Other programs hold the GPU or all of its memory. Wait for them, or see which they are with nvidia-smi.");
    case CudaFault::NoCompiler:
        return Message::
            tr("The driver cannot compile GPU code (error %1), which some builds need. Unset CUDA_DISABLE_PTX_JIT, or install the driver again.")
                .arg(answer.code);
    case CudaFault::NoAnswer:
        return Message::sentences(
            {Message::tr("The driver hung, crashed or refused when it was asked to compute."), restart});
    case CudaFault::None:
        break;
    }
    return {};
}

Message wsl1Remedy() {
    return Message::tr(
        "WSL 1 cannot use any GPU. In PowerShell, find the distribution's name with \"wsl -l -v\", then run \"wsl --set-version NAME 2\".");
}

Message folderWarning(const System& system, const QString& folder) {
    if (!system.isOnWindowsDrive(folder)) {
        return {};
    }
    return Message::
        tr("%1 is on a Windows drive, where environments are very slow and can break. Choose a folder in your Linux home instead.")
            .arg(folder);
}

} // namespace rw
