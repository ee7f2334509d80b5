#pragma once

#include "core/base/fields.h"
#include "core/base/status.h"

namespace rw {

/// One line of a report: what was looked at, how it stands, and more words if they are needed.
struct Fact {
    Message topic;
    Message value;
    Status status = Status::Good;
    Message remark;
};
RW_FIELDS(Fact, topic, value, status, remark)

/// A command for a person to read or paste, with what it is for.
struct ShownCommand {
    Message reason;
    QString text;
};
RW_FIELDS(ShownCommand, reason, text)

} // namespace rw
