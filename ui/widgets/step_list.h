#pragma once

#include "core/model/step.h"
#include "ui/widgets/scrolling_area.h"

#include <QFrame>
#include <QGridLayout>

namespace rw {

/// Minutes and seconds, such as 12:05.
Message clockText(qint64 milliseconds);

/// The steps of a long job, each with its state and time. The running one is kept in view.
class StepList : public QFrame {
public:
    StepList();
    void setSteps(const QList<Step>& steps);

private:
    ScrollingArea* m_area;
    QGridLayout* m_grid;
};

} // namespace rw
