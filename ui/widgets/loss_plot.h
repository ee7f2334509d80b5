#pragma once

#include <QFrame>

namespace rw {

/// A loss over training steps, drawn as it comes.
class LossPlot : public QFrame {
    Q_OBJECT

public:
    LossPlot();

    /// Zero steps start a new curve.
    void add(qint64 steps, double loss);
    const QList<QPointF>& points() const { return m_points; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<QPointF> m_points;
};

} // namespace rw
