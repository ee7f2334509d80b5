#include "core/base/block_on.h"
#include "core/environment/verify/verifier.h"
#include "tests/support/host_environment.h"

using namespace rw;
using namespace rw::test;

/// Checks run side by side, and are still shown and judged in order.
class VerifierTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    QStringList m_shown;

    /// `module` is the code that the imports check runs, and `script` a recipe's command, in the other lane.
    Report verify(const QByteArray& module, const QString& script, Operation& operation) {
        const Environment environment = hostEnvironment(m_sandbox.path("env"), m_sandbox.path("project"));
        writeFile(environment.sitePackages() + "/first.py", module);
        Contents contents = environment.contents();
        contents.record.spec.checks.imports = {"first"};
        contents.record.spec.checks.commands = {{.title = Message::verbatim("Train"), .command = {"sh", "-c", script}}};
        m_shown.clear();
        connect(&operation, &Operation::logged, this, [this](const QStringList& lines) { m_shown += lines; });
        return blockOn(verifyContents(environment, contents, &operation, std::chrono::seconds(30))).report;
    }

    QString markPath() const { return m_sandbox.path(QTest::currentTestFunction()); }
    QByteArray waitForMark() const {
        return "import os, time\nwhile not os.path.exists('" + markPath().toUtf8() + "'): time.sleep(0.01)\n";
    }

private slots:
    void aLaterCheckRunsBesideAnEarlierAndIsShownAfterIt() {
        Operation operation;
        const Report report =
            verify(waitForMark() + "print('said first')", "echo said second; touch " + markPath(), operation);
        QVERIFY(report.works());
        QCOMPARE(report.checks.last().status, Status::Good);
        QCOMPARE(m_shown.filter("said "), QStringList({"said first", "said second"}));
    }

    void aFailureStopsTheChecksThatRanAhead() {
        Operation operation;
        const Report report = verify(waitForMark() + "raise ValueError('broken')",
                                     "touch " + markPath() + "; sleep 600; true", operation);
        QCOMPARE(report.outcome, Outcome::Failed);
        QCOMPARE(report.checks.last().status, Status::Skipped);
        QCOMPARE(report.tracebacks.size(), 1);
        QCOMPARE(processesMentioning(markPath()), 0);
    }

    void aCheckThatFailedAheadOfItsTurnCounts() {
        Operation operation;
        const Report report = verify(waitForMark() + "time.sleep(0.5)", "touch " + markPath() + "; exit 3", operation);
        QCOMPARE(report.outcome, Outcome::Failed);
        QCOMPARE(report.checks.last().status, Status::Bad);
    }

    void aCancelStopsBothLanes() {
        Operation operation;
        connect(&operation, &Operation::logged, this, [&](const QStringList& lines) {
            if (lines.contains("waiting")) {
                operation.cancel();
            }
        });
        const QString failure = failureOf([&] {
            verify(waitForMark() + "print('waiting'); time.sleep(600)", "touch " + markPath() + "; sleep 600; true",
                   operation);
        });
        VERIFY_CONTAINS(failure, "Cancelled");
        QCOMPARE(processesMentioning(markPath()), 0);
    }
};

QTEST_GUILESS_MAIN(VerifierTest)
#include "verifier_test.moc"
