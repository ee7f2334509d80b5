#include "core/base/block_on.h"
#include "core/base/line_splitter.h"
#include "core/base/places.h"
#include "core/system/process/runner.h"
#include "tests/support/support.h"

#include <QTcpServer>
#include <QTcpSocket>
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
        Operation operation;
        operation.logTo(m_sandbox.path("log"));
        QStringList lines;
        connect(&operation, &Operation::logged, this, [&](const QStringList& more) { lines += more; });
        const ProcessResult result = blockOn(runCommand(shell("seq 100000; printf last >&2; exit 3"), &operation));
        QCOMPARE(result.code, 3);
        QCOMPARE(lines.size(), 100001);
        QCOMPARE(result.tail().last(), "last");
        QVERIFY(readFile(m_sandbox.path("log")).endsWith("99999\n100000\nlast\n"));
    }

    void argumentsReachTheProgramAsTheyAre() {
        const QStringList odd{"a b", "$(exit 1)", "it's", "", "复现", "*"};
        const Command command{.words = QStringList{"printf", "<%s>"} + odd, .capturesOutput = true};
        Operation operation;
        const QString expected = '<' + odd.join("><") + '>';
        QCOMPARE(blockOn(runCommand(command, &operation)).output, expected);
        QCOMPARE(runTool({"bash", "-c", command.shellText()}).output, expected);
    }

    void aMissingProgramFails() {
        Operation operation;
        const ProcessResult result = blockOn(runCommand({.words = {"/no/such/program"}}, &operation));
        QCOMPARE(result.code, 127);
        VERIFY_CONTAINS(result.tail().join('\n'), "No such file");
    }

    void deathBySignalIsExplained() {
        Operation operation;
        VERIFY_CONTAINS(blockOn(runCommand(shell("ulimit -c 0; kill -SEGV $$"), &operation)).explanation().text(),
                        "segmentation fault");
        VERIFY_CONTAINS(blockOn(runCommand(shell("ulimit -c 0; kill -ILL $$"), &operation)).explanation().text(),
                        "AVX");
        VERIFY_CONTAINS(blockOn(runCommand(shell("kill -KILL $$"), &operation)).explanation().text(), "memory");
    }

    void cancelLeavesNoProcess() {
        Operation operation;
        connect(&operation, &Operation::logged, this, [&](const QStringList& lines) {
            if (lines.contains("started")) {
                QVERIFY(processesMentioning(m_marker) >= 4);
                operation.cancel();
            }
        });
        VERIFY_CONTAINS(failureOf([&] { blockOn(runCommand(shell(stubbornTree()), &operation)); }), "Cancelled");
        QCOMPARE(processesMentioning(m_marker), 0);
        VERIFY_CONTAINS(failureOf([&] { blockOn(runCommand(shell("true"), &operation)); }), "Cancelled");
    }

    void countsWhatASilentToolWrites() {
        Operation operation;
        qint64 written = 0;
        connect(&operation, &Operation::progressed, this, [&](const Progress& progress) {
            written = progress.done;
            if (written >= 3000000) {
                operation.cancel();
            }
        });
        Command tool = shell("head -c 3000000 /dev/zero >/dev/null; sleep 60");
        tool.culprit = Culprit::Conda;
        failureOf([&] { blockOn(runCommand(tool, &operation)); });
        QCOMPARE(written / 1000000, 3);
    }

    void countsADownloadAgainstTheSizesThatTheToolNames_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<qint64>("total");
        QTest::newRow("micromamba") << "  Total download: 515MB" << qint64{515'000'000};
        QTest::newRow("uv") << "Downloading torch (1.5GiB)\nDownloading numpy (2.0MiB)" << qint64{1538} * 1024 * 1024;
        QTest::newRow("pip") << "  Downloading torch-1.4.0-cp27.whl (753.4 MB)" << qint64{753'400'000};
    }

    void countsADownloadAgainstTheSizesThatTheToolNames() {
        QFETCH(const QString, lines);
        QFETCH(const qint64, total);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::pendingConnectionAvailable,
                [&] { server.nextPendingConnection()->write(QByteArray(3'000'000, 'x')); });
        Operation operation;
        Progress last;
        connect(&operation, &Operation::progressed, this, [&](const Progress& progress) {
            last = progress;
            if (progress.total > 0 && progress.done >= 3'000'000) {
                operation.cancel();
            }
        });
        const Command tool{.words = {"bash", "-c",
                                     "echo \"$1\"; sleep 1; timeout 20 cat </dev/tcp/127.0.0.1/$2 >/dev/null", "tool",
                                     lines, QString::number(server.serverPort())},
                           .culprit = Culprit::Pip};
        failureOf([&] { blockOn(runCommand(tool, &operation)); });
        QCOMPARE(last.done, 3'000'000);
        QCOMPARE(last.total, total);
    }

    void aChildInheritsNoOpenFile() {
        const int inheritable = fcntl(STDERR_FILENO, F_DUPFD, 200);
        QVERIFY(inheritable >= 200);
        Operation operation;
        QCOMPARE(blockOn(runCommand(shell("test -e /proc/$$/fd/" + QString::number(inheritable)), &operation)).code, 1);
        close(inheritable);
    }

    void aTimeLimitLeavesNoProcess() {
        Operation operation;
        Command command = shell(stubbornTree());
        command.timeLimit = 500ms;
        QCOMPARE(blockOn(runCommand(command, &operation)).end, ProcessResult::End::TimedOut);
        QCOMPARE(processesMentioning(m_marker), 0);
    }

    void aToolThatHangsIsAnnouncedAndThenStopped() {
        const ScopedVariable limit("REPRO_WIZARD_HANG_SECONDS", "1");
        Operation operation;
        operation.logTo(m_sandbox.path("hang-log"));
        VERIFY_CONTAINS(failureOf([&] { blockOn(runCommand(shell(stubbornTree()), &operation)); }),
                        "bash made no progress for");
        VERIFY_CONTAINS(readFile(m_sandbox.path("hang-log")), "bash shows no sign of life");
        QCOMPARE(processesMentioning(m_marker), 0);
    }

    void slowWorkIsNoHang() {
        const ScopedVariable limit("REPRO_WIZARD_HANG_SECONDS", "1");
        Operation operation;
        Command usersOwn = shell("sleep 2");
        usersOwn.launcher = {"env"};
        const QString lock = shellQuote(m_sandbox.path("lock"));
        std::vector<QCoro::Task<ProcessResult>> runs;
        for (const Command& command :
             {usersOwn, shell("for i in $(seq 10); do echo $i; sleep 0.2; done"),
              shell("for i in $(seq 10); do head -c 99999 /dev/zero >/dev/null; sleep 0.2; done"),
              shell("(while ((SECONDS < 3)); do :; done) & wait"),
              shell("exec 3>" + lock + "; flock 3; (sleep 2; flock -u 3) & flock " + lock + " true")}) {
            runs.push_back(runCommand(command, &operation));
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
        Operation operation;
        QCoro::Task<ProcessResult> first = runCommand(command, &operation);
        const bool secondSucceeded = blockOn(runCommand(command, &operation)).succeeded();
        QVERIFY(blockOn(std::move(first)).succeeded() && secondSucceeded);
    }

    void aFinishedCommandLeavesNoDaemon() {
        Operation operation;
        QVERIFY(blockOn(runCommand(shell("setsid sleep " + m_marker + " &"), &operation)).succeeded());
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
        Operation operation;
        operation.logTo(m_sandbox.path("secret-log"));
        const ProcessResult result =
            blockOn(runCommand(shell("printf http://li:hun; sleep 0.1; echo ter2@proxy/"), &operation));
        QCOMPARE(result.tail(), QStringList{"http://****@proxy/"});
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
