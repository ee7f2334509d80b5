#pragma once

#include "core/model/lasting_run.h"

namespace rw {

/// The files of one run. All that is known of it is read from them, so any wizard on any day sees the same.
class RunFolder {
public:
    /// The next number in `runs`. Only its owner can read it, since a command or its output may hold a token.
    static RunFolder create(const QString& runs);
    /// Throws bad input if there is no such run.
    static RunFolder open(const QString& runs, const QString& id);
    /// Newest first.
    static QList<RunFolder> all(const QString& runs);

    const QString& path() const { return m_path; }
    QString id() const { return m_path.section('/', -1); }
    QString logPath() const { return m_path + "/log.txt"; }
    /// Slurm's numbers come round again, so a job is known by this too.
    QString jobName() const;
    /// What each of its processes has among its variables.
    QString variable() const { return "REPRO_WIZARD_RUN=" + m_path; }

    void save(const LastingRun& run) const;
    /// A job that has left no status reads as running. Only Slurm can say more.
    LastingRun read() const;

    /// Whether a process of a run that is no job still lives.
    bool isAlive() const;
    bool hasStatus() const;
    void askToStop() const;
    /// For a job that Slurm no longer has. A status that the job wrote stays.
    void markEnded() const;

private:
    explicit RunFolder(QString path) : m_path(std::move(path)) {}

    QString m_path;
};

} // namespace rw
