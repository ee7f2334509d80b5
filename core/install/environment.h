#pragma once

#include "core/base/places.h"
#include "core/planning/rationale.h"
#include "core/process/command.h"
#include "core/resolving/lock.h"

namespace rw {

/// What an environment was made for.
struct Record {
    Message title;
    QString fingerprint; ///< Of the needs.
    QString option;
    Stack stack;
    Rationale rationale;
};

/// A prefix, and the files that we keep in its .repro-wizard folder.
class Environment {
public:
    Environment() = default;
    /// Throws bad input for a path that cannot be a prefix.
    static Environment at(const QString& prefix);
    static Environment named(const QString& name, const QString& folder = places::namedEnvironments());
    /// Every environment that this user has begun and that still exists, newest first.
    static QList<Environment> known();
    /// Takes it off that list, and touches nothing else.
    void forget() const;

    const QString& prefix() const { return m_prefix; }
    QString name() const;
    QString stateFolder() const { return m_prefix + "/.repro-wizard"; }
    QString logPath() const { return stateFolder() + "/log.txt"; }
    QString lockPath() const { return stateFolder() + "/lock.json"; }
    QString lastCheckPath() const { return stateFolder() + "/last-check.json"; }
    QString activatePath() const { return stateFolder() + "/activate"; }
    QString sitePackages(const Stack& stack) const {
        return m_prefix + "/lib/python" + stack.python.series() + "/site-packages";
    }

    bool hasRecord() const;
    /// Throws bad input if this is not one of our environments.
    Record record() const;
    /// Starts the environment afresh for this record.
    void saveRecord(const Record& record) const;
    /// Replaces the stack and the lock, and keeps the rest.
    void amend(const Stack& stack, const Lock& lock) const;
    bool hasLock() const;
    Lock lock() const;
    void saveLock(const Lock& lock) const;

    /// Whether an install has got to its end. Verification says whether it is still sound.
    bool isInstalled() const;
    /// Throws bad input, with the way to resume, unless it is.
    void requireInstalled() const;
    /// `words` as they would run in a shell that has activated the environment.
    Command command(const QStringList& words) const;

private:
    void writeRecord(const Record& record) const;

    QString m_prefix;
};

} // namespace rw
