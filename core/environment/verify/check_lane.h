#pragma once

#include "core/environment/verify/checks.h"

namespace rw {

/// Runs checks one after another, ahead of their turn to be shown. Each one's output is held back until then, so the
/// log of lanes that run side by side reads as if the checks had run in order.
class CheckLane : public QObject {
    Q_OBJECT

public:
    CheckLane(const Environment& environment, const Contents& contents, Operation* shown,
              std::chrono::seconds timeLimit);

    /// It ends with the first that fails.
    void start(const QList<Checks::Check>& checks);
    /// Shows one of them as a step, with what it has printed and goes on to print.
    QCoro::Task<CheckResult> follow(QString id);
    /// Cancels what is left. It must have ended before the lane is destroyed.
    QCoro::Task<> stop();

signals:
    /// Once for each wait. QCoro would deliver a second signal to a coroutine that has moved on.
    void followedEnded();

private:
    QCoro::Task<> work(QList<Checks::Check> checks);
    void pass(const std::function<void()>& event);

    Operation* m_shown;
    std::unique_ptr<Operation> m_operation;
    Checks m_checks;
    QString m_running;
    QString m_followed;
    QMap<QString, QList<std::function<void()>>> m_heldBack;
    QMap<QString, CheckResult> m_results;
    std::exception_ptr m_error;
    std::optional<QCoro::Task<>> m_work;
};

} // namespace rw
