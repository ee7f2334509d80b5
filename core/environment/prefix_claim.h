#pragma once

#include "core/environment/environment.h"

#include <QFile>

namespace rw {

/// Throws bad input, and changes nothing, unless `wanted` may be installed at the environment's prefix:
/// the folder is absent, empty, or an environment of ours that is
/// either for the same request or still without packages. Returns whether the install would resume.
/// With `anyOption`, an environment begun with another option for the same needs resumes as it was begun.
bool checkPrefix(const Environment& environment, const Record& wanted, bool anyOption);

bool holdsMoreThanOurState(const Environment& environment);
/// The record goes by this name while the environment is being removed.
QString removalMarkPath(const Environment& environment);

/// The download cache is either used, by any number of wizards, or being cleared. The kernel gives the claim up
/// if the process dies.
class CacheClaim {
public:
    enum class Purpose { Using, Clearing };
    /// Throws bad input if the other is going on.
    explicit CacheClaim(Purpose purpose = Purpose::Using);

private:
    QFile m_file;
};

/// Likewise the sole right to change an environment, with the use of the cache.
class PrefixClaim {
public:
    /// Throws bad input if another process holds it.
    explicit PrefixClaim(const Environment& environment);

private:
    CacheClaim m_cache;
    QFile m_file;
};

QString claimPath(const Environment& environment);
bool isClaimed(const Environment& environment);

} // namespace rw
