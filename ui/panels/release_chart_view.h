#pragma once

#include "core/model/plan.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>

namespace rw {

/// A framework's releases in columns by year, each marked with its verdict on one GPU.
class ReleaseChartView : public QWidget {
public:
    ReleaseChartView();
    void setCells(const QList<ChartCell>& cells, const QString& requestedSeries);

private:
    QLabel* m_reason;
    QButtonGroup* m_releases;
    QGridLayout* m_grid;
};

} // namespace rw
