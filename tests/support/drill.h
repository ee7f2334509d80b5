#pragma once

#include "tests/support/support.h"

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

/// Means of making things go wrong at an exact moment.
namespace rw::test {

/// The program, running while the test goes on.
class RunningWizard {
public:
    /// With a `folder`, the kernel kills it the instant that one of `events` (DN_CREATE, DN_ACCESS) happens there.
    explicit RunningWizard(const QStringList& arguments, const QString& folder = {}, int events = DN_CREATE) {
        m_process.start("sh", QStringList{"-c", R"(read -r _; exec "$0" "$@")", wizardProgram()} + arguments);
        if (!folder.isEmpty()) {
            makeFolder(folder);
            m_watched = open(QFile::encodeName(folder), O_RDONLY | O_CLOEXEC);
            fcntl(m_watched, F_SETOWN, static_cast<pid_t>(m_process.processId()));
            fcntl(m_watched, F_SETSIG, SIGKILL);
            fcntl(m_watched, F_NOTIFY, events);
        }
        m_process.closeWriteChannel();
    }
    ~RunningWizard() {
        kill();
        close(m_watched);
    }
    Q_DISABLE_COPY_MOVE(RunningWizard)

    /// False if the program ended first.
    bool reaches(const std::function<bool()>& point) {
        const auto ended = [this] { return m_process.state() == QProcess::NotRunning; };
        return QTest::qWaitFor([&] { return ended() || point(); }, patience) && !ended();
    }

    void kill() {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// The status is -1 if it was killed, and -2 if it does not end.
    Run end() {
        m_process.waitForFinished(static_cast<int>(patience.count()));
        const int status = m_process.exitStatus() == QProcess::CrashExit ? -1 : m_process.exitCode();
        return {m_process.state() == QProcess::NotRunning ? status : -2, m_process.readAllStandardOutput(),
                m_process.readAllStandardError()};
    }

private:
    static constexpr std::chrono::milliseconds patience = std::chrono::minutes(4);
    QProcess m_process;
    int m_watched = -1;
};

/// A mount while it lives. The test must run in a mount namespace of its own.
class ScopedMount {
public:
    ScopedMount(const QStringList& options, const QString& place) : m_place(place) {
        makeFolder(place);
        mount(options);
    }
    ~ScopedMount() { runTool({"umount", "--lazy", m_place}); }
    Q_DISABLE_COPY_MOVE(ScopedMount)

    void mount(const QStringList& options) const {
        if (const Run run = runTool(QStringList{"mount"} + options + QStringList{m_place}); run.status != 0) {
            throw Failure(Message::verbatim(run.all()));
        }
    }

private:
    QString m_place;
};

/// Starts the test program anew in such a namespace. Returns false where the system allows none.
inline bool enterMountNamespace(int argc, char** argv) {
    const char* const mark = "REPRO_WIZARD_TEST_IN_NAMESPACE";
    if (!qEnvironmentVariableIsSet(mark) && runTool({"unshare", "--map-root-user", "--mount", "true"}).status == 0) {
        qputenv(mark, "1");
        std::vector<const char*> words{"unshare", "--map-root-user", "--mount"};
        words.insert(words.end(), argv, argv + argc + 1);
        execvp(words[0], const_cast<char* const*>(words.data()));
    }
    return qEnvironmentVariableIsSet(mark);
}

} // namespace rw::test
