#pragma once

#include "core/base/failure.h"
#include "ui/pages/page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/log_view.h"
#include "ui/widgets/step_list.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace rw {

class InstallPage : public Page {
public:
    explicit InstallPage(Journey& journey);
    ~InstallPage() override;

    void initializePage() override { start(); }
    bool isComplete() const override { return journey().report.has_value(); }
    bool hasFailed() const override { return m_failed; }
    bool isBusy() const override { return m_work != nullptr; }
    void stop() override;
    Message stopQuestion() const override;

private:
    QCoro::Task<> start();
    void showReport(const Report& report, const QList<Message>& warnings);
    void showFailure(const Failure& failure);
    /// Names the cause of what `log` shows, if the doctor knows it, and offers the fix.
    QList<Message> offerDoctor(const QString& log);
    void showSteps();
    void showActivity();

    std::shared_ptr<Work> m_work;
    bool m_failed = false;
    QTimer m_clock;
    Banner* m_banner;
    QLabel* m_activity;
    QProgressBar* m_progress;
    QPushButton* m_action;
    QPushButton* m_doctor;
    QPushButton* m_sources;
    QString m_failedLog;
    StepList* m_steps;
    LogView* m_log;
};

} // namespace rw
