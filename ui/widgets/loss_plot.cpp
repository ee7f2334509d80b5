#include "ui/widgets/loss_plot.h"

#include "ui/style/theme.h"
#include "ui/widgets/live_text.h"

#include <QPainter>

namespace rw {

LossPlot::LossPlot() {
    setObjectName("panel");
    setMinimumSize(260, 110);
    rw::setAccessibleName(this, Message::tr("Loss"));
}

void LossPlot::add(qint64 steps, double loss) {
    if (steps == 0) {
        m_points.clear();
    } else {
        m_points.append({static_cast<double>(steps), loss});
    }
    update();
}

void LossPlot::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().muted);
    const QRectF inside = QRectF(rect()).adjusted(12, 8, -12, -8);
    if (m_points.size() < 2) {
        painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap,
                         Message::tr("The loss is drawn here as it comes.").text());
        return;
    }
    const auto number = [](double value) { return QString::number(value, 'g', 3); };
    const QRectF range = QPolygonF(m_points).boundingRect();
    const int labels = std::max(fontMetrics().horizontalAdvance(number(range.top())),
                                fontMetrics().horizontalAdvance(number(range.bottom())));
    const int line = fontMetrics().height();
    const QRectF area = inside.adjusted(labels + 8, 1.5 * line + 2, 0, -line - 2);
    const QRectF beside(inside.left(), area.top() - line / 2.0, labels, area.height() + line);
    painter.drawText(beside, Qt::AlignRight | Qt::AlignTop, number(range.bottom()));
    painter.drawText(beside, Qt::AlignRight | Qt::AlignBottom, number(range.top()));
    painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom,
                     Message::tr("Steps: %1").arg(qRound64(range.right())).text());
    painter.setPen(colours().text);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop,
                     Message::tr("%1: %2").arg(Message::tr("Loss")).arg(number(m_points.last().y())).text());
    painter.setPen(colours().line);
    painter.drawPolyline(QPolygonF({area.topLeft(), area.bottomLeft(), area.bottomRight()}));

    QPolygonF curve;
    for (const QPointF& point : std::as_const(m_points)) {
        const double height = range.height() > 0 ? (point.y() - range.top()) / range.height() : 0.5;
        curve.append({area.left() + (point.x() - range.left()) / std::max(range.width(), 1.0) * area.width(),
                      area.bottom() - height * area.height()});
    }
    painter.setPen(QPen(colours().accent, 1.6));
    painter.drawPolyline(curve);
}

} // namespace rw
