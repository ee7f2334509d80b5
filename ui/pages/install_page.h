#pragma once

#include "ui/pages/page.h"
#include "ui/panels/report_button.h"
#include "ui/widgets/progress_view.h"

#include <QPushButton>

namespace rw {

class InstallPage : public Page {
public:
    explicit InstallPage(WizardState& shared);

    void initializePage() override;
    bool isComplete() const override { return state().verification && !isBusy(); }
    bool hasFailed() const override { return m_failed; }
    bool isBusy() const override { return m_tasks.isBusy(); }
    void stop() override { m_tasks.cancel(); }
    Message stopQuestion() const override;

private:
    using OnCause = std::function<void(const QList<Message>& cause)>;

    void start();
    void showReport(const Verification& verification);
    void showFailure(const Failure& failure);
    /// Offers the doctor for what `log` shows, and calls back with the cause, or with nothing if that is not known.
    void offerDoctor(const QString& log, const OnCause& onCause);

    /// Kept from the review, so that trying again installs what was agreed to even if the plan has changed.
    std::optional<PlanQuery> m_query;
    bool m_failed = false;
    QString m_failedLog;
    ProgressView* m_progress;
    QPushButton* m_action;
    QPushButton* m_doctor;
    QPushButton* m_sources;
    QPushButton* m_report = makeReportButton(state(), [this] { return m_failedLog; });
    TaskScope m_tasks{state().backend(), this};
};

} // namespace rw
