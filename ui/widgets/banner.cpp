#include "ui/widgets/banner.h"

#include "ui/style/theme.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"

#include <QPainter>

namespace rw {
namespace {

/// A whole paragraph in bold is hard to read.
constexpr qsizetype longestHeadline = 130;

} // namespace

Banner::Banner() : m_row(new QHBoxLayout(this)) {
    setObjectName("banner");
    m_row->setContentsMargins(14, 9, 14, 9);
    m_row->setSpacing(10);
    hide();
}

void Banner::announce(Status status, const Message& headline, const QList<Message>& details) {
    clearLayout(m_row);
    m_status = status;
    update();
    m_row->addWidget(makeStatusLabel(status, 20), 0, Qt::AlignTop);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    m_row->addLayout(texts, 1);
    texts->addWidget(makeLabel(headline, headline.text().size() > longestHeadline ? "" : "heading"));
    for (const Message& detail : details) {
        QLabel* label = makeLabel(detail);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        texts->addWidget(label);
    }
    setHidden(headline.isEmpty());
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QColor fill = statusColour(m_status);
    QColor edge = fill;
    fill.setAlpha(18);
    edge.setAlpha(80);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    // Straight on the grey of the window, the tint would be muddy.
    for (const QColor& layer : {colours().panel, fill}) {
        painter.setBrush(layer);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
}

} // namespace rw
