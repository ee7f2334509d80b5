#pragma once

#include "core/model/partition.h"

#include <QComboBox>
#include <QLineEdit>

namespace rw {

/// Where a cluster's jobs go. It hides itself on any other machine.
class PartitionRow : public QWidget {
    Q_OBJECT

public:
    PartitionRow();

    void setSlurm(const std::optional<Slurm>& slurm);
    PartitionChoice choice() const;

signals:
    void chosen(const rw::PartitionChoice& choice);
    void optionsEdited();

private:
    QComboBox* m_partition;
    QLineEdit* m_options;
};

} // namespace rw
