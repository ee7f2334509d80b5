#pragma once

#include "ui/pages/page.h"
#include "ui/panels/conversion_box.h"
#include "ui/panels/editors_box.h"
#include "ui/panels/packages_box.h"
#include "ui/panels/run_box.h"
#include "ui/panels/runs_box.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/fact_list.h"

#include <QTabWidget>

namespace rw {

class ResultPage : public Page {
public:
    explicit ResultPage(WizardState& shared);

    void initializePage() override;
    bool isComplete() const override { return !m_tasks.isBusy(); }
    int nextId() const override { return state().location.isForeign ? -1 : TrialPageId; }
    bool hasFailed() const override;
    bool isBusy() const override;
    void stop() override;

private:
    void showChecks();
    void showTerminal();
    void exportTo(const QString& path);
    void check(bool importsProject);
    /// Takes in a change to the packages, after which the last check no longer holds.
    void openAgain();

    QPushButton* m_check;
    QPushButton* m_doctor;
    QPushButton* m_terminalButton;
    QPushButton* m_import;
    Banner* m_outcome;
    Banner* m_done; ///< How the last export, terminal or check went.
    QTabWidget* m_tabs;
    FactList* m_checks;
    QVBoxLayout* m_activation;
    RunsBox* m_runs = new RunsBox(state().backend());
    RunBox* m_runBox;
    PackagesBox* m_packages;
    EditorsBox* m_editors;
    ConversionBox* m_conversion;
    TaskScope m_tasks{state().backend(), this}; ///< What runs in the environment.
    TaskScope m_export{state().backend(), this};
    TaskScope m_terminal{state().backend(), this};
};

} // namespace rw
