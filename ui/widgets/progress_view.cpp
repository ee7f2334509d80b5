#include "ui/widgets/progress_view.h"

#include "core/base/text.h"
#include "ui/widgets/live_text.h"

namespace rw {

ProgressView::ProgressView(std::shared_ptr<Backend> backend)
    : m_backend(std::move(backend)), m_banner(new Banner), m_top(new QHBoxLayout), m_activity(makeLabel()),
      m_bar(new QProgressBar), m_list(new StepList), m_log(new LogView) {
    m_bar->setTextVisible(false);
    rw::setAccessibleName(m_bar, Message::tr("Progress"));
    m_ticks.callOnTimeout(this, &ProgressView::showActivity);

    auto* bar = new QVBoxLayout;
    bar->setSpacing(4);
    bar->addWidget(m_activity);
    bar->addWidget(m_bar);
    m_top->setSpacing(8);
    m_top->addLayout(bar, 1);
    m_top->addSpacing(8);
    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(m_list);
    body->addWidget(m_log, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(m_banner);
    column->addLayout(m_top);
    column->addLayout(body, 1);
}

void ProgressView::follow(Operation* operation, const QString& prefix) {
    m_steps.clear();
    m_list->setSteps({});
    m_bar->reset();
    m_banner->hide();
    m_log->model().clear();
    m_log->setEnvironment(m_backend, prefix);
    m_log->follow(operation);
    connect(operation, &Operation::stepChanged, this, &ProgressView::showStep);
    connect(operation, &Operation::progressed, this, [this](const Progress& progress) { m_progress = progress; });
    m_ticks.start(std::chrono::milliseconds(500));
}

void ProgressView::announce(Status status, const Message& headline, const QList<Message>& details) {
    m_ticks.stop();
    setText(m_activity, {});
    m_banner->announce(status, headline, details);
}

void ProgressView::showStep(const Step& step) {
    const auto known = std::ranges::find(m_steps, step.id, &Step::id);
    (known == m_steps.end() ? m_steps.emplace_back() : *known) = step;
    if (step.status == Status::Running) {
        m_stepClock.start();
        m_progress = {};
    }
    m_list->setSteps(m_steps);
    const auto finished = std::ranges::count_if(
        m_steps, [](const Step& each) { return each.status != Status::Pending && each.status != Status::Running; });
    m_bar->setRange(0, static_cast<int>(m_steps.size()));
    m_bar->setValue(static_cast<int>(finished));
    showActivity();
}

void ProgressView::showActivity() {
    const auto running = std::ranges::find(m_steps, Status::Running, &Step::status);
    if (running == m_steps.end()) {
        return;
    }
    Message activity = Message::tr("%1, %2").arg(running->title).arg(clockText(m_stepClock.elapsed()));
    if (m_progress.unit == Progress::Unit::Actions) {
        m_bar->setRange(0, static_cast<int>(m_progress.total));
        m_bar->setValue(static_cast<int>(m_progress.done));
        activity = Message::tr("Compiling: %1 of %2 actions").arg(m_progress.done).arg(m_progress.total);
    } else if (!running->isCheck && m_progress.done >= megabyte) {
        // micromamba prints nothing while it downloads, so this is the only sign that it is getting on.
        activity = Message::tr("%1, %2 downloaded and unpacked").arg(activity).arg(sizeText(m_progress.done));
    }
    setText(m_activity, activity);
}

} // namespace rw
