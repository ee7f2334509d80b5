#pragma once

#include "core/model/operation.h"

/// How a job in one process shows itself in another: on a server, or on a cluster's node.
namespace rw {

/// Hands each of the operation's events to `send`, for as long as the operation lives.
void relayEvents(Operation* operation, const std::function<void(Json event)>& send);
/// Makes one happen here. Anything else is passed over.
void replayEvent(const Field& event, Operation* operation);

/// The last event: {"result": ...} or {"failure": ...}.
QCoro::Task<Json> endingOf(std::function<QCoro::Task<Json>()> job);
bool isEnding(const Field& event);
/// Throws the failure, if it is one.
Field resultOf(const Field& ending);

template <typename Result>
QCoro::Task<Json> asJson(QCoro::Task<Result> task) {
    if constexpr (std::is_void_v<Result>) {
        co_await task;
        co_return Json();
    } else {
        const Result result = co_await task;
        co_return toJson(result);
    }
}

template <typename Value>
Value valueOf(const Field& field) {
    Value value{};
    readInto(value, field);
    return value;
}

/// On one line.
QByteArray eventLine(const Json& event);

} // namespace rw
