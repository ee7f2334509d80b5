#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <qcorosignal.h>

namespace rw {

/// Runs slow file work on another thread, so that the window stays alive. What it throws is rethrown here.
template <typename Function>
QCoro::Task<std::invoke_result_t<Function>> inBackground(Function function) {
    QFutureWatcher<std::invoke_result_t<Function>> watcher;
    watcher.setFuture(QtConcurrent::run(std::move(function)));
    co_await qCoro(&watcher, &QFutureWatcherBase::finished);
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Function>>) {
            watcher.waitForFinished();
        } else {
            co_return watcher.result();
        }
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace rw
