#pragma once

#include "core/model/change_set.h"
#include "core/model/diagnosis.h"
#include "core/model/installation.h"

namespace rw {

/// A log to read: its text, or else a file, which is "-" for standard input.
struct Log {
    QString text;
    QString path;
    bool mayLookUp = true; ///< The index may be asked which releases have a name that the log misses.
};
RW_FIELDS(Log, text, path, may_look_up)

/// Where a log comes from, as far as that is known.
struct LogOrigin {
    QString prefix;
    std::optional<Machine> machine;
};
RW_FIELDS(LogOrigin, prefix, machine)

struct RepairRequest {
    LogOrigin origin;
    QList<Diagnosis> diagnoses;
    /// Where the command ran. The user's files are patched only there, or in the environment's project.
    QString folder;
    /// Run after each repair, to see what fails next. Without it or `verifiesAgain`, one round is all.
    QStringList command;
    bool verifiesAgain = false;
    bool keepsRelease = false; ///< No repair may move the framework or Python.
};
RW_FIELDS(RepairRequest, origin, diagnoses, folder, command, verifies_again, keeps_release)

struct Repair {
    Finding finding;
    QString difference; ///< One line for each package or variable, or else a diff.
    QString file;       ///< The user's own, if that is what was changed.
};
RW_FIELDS(Repair, finding, difference, file)

struct RepairHistory {
    QList<Repair> applied;
    QList<Message> failures;
    bool proxyFailed = false;                 ///< It ended the loop, and is the last of the failures.
    QList<Diagnosis> remaining;               ///< Of the last run; empty if that succeeded.
    std::optional<Verification> verification; ///< The last one, if the checks were run again.
};
RW_FIELDS(RepairHistory, applied, failures, proxy_failed, remaining, verification)

} // namespace rw
