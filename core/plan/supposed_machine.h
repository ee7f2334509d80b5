#pragma once

#include "core/knowledge/catalog.h"

namespace rw {

/// The GPU that a person or a cluster means by "4090", "rtx2080ti" or "tesla_v100-sxm2-32gb". Nothing if the catalog
/// cannot tell its generation.
std::optional<Gpu> cardNamed(const QString& text, const Catalog& catalog);

/// `machine` with a working driver and `card` as its only GPU.
Machine withCard(Machine machine, const Gpu& card, const Catalog& catalog);

/// The login node with the GPU of its chosen partition: as `node` has it, or else as Slurm's names suggest.
Machine onPartition(Machine login, const std::optional<Machine>& node, const Catalog& catalog);

} // namespace rw
