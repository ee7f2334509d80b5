#pragma once

#include "core/base/failure.h"
#include "core/verify/report.h"

#include <QPointer>
#include <QWidget>

#include <qcorotask.h>

namespace rw {

/// How an install or a build ended. Exactly one of the two is there.
struct Ending {
    std::optional<Report> report;
    std::optional<Failure> failure;
};

/// Awaits `job`, and never throws. If a proxy was to blame, it offers over `parent` to `retry` without it.
QCoro::Task<Ending> endingOf(QCoro::Task<Report> job, QPointer<QWidget> parent, std::function<void()> retry);

} // namespace rw
