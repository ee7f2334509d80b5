#pragma once

#include "core/model/trial.h"

#include <QSet>

namespace rw {

/// Adds up what one attempt's Pythons report and print. See resources/layer/events.py for the events.
class TrainingWatch {
public:
    /// Times are seconds since 1970, as in the events.
    void seeEvent(const Field& event);
    void seeLine(const QString& line, double time);

    /// Whether there is no need to let it go on.
    bool hasSeenEnough(double now) const;
    /// Several steps, in a process that has not crashed, with a loss that is a number.
    bool trains() const;
    bool lossIsNotANumber() const;
    /// Whether a process that had trained ended in an exception or, if `hasEnded`, vanished.
    bool trainerFailed(bool hasEnded) const;
    /// Whether a framework ran a model, even without training it.
    bool computed() const { return m_computed; }
    bool printedResult() const { return m_printedResult; }

    Training training() const;
    /// Of the curve that has a loss: its name, and each point as steps and loss.
    std::pair<QString, QList<std::pair<qint64, double>>> curve() const;

    /// Where the project's code looked for files and found none, oldest first.
    QStringList emptySearches;
    /// The paths that it tested for and that did not exist.
    QStringList absentPaths;
    QString crashFolder; ///< The working folder at the last crash.

private:
    struct Series {
        qint64 pid = 0; ///< Zero for the output.
        qint64 steps = 0;
        qint64 firstSteps = 0;
        double firstTime = 0;
        double lastTime = 0;
        QString counters;
        QList<std::pair<qint64, double>> losses;

        bool lossChanges() const;
    };

    void add(const QString& name, qint64 steps, std::optional<double> loss, double time);
    /// A framework's word counts before the output's, and then the longest series.
    QString best(bool withLoss) const;

    QMap<QString, Series> m_series;
    QSet<qint64> m_running;
    QSet<qint64> m_crashed;
    bool m_crashedAfterLoss = false;
    bool m_computed = false;
    bool m_printedResult = false;
    Training m_seen;
};

} // namespace rw
