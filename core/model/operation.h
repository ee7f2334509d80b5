#pragma once

#include "core/model/command.h"
#include "core/model/network_settings.h"
#include "core/model/step.h"

#include <QElapsedTimer>
#include <QFile>
#include <QMutex>
#include <QObject>

#include <atomic>
#include <qcorotask.h>

namespace rw {

/// How far the running step has got.
struct Progress {
    enum class Unit { Bytes, Actions };

    Unit unit = Unit::Bytes;
    qint64 done = 0;
    qint64 total = 0; ///< Zero if unknown.

    int percent() const { return total == 0 ? 0 : static_cast<int>(std::min(done, total) * 100 / total); }
};
template <>
inline constexpr std::array enumNames<Progress::Unit>{"bytes", "actions"};
RW_FIELDS(Progress, unit, done, total)

/// What is done only if the user agrees.
enum class Consent {
    ImportProject, ///< Never asked for during a job: without it, that check is skipped.
    RunPackageCode,
    GoWithoutProxy,
    InstallGuess,
    ChangeEnvironment,
    ChangeProject,
    ReplaceFiles,
    Delete,
    ExportBroken,
    ChangeSettings, ///< Those of another program, such as an editor.
    Download,       ///< Never asked for during a job: without it, code in a trial cannot download.
    SendData,       ///< A project's large files, to a server.
    ReplaceOnServer ///< A project's files that were changed there too.
};
template <>
inline constexpr std::array enumNames<Consent>{
    "import-project", "run-package-code", "go-without-proxy", "install-guess", "change-environment",
    "change-project", "replace-files",    "delete",           "export-broken", "change-settings",
    "download",       "send-data",        "replace-on-server"};

struct Question {
    Consent about = Consent::Delete;
    Message text;
    Message reason;     ///< Why it is asked. May be empty.
    QString difference; ///< For a repair: what would change.

    Message inFull() const { return Message::sentences({reason, text}); }
    bool offersRepair() const {
        return about == Consent::InstallGuess || about == Consent::ChangeEnvironment || about == Consent::ChangeProject;
    }
};
RW_FIELDS(Question, about, text, reason, difference)

/// One job, shared between the front end that asked for it and the backend that does it: its events, its
/// cancellation, its network and its questions. Two jobs never affect each other. It must outlive the job.
class Operation : public QObject {
    Q_OBJECT

public:
    Operation() = default;

    /// For work on the side, whose events are not shown. It has this job's network, and is cancelled with it.
    std::unique_ptr<Operation> aside() const;

    // Whoever starts the job sets these.
    QList<Consent> consent; ///< Given in advance. It is never stored.
    /// Gets every other question, and calls answer() at once or later. Without one, the answer is no.
    std::function<void(const Question&)> onQuestion;
    /// Left empty, the saved settings are read when they are first needed.
    std::optional<NetworkSettings> network;
    /// Stands in for starting programs, so that a test can replay what they printed.
    std::function<ProcessResult(const Command&)> launcher;

    QCoro::Task<bool> ask(Question question);
    /// Likewise, and throws Cancelled on "no".
    QCoro::Task<> requireConsent(Question question);
    void answer(bool agrees);

    /// Stops what is running, and lets nothing more start.
    void cancel();
    bool isCancelled() const { return m_cancelled; }
    void throwIfCancelled() const;

    /// With the running step's time brought up to date.
    QList<Step> steps() const;
    /// Announces steps ahead of time. One that is already listed keeps its place.
    void expect(const QList<Step>& steps);
    /// One step runs at a time.
    void begin(const QString& id);
    /// Announces a step, and begins it.
    void begin(const QString& id, const Message& title);
    /// Ends the running step, if there is one.
    void end(Status status, const Message& detail = {});
    /// As failed, or as cancelled.
    void end(const Failure& failure);

    /// Shows a step as it stands in another process.
    void takeOver(const Step& step);

    /// Appends everything from now on to this file.
    void logTo(const QString& path);
    void announceCommand(const QString& text);
    /// Writes to that file alone.
    void record(const QByteArray& bytes);

    // These three, and the test for cancellation, may be called on any thread.
    void say(const QString& line);
    void setProgress(const Progress& progress);
    /// Adds to what is done, with at most ten events a second.
    void advance(qint64 amount);

signals:
    void stepChanged(const rw::Step& step);
    /// The command as a person would type it, with secrets masked.
    void commandStarted(const QString& text);
    void logged(const QStringList& lines);
    void progressed(const rw::Progress& progress);
    /// A trial has seen this many steps, with this loss at the last. Zero steps start a new curve.
    void trained(qint64 steps, double loss);
    void cancelRequested();
    /// Asks the running command to end, as Ctrl+C does. The job goes on.
    void interruptRequested();
    void answered();

private:
    std::atomic_bool m_cancelled = false;
    std::optional<bool> m_answer;
    QList<Step> m_steps;
    QElapsedTimer m_stepClock;
    QFile m_log;
    QMutex m_progressMutex;
    Progress m_progress;
    QElapsedTimer m_sinceProgress;
};

} // namespace rw
