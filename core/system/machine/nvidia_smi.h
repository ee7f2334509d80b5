#pragma once

#include "core/model/machine.h"
#include "core/system/machine/system.h"
#include "core/system/process/runner.h"

namespace rw {

struct DriverAnswer {
    Version driver;
    QList<Gpu> gpus;
    DriverFault fault = DriverFault::None;
    QString message; ///< nvidia-smi's own words for the fault.
};

/// The fields to try after one was refused; the same list if none was, or if nothing is left to drop.
QStringList fieldsToRetry(QStringList fields, const ProcessResult& result);
/// Reads what nvidia-smi printed when it was asked for `fields`.
DriverAnswer readDriverAnswer(const QStringList& fields, const ProcessResult& result);

/// Asks nvidia-smi, doing without the fields that this one does not know.
QCoro::Task<DriverAnswer> askDriver(System system, Operation* operation);

} // namespace rw
