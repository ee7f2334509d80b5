#pragma once

#include "ui/widgets/log_view.h"
#include "ui/widgets/loss_plot.h"

#include <QDeadlineTimer>
#include <QLabel>

namespace rw {

/// One lasting run's log, loss curve and GPU memory, beside the `list` that it was chosen from.
class RunView : public QWidget {
public:
    RunView(const std::shared_ptr<Backend>& backend, QWidget* list);

    /// Reads what is new. Another run starts the view afresh.
    void follow(const QString& prefix, const LastingRun& run);
    QString text() const { return m_log->model().lines().join('\n'); }

private:
    void readOn();
    void add(const RunOutput& output);

    QString m_prefix;
    LastingRun m_run;
    qint64 m_offset = RunOutput::nearTheEnd;
    bool m_isWhole = false; ///< It has ended, and all of it has been read.
    QMap<QString, QList<double>> m_curves;
    QDeadlineTimer m_nextMeasurement;
    LossPlot* m_plot;
    QLabel* m_memory;
    LogView* m_log;
    TaskScope m_reading;
    TaskScope m_measuring;
};

} // namespace rw
