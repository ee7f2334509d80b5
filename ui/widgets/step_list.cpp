#include "ui/widgets/step_list.h"

#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"

#include <QTimer>

namespace rw {

Message clockText(qint64 milliseconds) {
    const qint64 seconds = milliseconds / 1000;
    return Message::verbatim(QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
}

StepList::StepList() : m_area(new ScrollingArea), m_grid(new QGridLayout) {
    setObjectName("panel");
    setFixedWidth(290);
    rw::setAccessibleName(m_area, Message::tr("Steps"));
    m_grid->setColumnStretch(1, 1);
    m_grid->setSpacing(8);
    m_area->content()->addLayout(m_grid);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 12, 12);
    layout->addWidget(m_area);
}

void StepList::setSteps(const QList<Step>& steps) {
    clearLayout(m_grid);
    for (int row = 0; row < steps.size(); ++row) {
        const Step& step = steps[row];
        const bool isRunning = step.status == Status::Running;
        const bool isOver = step.status != Status::Pending && !isRunning;
        QLabel* title = makeLabel(step.title, isRunning ? "strong" : isOver ? "" : "muted");
        m_grid->addWidget(makeStatusLabel(step.status), row, 0, Qt::AlignTop);
        m_grid->addWidget(title, row, 1);
        m_grid->addWidget(makeShortLabel(isOver ? clockText(step.milliseconds) : Message(), "muted"), row, 2);
        if (isRunning || step.status == Status::Bad) {
            // It has a place only once the layout has run.
            QTimer::singleShot(std::chrono::milliseconds(50), title,
                               [this, title] { m_area->ensureWidgetVisible(title); });
        }
    }
}

} // namespace rw
