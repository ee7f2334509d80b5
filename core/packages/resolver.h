#pragma once

#include "core/packages/tool_commands.h"
#include "core/system/process/runner.h"

namespace rw {

/// Turns a spec into exact versions. This can run the setup.py of a package that has no wheel.
/// For a project's spec it loosens what cannot be had, and says so in the lock's notes.
class Resolver {
public:
    Resolver(Spec spec, ToolCommands commands, Operation* operation);

    /// Versions in `keep` stay as they are where they can.
    QCoro::Task<Lock> resolve(Lock keep = {});
    /// Looks for a way round a package that would not compile: a wheel of another version, conda-forge's build,
    /// a compiler, or doing without. Nothing if there is none.
    QCoro::Task<std::optional<Lock>> resolveAround(QString package);

private:
    QCoro::Task<QList<CondaPackage>> solveConda();
    QCoro::Task<Lock> solveAll();
    QCoro::Task<bool> solvePipWithoutPython(Lock* lock);
    QCoro::Task<bool> solvePipWhilePythonDownloads(Lock* lock);
    QCoro::Task<> ensurePython();
    Message pythonFailure() const;
    /// Puts what a solve chose into the lock. False if that shows a clash, so that it must be solved again.
    bool takeChoice(const ProcessResult& solved, Lock& lock);
    Lock withNotes(Lock lock) const;
    QCoro::Task<Lock> solvePip(Lock lock);
    QCoro::Task<bool> findWorkaround(QString package, bool compilerMayHelp);

    Spec m_spec;
    ToolCommands m_commands;
    Operation* m_operation;
    Relaxer m_relaxer;
    Lock m_keep;
    QList<Message> m_notes;
    QMap<QString, int> m_workaroundsTried; ///< How many ways round each package have been tried.
    bool m_hasPython = false;
    int m_failedSolves = 0;
    QElapsedTimer m_loosening;
};

/// The hashes of packages that are installed in `prefix`, each given as a pin or as the address of a file. One that no
/// source has is not in the result. Throws if the sources cannot be reached.
QCoro::Task<QList<PipPackage>> hashesOf(QStringList targets, Spec spec, QString prefix, Operation* operation);

} // namespace rw
