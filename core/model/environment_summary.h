#pragma once

#include "core/model/report.h"

namespace rw {

struct DiskUse {
    qint64 bytes = 0;      ///< A file with several hard links counts once.
    qint64 freedBytes = 0; ///< What deleting would give back: the files that have no link elsewhere.
};
RW_FIELDS(DiskUse, bytes, freed_bytes)

enum class EnvironmentState { Installed, Unfinished, Installing, Damaged, Moved, HalfRemoved, Gone, Foreign };

template <>
inline constexpr std::array enumNames<EnvironmentState>{"installed", "unfinished",   "installing", "damaged",
                                                        "moved",     "half-removed", "gone",       "foreign"};

/// One of the user's environments, as it stands now.
struct EnvironmentSummary {
    QString prefix;
    EnvironmentState state = EnvironmentState::Foreign;
    Message title;  ///< What it was made for, if its record can be read.
    Message advice; ///< What is wrong with it, and what to do.
    std::optional<LastCheck> check;
    std::optional<DiskUse> use; ///< Set by whoever has the time to measure it.

    /// Whether it is certain that we made what is there, and nobody is installing.
    bool isRemovable = false;

    QString name() const { return prefix.section('/', -1); }
    Status status() const;
    /// "Installed, 2.7 GB; removing it frees 300 MB"
    Message summary() const;
    /// When it was last checked, and how that went. Empty unless it is installed.
    Message checkText() const;
};
RW_FIELDS(EnvironmentSummary, prefix, state, title, advice, check, use, is_removable)

/// What removing an environment does.
struct Removal {
    EnvironmentSummary environment;
    bool hasKernel = false;
    /// Where the originals of the user's project files that we edited are kept afterwards; empty if there are none.
    QString originals;
    /// What neither a package nor the wizard put into the prefix. It stays there.
    QStringList kept;
    /// Where the packages' files that the user has edited are kept afterwards; empty if there are none.
    QString edits;
    /// Likewise the logs of its runs.
    QString runs;

    /// To be agreed to first.
    Message question() const;
    Message outcome() const;
};
RW_FIELDS(Removal, environment, has_kernel, originals, kept, edits, runs)

/// The packages that the tools have downloaded and unpacked.
struct DownloadCache {
    QString folder;
    DiskUse use;

    Message summary() const;
    Message question() const;
    /// Once it has been cleared.
    Message outcome() const;
};
RW_FIELDS(DownloadCache, folder, use)

} // namespace rw
