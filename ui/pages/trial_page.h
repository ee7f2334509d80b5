#pragma once

#include "ui/pages/page.h"
#include "ui/panels/entry_form.h"
#include "ui/widgets/log_view.h"
#include "ui/widgets/loss_plot.h"
#include "ui/widgets/result_area.h"

namespace rw {

/// Runs the paper's code until it trains, and offers a fix for whatever stops it.
class TrialPage : public Page {
public:
    explicit TrialPage(WizardState& shared);

    void initializePage() override;
    bool hasFailed() const override { return m_trial && m_trial->outcome == TrialOutcome::Failed; }
    bool isBusy() const override { return m_tasks.isBusy(); }
    void stop() override { m_tasks.cancel(); }

private:
    void findEntries(const QString& folder);
    void start(const QString& dataFolder = {}, bool mayDownload = false);
    void showOffer(const Question& question);
    void answer(bool agrees);
    void showTrial(const Trial& trial);
    void showChanges();
    void findChanges();
    void showWhatCanBeDone();
    QPushButton* addAction(const Message& text, const QString& name, const std::function<void()>& action);

    std::optional<Trial> m_trial;
    std::optional<Question> m_offer;
    QPointer<Operation> m_operation;
    ChangeSet m_changes;
    EntryForm* m_form;
    ResultArea* m_result;
    LossPlot* m_plot;
    LogView* m_log;
    QHBoxLayout* m_actions;
    QPushButton* m_apply = nullptr;
    QPushButton* m_decline = nullptr;
    QPushButton* m_start = nullptr;
    QPushButton* m_data = nullptr;
    QPushButton* m_download = nullptr;
    QPushButton* m_doctor = nullptr;
    QPushButton* m_report = nullptr;
    QPushButton* m_show = nullptr;
    QPushButton* m_undo = nullptr;
    QPushButton* m_export = nullptr;
    TaskScope m_tasks{state().backend(), this};
    TaskScope m_finding{state().backend(), this};
    TaskScope m_lookup{state().backend(), this};
};

} // namespace rw
