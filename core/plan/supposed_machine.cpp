#include "core/plan/supposed_machine.h"

namespace rw {

Machine withCard(Machine machine, const Gpu& card, const Catalog& catalog) {
    machine.gpus = {card};
    machine.otherGpuVendors.clear();
    machine.driver = catalog.assumedDriver();
    machine.driverFault = DriverFault::None;
    machine.driverMessage.clear();
    machine.cuda.reset();
    machine.linuxDriverInWsl = false;
    machine.wsl = machine.wsl == 0 ? 0 : 2;
    return machine;
}

std::optional<Gpu> cardNamed(const QString& text, const Catalog& catalog) {
    static const QRegularExpression gaps(R"([\s_-]+|(?<=RTX|GTX|TITAN)(?=[^\s_-])|(?<=\d)(?=TI\b))");
    static const QRegularExpression brand("NVIDIA|GEFORCE|TESLA");
    const auto plain = [](const QString& name) { return name.toUpper().replace(gaps, " ").remove(brand).simplified(); };
    for (const char* series : {"", "RTX ", "GTX ", "Tesla "}) {
        const QString name = series + plain(text);
        const auto isIt = [&](const Card& card) { return plain(card.gpu.name) == plain(name); };
        if (const auto card = std::ranges::find_if(catalog.cards(), isIt); card != catalog.cards().end()) {
            return card->gpu;
        }
        if (Gpu gpu = catalog.identifyGpus({.gpus = {{name}}}).gpus.first(); !gpu.capability.isNull()) {
            return gpu;
        }
    }
    return std::nullopt;
}

Machine onPartition(Machine login, const std::optional<Machine>& node, const Catalog& catalog) {
    Slurm slurm = login.slurm.value_or(Slurm());
    const Partition* partition = slurm.partition();
    if (partition == nullptr) {
        return login;
    }
    const QString name = partition->gpuType + partition->feature;
    const std::optional<Gpu> card = cardNamed(name.isEmpty() ? partition->name : name, catalog);
    Machine machine = withCard(login, card.value_or(Gpu{name.isEmpty() ? "NVIDIA GPU" : name}), catalog);
    machine.memoryMib = partition->memoryMib > 1 ? partition->memoryMib : login.memoryMib; // Slurm's default is 1.
    machine.cpuLimit.reset();
    if (node) {
        machine.gpus = node->gpus.mid(0, 1);
        machine.driver = node->driver;
        machine.driverFault = node->driverFault;
        machine.driverMessage = node->driverMessage;
        machine.cuda = node->cuda;
        machine.avx = node->avx;
        machine.glibc = std::min(login.glibc, node->glibc);
    } else if (partition->gpus == 0) {
        machine.gpus.clear();
        machine.driver = {};
    }
    for (Gpu& gpu : machine.gpus) {
        gpu.uuid.clear(); // Each job may get another card.
        gpu.freeMib.reset();
    }
    slurm.nodeWasAsked = node.has_value();
    machine.slurm = slurm;
    return machine;
}

} // namespace rw
