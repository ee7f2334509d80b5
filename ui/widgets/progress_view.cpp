#include "ui/widgets/progress_view.h"

#include "core/base/text.h"
#include "ui/widgets/live_text.h"

namespace rw {

namespace {

constexpr int ticksEachSecond = 2;
constexpr int finestBar = 1000;

} // namespace

ProgressView::ProgressView(std::shared_ptr<Backend> backend)
    : m_backend(std::move(backend)), m_banner(new Banner), m_top(new QHBoxLayout), m_activity(makeLabel()),
      m_bar(new QProgressBar), m_list(new StepList), m_log(new LogView) {
    m_bar->setTextVisible(false);
    rw::setAccessibleName(m_bar, Message::tr("Progress"));
    m_ticks.callOnTimeout(this, [this] {
        constexpr qsizetype ticksKept = 10;
        m_recentBytes.append(m_progress.done);
        m_recentBytes.remove(0, std::max<qsizetype>(0, m_recentBytes.size() - ticksKept));
        showActivity();
    });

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
    m_progress = {};
    m_steps.clear();
    m_list->setSteps({});
    m_bar->setRange(0, 0);
    m_banner->hide();
    m_log->model().clear();
    m_log->setEnvironment(m_backend, prefix);
    m_log->follow(operation);
    connect(operation, &Operation::stepChanged, this, &ProgressView::showStep);
    connect(operation, &Operation::progressed, this, [this](const Progress& progress) {
        if (progress.done < m_progress.done || (progress.total == 0) != (m_progress.total == 0)) {
            m_recentBytes.clear(); // Each tool counts from zero, and bytes written are another count than received.
        }
        m_progress = progress;
    });
    m_ticks.start(1000 / ticksEachSecond);
}

void ProgressView::announce(Status status, const Message& headline, const QList<Message>& details) {
    m_ticks.stop();
    const auto isOver = [](const Step& step) {
        return step.status != Status::Pending && step.status != Status::Running;
    };
    m_bar->setRange(0, static_cast<int>(std::max<qsizetype>(m_steps.size(), 1)));
    m_bar->setValue(static_cast<int>(std::ranges::count_if(m_steps, isOver)));
    setText(m_activity, {});
    m_banner->announce(status, headline, details);
}

void ProgressView::showStep(const Step& step) {
    const auto known = std::ranges::find(m_steps, step.id, &Step::id);
    (known == m_steps.end() ? m_steps.emplace_back() : *known) = step;
    if (step.status == Status::Running) {
        m_stepClock.start();
        m_progress = {};
        m_recentBytes.clear();
    }
    m_list->setSteps(m_steps);
    showActivity();
}

Message ProgressView::showBytes() {
    const qsizetype ticks = m_recentBytes.size() - 1;
    if (ticks < 1 || m_progress.done < megabyte) {
        return {};
    }
    const qint64 speed = (m_recentBytes.last() - m_recentBytes.first()) * ticksEachSecond / ticks;
    // Unpacking has no total, so what the tools write is the only sign that they are getting on.
    if (m_progress.total == 0) {
        return Message::tr("%1 written, %2/s").arg(sizeText(m_progress.done)).arg(sizeText(speed));
    }
    m_bar->setRange(0, finestBar);
    m_bar->setValue(static_cast<int>(m_progress.done * finestBar / m_progress.total));
    if (speed <= 0) {
        return Message::tr("%1 of %2, waiting for the network")
            .arg(sizeText(m_progress.done))
            .arg(sizeText(m_progress.total));
    }
    return Message::tr("%1 of %2, %3/s, %4 left")
        .arg(sizeText(m_progress.done))
        .arg(sizeText(m_progress.total))
        .arg(sizeText(speed))
        .arg(clockText((m_progress.total - m_progress.done) / speed * 1000));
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
        setText(m_activity, Message::tr("Compiling: %1 of %2 actions").arg(m_progress.done).arg(m_progress.total));
        return;
    }
    // Where nothing can be measured, the bar shows only that work goes on.
    m_bar->setRange(0, 0);
    if (running->isCheck) {
        activity = Message::tr("Check %1 of %2: %3")
                       .arg(std::count_if(m_steps.begin(), running + 1, std::mem_fn(&Step::isCheck)))
                       .arg(std::ranges::count_if(m_steps, &Step::isCheck))
                       .arg(activity);
    } else if (const Message bytes = showBytes(); !bytes.isEmpty()) {
        activity = Message::tr("%1, %2").arg(activity).arg(bytes);
    }
    setText(m_activity, activity);
}

} // namespace rw
