#pragma once

#include "core/base/status.h"
#include "core/model/network_settings.h"
#include "core/system/process/runner.h"

namespace rw {

/// The beginning of a download, made to see whether and how fast a server answers.
struct Sample {
    Status status = Status::Good; ///< Unknown behind a kind of proxy that only the tools can use.
    Message problem;
    int httpStatus = 0;
    QByteArray body;
    qint64 milliseconds = 0;
};

struct SampleLimits {
    qint64 bytes = 1;
    std::chrono::seconds time{15};
};

/// Goes through the same proxy as the installers. It throws nothing: cancelling only ends it early.
QCoro::Task<Sample> fetchSample(QString url, NetworkSettings settings, SampleLimits limits, Operation* operation);

} // namespace rw
