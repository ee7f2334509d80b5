#pragma once

#include "core/environment/verify/last_check.h"
#include "core/model/lock_file.h"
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

    /// Without secrets. Only what downloads on this machine may read the record's own.
    Spec spec() const { return withSecretsStripped(record.spec); }
    /// As `uname -m` says it.
    QString arch() const;
    LockFile lockFile() const { return portableLock(name, record.title(), arch(), record.spec, lock); }
};

/// Throws bad input unless the environment is installed.
ExportInput exportInputOf(const Environment& environment);

} // namespace rw
