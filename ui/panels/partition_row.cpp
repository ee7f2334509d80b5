#include "ui/panels/partition_row.h"

#include "ui/widgets/live_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProcess>
#include <QPushButton>

namespace rw {

PartitionRow::PartitionRow()
    : m_partition(new QComboBox),
      m_options(makeLineEdit(Message::tr("For sbatch, such as --account=lab"), "slurmOptions")) {
    m_partition->setObjectName("partition");
    rw::setAccessibleName(m_partition, Message::tr("Partition"));
    QPushButton* ask = makeButton(Message::tr("Ask a node"), "askNode");
    const auto choose = [this] { emit chosen(choice()); };
    connect(m_partition, &QComboBox::activated, this, choose);
    connect(m_options, &QLineEdit::textEdited, this, &PartitionRow::optionsEdited);
    connect(ask, &QPushButton::clicked, this, [this] { emit chosen({choice().id, choice().options, true}); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(makeShortLabel(Message::tr("Partition"), "strong"));
    row->addWidget(m_partition, 1);
    row->addWidget(m_options, 1);
    row->addWidget(ask);
    hide();
}

void PartitionRow::setSlurm(const std::optional<Slurm>& slurm) {
    setVisible(slurm.has_value());
    m_partition->clear();
    for (const Partition& partition : slurm.value_or(Slurm()).partitions) {
        m_partition->addItem(partition.id() +
                                 (partition.gpus > 0 ? QString("  (%1 GPU)").arg(partition.gpus) : "  (CPU)"),
                             partition.id());
    }
    m_partition->addItem({}, Slurm::noPartition);
    whenTranslated(m_partition, "items", [this] {
        m_partition->setItemText(m_partition->count() - 1, Message::tr("No jobs: work on this node").text());
    });
    m_partition->setCurrentIndex(m_partition->findData(slurm.value_or(Slurm()).chosen));
}

PartitionChoice PartitionRow::choice() const {
    return isHidden()
               ? PartitionChoice()
               : PartitionChoice{m_partition->currentData().toString(), QProcess::splitCommand(m_options->text())};
}

} // namespace rw
