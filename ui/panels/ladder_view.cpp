#include "ui/panels/ladder_view.h"

#include "ui/style/theme.h"
#include "ui/widgets/glossary.h"
#include "ui/widgets/live_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace rw {
namespace {

constexpr qreal captionWidth = 92;
constexpr qreal gap = 16;

void drawRung(QPainter& painter, const QRectF& box, const Fact& rung, QFont font) {
    const bool isFlagged = rung.status == Status::Bad || rung.status == Status::Warning;
    const bool isUnused = rung.status == Status::Skipped;
    painter.setPen(QPen(isFlagged ? statusColour(rung.status) : colours().line, isFlagged ? 1.5 : 1,
                        isUnused ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(isUnused ? colours().window : colours().panel);
    painter.drawRoundedRect(box, 7, 7);
    painter.drawPixmap(box.topRight() + QPointF(-21, 6), statusIcon(rung.status, 15));

    const auto drawLine = [&](const Message& text, const QRectF& area, const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text.text(), Qt::ElideRight, static_cast<int>(area.width())));
    };
    font.setPixelSize(12);
    drawLine(rung.topic, box.adjusted(9, 3, -21, -box.height() / 2), colours().muted);
    font.setPixelSize(13);
    font.setBold(true);
    drawLine(rung.value, box.adjusted(9, box.height() / 2 - 2, -4, -4), isUnused ? colours().muted : colours().text);
}

} // namespace

LadderView::LadderView(Message caption) : m_caption(std::move(caption)) {
    setFixedHeight(50);
}

void LadderView::setLadder(const Ladder& ladder) {
    m_ladder = ladder;
    QList<Message> spoken{m_caption};
    for (const Fact& rung : ladder) {
        spoken.append(Message::tr("%1: %2. %3").arg(rung.topic).arg(rung.value).arg(statusName(rung.status)));
    }
    rw::setAccessibleName(this, Message::sentences(spoken));
    setHidden(ladder.isEmpty());
    update();
}

QRectF LadderView::rungRect(qsizetype index) const {
    const auto count = static_cast<qreal>(m_ladder.size());
    const qreal step = (width() - captionWidth + gap - 1) / count;
    return {captionWidth + step * static_cast<qreal>(index), 1, step - gap, height() - 2.0};
}

void LadderView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().muted);
    painter.drawText(QRectF(0, 0, captionWidth - 6, height()), Qt::AlignVCenter | Qt::TextWordWrap, m_caption.text());
    for (qsizetype index = 0; index < m_ladder.size(); ++index) {
        const QRectF box = rungRect(index);
        drawRung(painter, box, m_ladder[index], font());
        if (index > 0) {
            const QPointF tip(box.left() - gap / 2 + 2, box.center().y());
            painter.setPen(QPen(colours().muted, 1.4));
            painter.drawPolyline(QPolygonF{tip + QPointF(-4, -4), tip, tip + QPointF(-4, 4)});
        }
    }
}

bool LadderView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    for (qsizetype index = 0; index < m_ladder.size(); ++index) {
        if (const Fact& rung = m_ladder[index]; rungRect(index).contains(help->pos())) {
            const QString remark = (rung.remark.isEmpty() ? rung.value : rung.remark).text().toHtmlEscaped();
            QToolTip::showText(help->globalPos(), "<p>" + remark + "</p>" + termsTip(rung.topic.text()), this);
        }
    }
    return true;
}

} // namespace rw
