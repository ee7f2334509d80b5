#pragma once

#include "core/model/plan.h"

#include <QWidget>

namespace rw {

/// Draws the chain from GPU to Python, with each broken link marked.
class LadderView : public QWidget {
public:
    explicit LadderView(Message caption);

    /// An empty ladder hides the view.
    void setLadder(const Ladder& ladder);
    const Ladder& ladder() const { return m_ladder; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF rungRect(qsizetype index) const;

    Message m_caption;
    Ladder m_ladder;
};

} // namespace rw
