#pragma once

#include "core/resolving/lock_file.h"
#include "core/verify/last_check.h"

namespace rw {

/// What every export is written from: an installed environment, or a plan that may be for another machine.
struct Blueprint {
    QString name;
    /// Its option is empty if nothing can be installed. Only a report is written then.
    Record record;
    /// Empty for a plan that was not resolved, which again serves only a report.
    Lock lock;
    std::optional<Environment> environment; ///< Absent for a plan.
    std::optional<LastCheck> check;
    bool withMirrors = false; ///< Also name the download sources in use, without their passwords.

    const Stack& stack() const { return record.stack; }
    /// As `uname -m` says it.
    QString arch() const;
    LockFile lockFile() const { return portableLock(name, record.title, arch(), record.stack, lock); }
};

/// Throws bad input unless the environment is installed.
Blueprint blueprintOf(const Environment& environment);

} // namespace rw
