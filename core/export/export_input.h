#pragma once

#include "core/environment/verify/last_check.h"
#include "core/knowledge/catalog.h"
#include "core/model/export.h"
#include "core/model/lock_file.h"
#include "core/model/operation.h"
#include "core/model/trial.h"

namespace rw {

/// What every export is written from: an installed environment, or a plan that may be for another machine.
struct ExportInput {
    QString name;
    /// Its option is empty if nothing can be installed. Only a report is written then.
    Record record;
    /// Empty for a plan that was not resolved, which again serves only a report.
    Lock lock;
    std::optional<Environment> environment; ///< Absent for a plan.
    std::optional<LastCheck> check;
    std::optional<NetworkSettings> mirrors; ///< Set to name the download sources in use too, without their passwords.

    std::optional<Trial> trial;
    QList<Message> notes;

    /// Without secrets. Only what downloads on this machine may read the record's own.
    Spec spec() const { return withSecretsStripped(record.spec); }
    /// As `uname -m` says it.
    QString arch() const;
    LockFile lockFile() const { return portableLock(name, record.title(), arch(), record.spec, lock); }
};

/// What is really installed, with all that was changed by hand. Hashes for that come from the index, if `format` has
/// any. Throws bad input unless the environment is installed. `catalog` must outlive the task.
QCoro::Task<ExportInput> exportInputOf(Environment environment, ExportFormat format, const Catalog* catalog,
                                       Operation* operation);

/// Likewise for a foreign environment. For a report it is checked first.
QCoro::Task<ExportInput> exportInputOfForeign(Environment environment, Contents contents, ExportFormat format,
                                              Operation* operation);

} // namespace rw
