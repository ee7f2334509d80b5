#include "ui/widgets/scrolling_area.h"

#include "ui/widgets/live_text.h"

#include <QFocusEvent>
#include <QScrollBar>
#include <QStyle>

namespace rw {

ScrollingArea::ScrollingArea() : m_content(new QVBoxLayout) {
    auto* inner = new QWidget;
    auto* outer = new QVBoxLayout(inner);
    outer->setContentsMargins(0, 0, 0, 0);
    outer->setSpacing(0);
    outer->addLayout(m_content);
    outer->addStretch(1);
    m_content->setSpacing(8);

    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    setWidget(inner);
    inner->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    rw::setAccessibleName(this, Message::tr("Page content"));
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int least, int most) { setFocusPolicy(most > least ? Qt::StrongFocus : Qt::ClickFocus); });
}

void ScrollingArea::focusInEvent(QFocusEvent* event) {
    markScrollBar(event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason);
}

void ScrollingArea::focusOutEvent(QFocusEvent* /*event*/) {
    markScrollBar(false);
}

void ScrollingArea::markScrollBar(bool isSteered) {
    verticalScrollBar()->setProperty("steered", isSteered);
    style()->polish(verticalScrollBar());
    verticalScrollBar()->update();
}

QWidget* makeScrolling(QVBoxLayout*& content) {
    auto* area = new ScrollingArea;
    content = area->content();
    content->setContentsMargins(0, 8, 0, 0);
    return area;
}

} // namespace rw
