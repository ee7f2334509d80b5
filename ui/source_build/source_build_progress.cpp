#include "ui/source_build/source_build_progress.h"

#include "core/source_build/build_log.h"
#include "ui/widgets/live_text.h"

namespace rw {

SourceBuildProgress::SourceBuildProgress()
    : m_banner(new Banner), m_activity(makeLabel()), m_bar(new QProgressBar), m_steps(new StepList),
      m_log(new LogView) {
    m_bar->setTextVisible(false);
    rw::setAccessibleName(m_bar, Message::tr("Progress"));
    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(m_steps);
    body->addWidget(m_log, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_banner);
    column->addWidget(m_activity);
    column->addWidget(m_bar);
    column->addLayout(body, 1);
}

void SourceBuildProgress::follow(Work* work, const QString& logPath) {
    m_banner->hide();
    m_bar->show();
    m_log->model().clear();
    m_log->setFile(logPath);
    showSteps({});
    connect(&work->runner, &Runner::logged, this, &SourceBuildProgress::showLines);
    connect(&work->steps, &Steps::changed, this, [this, work] { showSteps(work->steps.all()); });
}

void SourceBuildProgress::announce(Status status, const Message& headline, const QList<Message>& details) {
    setText(m_activity, {});
    m_bar->hide();
    m_banner->announce(status, headline, details);
}

void SourceBuildProgress::showSteps(const QList<Step>& steps) {
    m_steps->setSteps(steps);
    m_bar->setRange(0, 0);
    if (const auto running = std::ranges::find(steps, Status::Running, &Step::status); running != steps.end()) {
        setText(m_activity, running->title);
    }
}

void SourceBuildProgress::showLines(const QStringList& lines) {
    m_log->model().append(lines);
    for (const QString& line : lines) {
        if (const auto progress = bazelProgress(line)) {
            m_bar->setRange(0, progress->total);
            m_bar->setValue(progress->done);
            setText(m_activity, Message::tr("Compiling: %1 of %2 actions").arg(progress->done).arg(progress->total));
        }
    }
}

} // namespace rw
