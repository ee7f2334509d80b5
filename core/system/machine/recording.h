#pragma once

#include "core/system/machine/system.h"

namespace rw {

/// What detection reads and is told on this machine, as JSON that the tests can replay. It holds no name of a user,
/// a host or a folder of theirs, and no serial number. The format is in docs/verdicts.md.
QCoro::Task<QByteArray> recordAnswers(System system, Operation* operation);

} // namespace rw
