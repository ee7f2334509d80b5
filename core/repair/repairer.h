#pragma once

#include "core/doctor/doctor.h"
#include "core/install/file_edit.h"
#include "core/repair/amendment.h"

namespace rw {

/// One fix, worked out and not yet made: a change to the environment, or else to a file of the user's.
struct Repair {
    Fault fault;
    std::optional<Amendment> amendment;
    std::optional<FileEdit> patch;

    /// What would change, as lines or as a diff.
    QString difference() const;
};

/// Repairs one environment. It remembers what it has tried, so that attempts are bounded and none is repeated.
class Repairer {
public:
    static constexpr qsizetype mostAttempts = 8;

    /// `catalog` must outlive it. Patches are made only inside `folder`, or else the environment's project.
    Repairer(Environment environment, const Catalog* catalog, Machine machine, RepairNetwork network,
             QString folder = {});

    const Environment& environment() const { return m_environment; }
    Circumstances circumstances() const;
    /// Whether there is a fix for it that has not been tried.
    bool offers(const Fault& fault) const;
    bool wouldChangeFramework(const Fault& fault) const;

    /// Counts as an attempt. It can run the setup.py of a package in the remedy, so a guess needs consent first.
    /// Throws if there is no way. After a ProxyFailure, here or in apply(), the same call may be made again.
    QCoro::Task<Repair> propose(Fault fault, Runner* runner);
    /// If it fails, or the framework no longer imports, the environment is left as it was.
    QCoro::Task<> apply(Repair repair, Runner* runner) const;

private:
    std::optional<FileEdit> patchFor(const Fault& fault) const;
    QString attemptName(const Fault& fault) const;
    QCoro::Task<Amendment> amendmentFor(Fault fault, Runner* runner) const;
    QCoro::Task<bool> frameworkImports(Runner* runner) const;
    QCoro::Task<> requireFramework(Runner* runner) const;

    Environment m_environment;
    const Catalog* m_catalog;
    Machine m_machine;
    RepairNetwork m_network;
    QString m_folder;
    QStringList m_attempts;
};

} // namespace rw
