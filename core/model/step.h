#pragma once

#include "core/base/fields.h"
#include "core/base/status.h"

namespace rw {

/// One part of an install, or one check.
struct Step {
    QString id;
    Message title;
    Status status = Status::Pending;
    Message detail;
    qint64 milliseconds = 0;
    bool isCheck = false;
};
RW_FIELDS(Step, id, title, status, detail, milliseconds, is_check)

/// What the steps that warned or failed have to say.
QList<Message> warningsOf(const QList<Step>& steps);

} // namespace rw
