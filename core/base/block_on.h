#pragma once

#include <QEventLoop>

#include <qcorotask.h>

namespace rw {
namespace detail {

template <typename Result>
struct Outcome {
    std::conditional_t<std::is_void_v<Result>, bool, Result> value{};
    std::exception_ptr error;
};

template <typename Result>
QCoro::Task<> awaitInto(QCoro::Task<Result> task, Outcome<Result>* outcome, QEventLoop* loop) {
    try {
        if constexpr (std::is_void_v<Result>) {
            co_await task;
        } else {
            outcome->value = co_await task;
        }
    } catch (...) {
        outcome->error = std::current_exception();
    }
    loop->quit();
}

} // namespace detail

/// Runs the event loop until `task` ends, for the command line and tests.
/// QCoro 0.8's waitFor never returns from a task that throws; this rethrows.
template <typename Result>
Result blockOn(QCoro::Task<Result> task) {
    QEventLoop loop;
    detail::Outcome<Result> outcome;
    const QCoro::Task<> waiting = detail::awaitInto(std::move(task), &outcome, &loop);
    if (!waiting.isReady()) {
        loop.exec();
    }
    if (outcome.error) {
        std::rethrow_exception(outcome.error);
    }
    if constexpr (!std::is_void_v<Result>) {
        return std::move(outcome.value);
    }
}

} // namespace rw
