#pragma once

#include "core/environments/disk_use.h"
#include "core/verify/last_check.h"

namespace rw {

enum class EnvironmentState { Installed, Unfinished, Installing, Damaged, Moved, HalfRemoved, Gone, Foreign };

template <>
inline constexpr std::array enumNames<EnvironmentState>{"installed", "unfinished",   "installing", "damaged",
                                                        "moved",     "half-removed", "gone",       "foreign"};

/// One of the user's environments, as it stands now.
struct Holding {
    Environment environment;
    EnvironmentState state = EnvironmentState::Foreign;
    Message title;  ///< What it was made for, if its record can be read.
    Message advice; ///< What is wrong with it, and what to do.
    std::optional<LastCheck> check;
    std::optional<DiskUse> use; ///< Set by whoever has the time to measure it.

    /// Whether it is certain that we made what is there, and nobody is installing.
    bool isRemovable = false;

    Status status() const;
    /// "Installed, 2.7 GB; removing it frees 300 MB"
    Message summary() const;
    /// When it was last checked, and how that went. Empty unless it is installed.
    Message checkText() const;
};

Holding examineEnvironment(const Environment& environment);
/// Those that the user has begun, newest first, and any others among the named environments.
QList<Holding> listHoldings();
/// Slow.
Holding measured(Holding holding);

} // namespace rw
