#include "core/base/places.h"
#include "core/process/block_on.h"
#include "core/process/line_splitter.h"
#include "core/process/runner.h"
#include "tests/support/support.h"

#include <QTimer>

#include <fcntl.h>
#include <unistd.h>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

class RunnerTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_marker = "600." + QString::number(QCoreApplication::applicationPid());

    static Command shell(const QString& script) { return {.words = {"bash", "-c", script}}; }

    /// A child, a grandchild, one that ignores SIGTERM and one in a session of its own.
    QString stubbornTree() const {
        return QString("(trap '' TERM; sleep %1) & setsid sleep %1 & (sleep %1 & wait) & sleep 0.2; echo started; wait")
            .arg(m_marker);
    }

private slots:
    void noOutputIsLost() {
        Runner runner;
        runner.logTo(m_sandbox.path("log"));
        QStringList lines;
        connect(&runner, &Runner::logged, this, [&](const QStringList& more) { lines += more; });
        const ProcessResult result = blockOn(runner.run(shell("seq 100000; printf last >&2; exit 3")));
        QCOMPARE(result.code, 3);
        QCOMPARE(lines.size(), 100002);
        QCOMPARE(result.tail.last(), "last");
        QVERIFY(readFile(m_sandbox.path("log")).endsWith("99999\n100000\nlast\n"));
    }

    void argumentsReachTheProgramAsTheyAre() {
        const QStringList odd{"a b", "$(exit 1)", "it's", "", "复现", "*"};
        const Command command{.words = QStringList{"printf", "<%s>"} + odd, .capturesOutput = true};
        Runner runner;
        const QString expected = '<' + odd.join("><") + '>';
        QCOMPARE(blockOn(runner.run(command)).output, expected);
        QCOMPARE(runTool({"bash", "-c", command.shellText()}).output, expected);
    }

    void aMissingProgramFails() {
        Runner runner;
        const ProcessResult result = blockOn(runner.run({.words = {"/no/such/program"}}));
        QCOMPARE(result.code, 127);
        VERIFY_CONTAINS(result.tail.join('\n'), "No such file");
    }

    void deathBySignalIsExplained() {
        Runner runner;
        VERIFY_CONTAINS(blockOn(runner.run(shell("ulimit -c 0; kill -SEGV $$"))).explanation().text(),
                        "segmentation fault");
        VERIFY_CONTAINS(blockOn(runner.run(shell("ulimit -c 0; kill -ILL $$"))).explanation().text(), "AVX");
        VERIFY_CONTAINS(blockOn(runner.run(shell("kill -KILL $$"))).explanation().text(), "memory");
    }

    void cancelLeavesNoProcess() {
        Runner runner;
        connect(&runner, &Runner::logged, this, [&](const QStringList& lines) {
            if (lines.contains("started")) {
                QVERIFY(processesMentioning(m_marker) >= 4);
                runner.cancel();
            }
        });
        VERIFY_CONTAINS(failureOf([&] { blockOn(runner.run(shell(stubbornTree()))); }), "Cancelled");
        QCOMPARE(processesMentioning(m_marker), 0);
        VERIFY_CONTAINS(failureOf([&] { blockOn(runner.run(shell("true"))); }), "Cancelled");
    }

    void countsWhatASilentCommandWrites() {
        Runner runner;
        qint64 written = 0;
        connect(&runner, &Runner::logged, this, [&](const QStringList& lines) {
            if (lines.contains("written")) {
                written = runner.bytesWritten();
                runner.cancel();
            }
        });
        failureOf([&] { blockOn(runner.run(shell("head -c 3000000 /dev/zero >/dev/null; echo written; sleep 60"))); });
        QCOMPARE(written / 1000000, 3);
    }

    void aChildInheritsNoOpenFile() {
        const int inheritable = fcntl(STDERR_FILENO, F_DUPFD, 200);
        QVERIFY(inheritable >= 200);
        Runner runner;
        QCOMPARE(blockOn(runner.run(shell("test -e /proc/$$/fd/" + QString::number(inheritable)))).code, 1);
        close(inheritable);
    }

    void aTimeLimitLeavesNoProcess() {
        Runner runner;
        Command command = shell(stubbornTree());
        command.timeLimit = 500ms;
        QCOMPARE(blockOn(runner.run(command)).end, ProcessResult::End::TimedOut);
        QCOMPARE(processesMentioning(m_marker), 0);
    }

    void aToolThatHangsIsAnnouncedAndThenStopped() {
        const ScopedVariable limit("REPRO_WIZARD_HANG_SECONDS", "1");
        Runner runner;
        runner.logTo(m_sandbox.path("hang-log"));
        VERIFY_CONTAINS(failureOf([&] { blockOn(runner.run(shell(stubbornTree()))); }), "bash made no progress for");
        VERIFY_CONTAINS(readFile(m_sandbox.path("hang-log")), "bash shows no sign of life");
        QCOMPARE(processesMentioning(m_marker), 0);
    }

    void slowWorkIsNoHang() {
        const ScopedVariable limit("REPRO_WIZARD_HANG_SECONDS", "1");
        Runner runner;
        Command usersOwn = shell("sleep 2");
        usersOwn.launcher = {"env"};
        const QString lock = shellQuote(m_sandbox.path("lock"));
        std::vector<QCoro::Task<ProcessResult>> runs;
        for (const Command& command :
             {usersOwn, shell("for i in $(seq 10); do echo $i; sleep 0.2; done"),
              shell("for i in $(seq 10); do head -c 99999 /dev/zero >/dev/null; sleep 0.2; done"),
              shell("(while ((SECONDS < 3)); do :; done) & wait"),
              shell("exec 3>" + lock + "; flock 3; (sleep 2; flock -u 3) & flock " + lock + " true")}) {
            runs.push_back(runner.run(command));
        }
        QString failures;
        for (QCoro::Task<ProcessResult>& run : runs) {
            failures += failureOf([&] { blockOn(std::move(run)); });
        }
        QCOMPARE(failures, "");
    }

    void commandsThatShareATurnFileNeverOverlap() {
        Command command = shell("mkdir room && sleep 0.3 && rmdir room");
        command.folder = m_sandbox.path(".");
        command.environment.insert("REPRO_WIZARD_TURN_FILE", m_sandbox.path("turn"));
        Runner runner;
        QCoro::Task<ProcessResult> first = runner.run(command);
        const bool secondSucceeded = blockOn(runner.run(command)).succeeded();
        QVERIFY(blockOn(std::move(first)).succeeded() && secondSucceeded);
    }

    void aFinishedCommandLeavesNoDaemon() {
        Runner runner;
        QVERIFY(blockOn(runner.run(shell("setsid sleep " + m_marker + " &"))).succeeded());
        QCOMPARE(processesMentioning(m_marker), 0);
    }

    void killingTheParentLeavesNoProcess() {
        QProcess parent;
        parent.start("bash",
                     {"-c", R"(exec 3> >("$0" bash -c "$1"); read -r)", places::tool("supervisor"), stubbornTree()});
        QVERIFY(parent.waitForReadyRead());
        parent.kill();
        parent.waitForFinished();
        QTRY_COMPARE(processesMentioning(m_marker), 0);
    }

    void passwordsReachNeitherViewNorFile() {
        Runner runner;
        runner.logTo(m_sandbox.path("secret-log"));
        const ProcessResult result = blockOn(runner.run(shell("printf http://li:hun; sleep 0.1; echo ter2@proxy/")));
        QCOMPARE(result.tail, QStringList{"http://****@proxy/"});
        QVERIFY(!readFile(m_sandbox.path("secret-log")).contains("hunter2"));
    }

    void linesAreCleanedAndClipped() {
        LineSplitter splitter;
        QCOMPARE(splitter.feed("\x1b[31mred\x1b[0m\r\n10%\r\xe5\xa4"), (QStringList{"red", "10%"}));
        QCOMPARE(splitter.feed("\x8d\n"), QStringList{"复"});
        QVERIFY(splitter.feed(QByteArray(5000000, 'x')).isEmpty());
        QCOMPARE(splitter.finish().first().size(), LineSplitter::longestLine + 2);
    }
};

QTEST_GUILESS_MAIN(RunnerTest)
#include "runner_test.moc"
