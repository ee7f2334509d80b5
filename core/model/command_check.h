#pragma once

#include "core/base/fields.h"

namespace rw {

/// A command that shows the project itself to work. A recipe's checks run in turn in one scratch folder.
struct CommandCheck {
    Message title;
    QStringList command;
    qint64 seconds = 0;
    QString expect; ///< Text that the output must contain.
};

Json toJson(const CommandCheck& commandCheck);
template <>
CommandCheck fromJson<CommandCheck>(const Field& field);

} // namespace rw
