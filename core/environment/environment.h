#pragma once

#include "core/base/places.h"
#include "core/environment/prefix.h"
#include "core/model/installation.h"
#include "core/model/lock.h"
#include "core/model/record.h"
#include "core/patch/change_journal.h"

namespace rw {

/// A prefix that we made, and the files that we keep in its .repro-wizard folder.
class Environment : public Prefix {
public:
    Environment() = default;
    /// Throws bad input for a path that cannot be a prefix.
    static Environment at(const QString& prefix);
    static Environment named(const QString& name, const QString& folder = places::namedEnvironments());
    /// Every environment that this user has begun and that still exists, newest first.
    static QList<Environment> known();
    /// Takes it off that list, and touches nothing else.
    void forget() const;

    QString stateFolder() const { return prefix() + "/.repro-wizard"; }
    QString logPath() const { return stateFolder() + "/log.txt"; }
    QString recordPath() const { return stateFolder() + "/record.json"; }
    QString lockPath() const { return stateFolder() + "/lock.json"; }
    QString runsFolder() const { return stateFolder() + "/runs"; }
    QString lastTrialPath() const { return stateFolder() + "/last-trial.json"; }
    QString lastCheckPath() const { return stateFolder() + "/last-check.json"; }
    /// Conversions have one for each `root` of code.
    ChangeJournal journal(ChangeKind kind, const QString& root = {}) const;
    Location location() const;

    bool hasRecord() const;
    /// Whether a conda environment or a venv is there that we did not make. Nothing may be written into it.
    bool isForeign() const;
    /// These two throw bad input if this is not one of our environments.
    Record record() const;
    void requireRecord() const { record(); }
    /// Starts the environment afresh for this record, without a lock.
    void begin(const Record& record) const;
    void save(const Record& record, const Lock& lock) const;

    bool hasLock() const;
    Lock lock() const;
    void saveLock(const Lock& lock) const;
    /// The lock is empty until versions have been chosen.
    Contents contents() const { return {record(), hasLock() ? lock() : Lock()}; }

    /// Whether an install has got to its end. Verification says whether it is still sound.
    bool isInstalled() const;
    /// Throws bad input, with the way to resume, unless it is.
    void requireInstalled() const;

private:
    explicit Environment(QString path) : Prefix(std::move(path)) {}
    void writeRecord(const Record& record) const;
};

} // namespace rw
