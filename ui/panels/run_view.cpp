#include "ui/panels/run_view.h"

#include "core/base/line_splitter.h"
#include "ui/widgets/live_text.h"

#include <QGridLayout>

namespace rw {

RunView::RunView(const std::shared_ptr<Backend>& backend, QWidget* list)
    : m_plot(new LossPlot), m_memory(makeLabel({}, "muted")), m_log(new LogView), m_reading(backend, this),
      m_measuring(backend, this) {
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setMinimumHeight(48);
    auto* left = new QVBoxLayout;
    left->addWidget(list, 2);
    left->addWidget(m_memory);
    left->addWidget(m_plot, 3);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addLayout(left, 2);
    row->addWidget(m_log, 3);
}

void RunView::follow(const QString& prefix, const LastingRun& run) {
    if (prefix != m_prefix || run.id != m_run.id) {
        m_reading.abandon();
        m_measuring.abandon();
        m_offset = RunOutput::nearTheEnd;
        m_isWhole = false;
        m_curves.clear();
        m_nextMeasurement = {};
        m_plot->add(0, 0);
        m_log->model().clear();
        setText(m_memory, {});
    }
    m_prefix = prefix;
    m_run = run;
    if (!run.id.isEmpty() && !m_isWhole && !m_reading.isBusy()) {
        readOn();
    }
    if (run.state != RunState::Running) {
        setText(m_memory, {});
    } else if (m_nextMeasurement.hasExpired() && !m_measuring.isBusy()) {
        m_nextMeasurement.setRemainingTime(std::chrono::seconds(5));
        m_measuring.start(
            call(&Backend::gpuUseOfRun, prefix, run.id),
            [this](const std::optional<GpuUse>& use) { setText(m_memory, use ? use->text() : Message()); },
            [](const Failure&) {});
    }
}

void RunView::readOn() {
    const auto onRead = [this, hadEnded = m_run.state != RunState::Running](const RunOutput& output) {
        add(output);
        m_offset = output.next;
        m_isWhole = hadEnded && !output.hasMore;
        if (output.hasMore) {
            readOn();
        }
    };
    // The list says what is wrong with the connection, and the next look tries again.
    m_reading.start(call(&Backend::readRun, m_prefix, m_run.id, m_offset), onRead, [](const Failure&) {});
}

void RunView::add(const RunOutput& output) {
    constexpr qsizetype mostPoints = 1000;
    m_log->model().append(LineSplitter().feed(output.text + '\n'));
    for (const LoggedLoss& each : output.losses) {
        m_curves[each.curve].append(each.loss);
    }
    if (!output.losses.isEmpty()) {
        const QList<double> longest = *std::ranges::max_element(m_curves, {}, &QList<double>::size);
        const qsizetype stride = longest.size() / mostPoints + 1;
        m_plot->add(0, 0);
        for (qsizetype at = (longest.size() - 1) % stride; at < longest.size(); at += stride) {
            m_plot->add(at + 1, longest[at]);
        }
    }
}

} // namespace rw
