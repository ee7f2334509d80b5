#pragma once

#include "ui/pages/page.h"
#include "ui/panels/conversion_box.h"
#include "ui/panels/run_box.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fact_list.h"

#include <QTabWidget>

namespace rw {

class ResultPage : public Page {
public:
    explicit ResultPage(WizardState& shared);

    void initializePage() override;
    bool isComplete() const override { return !m_tasks.isBusy(); }
    bool hasFailed() const override {
        return state().verification && state().verification->report.outcome == Outcome::Failed;
    }
    bool isBusy() const override {
        return m_runBox->isRunning() || m_conversion->isRunning() || m_tasks.isBusy() || m_export.isBusy();
    }
    void stop() override;

private:
    void showChecks();
    void showTerminal();
    void exportTo(const QString& path);
    void addKernel();
    void importProject();
    void showFailure(const Failure& failure);

    QPushButton* m_kernel;
    QPushButton* m_import;
    Banner* m_outcome;
    Banner* m_done; ///< How the last export, terminal or kernel went.
    QTabWidget* m_tabs;
    FactList* m_checks;
    QVBoxLayout* m_activation;
    RunBox* m_runBox;
    ConversionBox* m_conversion;
    TaskScope m_tasks{state().backend(), this}; ///< What runs in the environment.
    TaskScope m_export{state().backend(), this};
    TaskScope m_terminal{state().backend(), this};
};

} // namespace rw
