#pragma once

#include "ui/pages/page.h"
#include "ui/panels/partition_row.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fact_list.h"

#include <QComboBox>
#include <QPushButton>

namespace rw {

class MachinePage : public Page {
public:
    /// Starts detection at once, so that it is done by the time the page is shown.
    explicit MachinePage(WizardState& shared);

    bool isComplete() const override { return state().machine() && !m_tasks.isBusy(); }
    bool isBusy() const override { return m_isAskingNode && m_tasks.isBusy(); }
    void stop() override { m_tasks.cancel(); }

private:
    void detect(const PartitionChoice& partition = {});
    /// Plans for a profile, or for this machine with another card.
    void suppose(const Supposition& supposed);
    void useDataDisk();
    void listCards();
    QWidget* makeControls();
    QPushButton* makeRecordButton();
    void showMachine();
    void showGpuChoice();

    Banner* m_banner;
    FactList* m_facts;
    QWidget* m_gpuRow;
    QComboBox* m_gpu;
    QComboBox* m_card;
    QWidget* m_controls;
    PartitionRow* m_partitions = new PartitionRow;
    QPushButton* m_dataDisk = nullptr;
    std::optional<Machine> m_detected;
    bool m_isAskingNode = false;
    TaskScope m_tasks{state().backend(), this};
    TaskScope m_recording{state().backend(), this};
};

} // namespace rw
