#pragma once

#include "core/environment/environment.h"
#include "core/model/packages.h"

namespace rw {

/// A change to an environment, with the way back.
struct HistoryEntry {
    Change change;
    Contents before;
    bool onlyRecord = false; ///< No package was touched.
};

/// Newest first.
QList<Change> historyOf(const Environment& environment);
std::optional<HistoryEntry> latestChange(const Environment& environment);
void addToHistory(const Environment& environment, const HistoryEntry& entry);
void forgetLatestChange(const Environment& environment);

} // namespace rw
