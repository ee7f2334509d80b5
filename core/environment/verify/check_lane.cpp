#include "core/environment/verify/check_lane.h"

#include <qcorosignal.h>

namespace rw {

CheckLane::CheckLane(const Environment& environment, const Contents& contents, Operation* shown,
                     std::chrono::seconds timeLimit)
    : m_shown(shown), m_operation(shown->aside()), m_checks(environment, contents, m_operation.get(), timeLimit) {
    m_operation->consent = shown->consent;
    QObject::connect(m_operation.get(), &Operation::commandStarted,
                     [this](const QString& text) { pass([this, text] { m_shown->announceCommand(text); }); });
    QObject::connect(m_operation.get(), &Operation::logged, [this](const QStringList& lines) {
        pass([this, lines] {
            m_shown->record(lines.join('\n').toUtf8() + '\n');
            emit m_shown->logged(lines);
        });
    });
}

void CheckLane::pass(const std::function<void()>& event) {
    if (m_running == m_followed) {
        event();
    } else {
        m_heldBack[m_running].append(event);
    }
}

void CheckLane::start(const QList<Checks::Check>& checks) {
    m_work = work(checks);
}

QCoro::Task<> CheckLane::work(QList<Checks::Check> checks) {
    for (const Checks::Check& check : std::as_const(checks)) {
        m_running = check.step.id;
        m_operation->expect({check.step});
        m_operation->begin(m_running);
        CheckResult result{Status::Bad};
        try {
            result = co_await m_checks.run(check);
            m_results[m_running] = result;
        } catch (...) {
            m_error = std::current_exception();
        }
        m_operation->end(result.status, result.detail);
        if (m_running == m_followed) {
            emit followedEnded();
        }
        if (result.status == Status::Bad) {
            break;
        }
    }
}

QCoro::Task<CheckResult> CheckLane::follow(QString id) {
    m_shown->begin(id);
    m_followed = id;
    for (const auto& event : m_heldBack.take(id)) {
        event();
    }
    if (!m_results.contains(id) && !m_error) {
        co_await qCoro(this, &CheckLane::followedEnded);
    }
    if (!m_results.contains(id)) {
        std::rethrow_exception(m_error);
    }
    // The lane's own step has the time that the check took, and not the time that it was waited for.
    const QList<Step> steps = m_operation->steps();
    m_shown->takeOver(*std::ranges::find(steps, id, &Step::id));
    co_return m_results[id];
}

QCoro::Task<> CheckLane::stop() {
    m_operation->cancel();
    if (m_work) {
        co_await *m_work;
    }
}

} // namespace rw
