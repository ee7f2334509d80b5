#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/log_view.h"
#include "ui/widgets/step_list.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QProgressBar>

namespace rw {

/// An install or a build as it runs: its steps, how far it has got, its log, and then its outcome.
class ProgressView : public QWidget {
public:
    explicit ProgressView(std::shared_ptr<Backend> backend);

    void addBesideBar(QWidget* widget) { m_top->addWidget(widget); }
    /// Starts afresh with a job on the environment at `prefix`.
    void follow(Operation* operation, const QString& prefix);
    QList<Message> warnings() const { return warningsOf(m_steps); }
    /// Ends the showing.
    void announce(Status status, const Message& headline, const QList<Message>& details);

private:
    void showStep(const Step& step);
    void showActivity();
    /// Amount and speed, and where the total is known, the time left. Empty until bytes arrive.
    Message showBytes();

    std::shared_ptr<Backend> m_backend;
    QList<Step> m_steps;
    Progress m_progress;
    QElapsedTimer m_stepClock;
    QList<qint64> m_recentBytes; ///< At each of the last ticks.
    QTimer m_ticks;
    Banner* m_banner;
    QHBoxLayout* m_top;
    QLabel* m_activity;
    QProgressBar* m_bar;
    StepList* m_list;
    LogView* m_log;
};

} // namespace rw
