#pragma once

#include "core/process/steps.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/log_view.h"
#include "ui/widgets/step_list.h"

#include <QLabel>
#include <QProgressBar>

namespace rw {

/// A build as it runs: its steps, Bazel's count of actions, and the log.
class SourceBuildProgress : public QWidget {
public:
    SourceBuildProgress();

    /// Starts afresh, and shows `work` for as long as that lives.
    void follow(Work* work, const QString& logPath);
    void announce(Status status, const Message& headline, const QList<Message>& details);

private:
    void showSteps(const QList<Step>& steps);
    void showLines(const QStringList& lines);

    Banner* m_banner;
    QLabel* m_activity;
    QProgressBar* m_bar;
    StepList* m_steps;
    LogView* m_log;
};

} // namespace rw
