#pragma once

#include "core/model/operation.h"

#include <QTimer>

#include <qcorosignal.h>

namespace rw {

/// Waits without blocking. A cancel ends the wait at once, and is thrown.
inline QCoro::Task<> pauseFor(std::chrono::milliseconds time, Operation* operation) {
    operation->throwIfCancelled();
    QTimer timer;
    timer.setSingleShot(true);
    QObject::connect(operation, &Operation::cancelRequested, &timer, [&timer] { timer.start(0); });
    timer.start(time);
    co_await qCoro(&timer, &QTimer::timeout);
    operation->throwIfCancelled();
}

} // namespace rw
