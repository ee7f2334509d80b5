#pragma once

#include "core/base/fields.h"

namespace rw {

/// The nodes of a Slurm partition that have one kind of GPU, or none.
struct Partition {
    QString name;
    QString gpuType; ///< As --gres names it. Empty where the cluster does not tell its GPUs apart.
    QString feature; ///< The node feature that names the card, if there is no type.
    qint64 gpus = 0; ///< This and the next two are those of one node.
    qint64 cpus = 0;
    qint64 memoryMib = 0;
    qint64 minutes = 0; ///< The longest job. Zero for no limit.
    bool isDefault = false;

    /// "gpu:a100"
    QString id() const { return (gpuType + feature).isEmpty() ? name : name + ':' + gpuType + feature; }
};
RW_FIELDS(Partition, name, gpu_type, feature, gpus, cpus, memory_mib, minutes, is_default)

/// A cluster as its login node sees it, and where jobs go.
struct Slurm {
    static inline const QString noPartition = "none";

    QList<Partition> partitions;
    QString chosen;      ///< A partition's id, or `noPartition` to work on the login node itself.
    QStringList options; ///< For sbatch, such as --account=lab.
    bool nodeWasAsked = false;

    /// Null if jobs are not to be used.
    const Partition* partition() const {
        const auto found = std::ranges::find(partitions, chosen, &Partition::id);
        return found == partitions.end() ? nullptr : &*found;
    }
};
RW_FIELDS(Slurm, partitions, chosen, options, node_was_asked)

struct PartitionChoice {
    QString id; ///< Or only a partition's name. Empty for the usual one.
    QStringList options;
    bool asksNode = false; ///< A short job finds out the real GPU and driver.
};
RW_FIELDS(PartitionChoice, id, options, asks_node)

} // namespace rw
