#include "tests/support/support.h"

#include <csignal>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// Installs that are cancelled, killed or let down by their index, with real micromamba, uv and pip.
class InterruptionTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    LoopbackIndex m_index{m_sandbox.path("index"), Json::parse(R"([
        {"name": "cancelled", "version": "1.0"}, {"name": "killed", "version": "1.0"}, {"name": "failed", "version": "1.0"},
        {"name": "altered", "version": "1.0"}, {"name": "early", "version": "1.0"}, {"name": "helper", "version": "2.0"},
        {"name": "old", "version": "1.0", "requires": ["helper"]}])")};
    ScopedVariable m_indexSetting{"PIP_INDEX_URL", m_index.address()};

    /// Each package goes into an environment of its own name.
    QStringList install(const QString& package, const QString& python = "3.8") const {
        return {"install", "--require", package, "--require", "python==" + python, "--prefix", m_sandbox.path(package),
                "--yes",   "--json"};
    }

    void startAndStall(QProcess& process, const QString& package) const {
        m_sandbox.write("index/stall", {});
        process.start(wizardProgram(), install(package));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(m_sandbox.path("index/stalled")), 300s);
    }

    void verifyResumesAtPip(const QString& package) const {
        const Run resumed = wizard(install(package));
        VERIFY_EXIT(resumed, 0);
        QVERIFY2(!resumed.errors.contains("$ micromamba") && !resumed.errors.contains("uv pip compile"),
                 qPrintable(resumed.errors));
        VERIFY_EXIT(python(m_sandbox.path(package), "import " + package), 0);
    }

    void release() const {
        QFile::remove(m_sandbox.path("index/stall"));
        QTest::qWait(200);
        QFile::remove(m_sandbox.path("index/stalled"));
    }

private slots:
    void cleanup() { release(); }

    void cancelThenResume() {
        QProcess first;
        startAndStall(first, "cancelled");
        const Run second = wizard(install("cancelled"));
        VERIFY_EXIT(second, 2);
        VERIFY_CONTAINS(second.errors, "in progress");
        VERIFY_CONTAINS(python(m_sandbox.path("cancelled"), "").errors, "not finished");

        kill(static_cast<pid_t>(first.processId()), SIGINT);
        QVERIFY(first.waitForFinished());
        QCOMPARE(first.exitCode(), 1);
        QCOMPARE(processesMentioning(m_sandbox.path("cancelled")), 0);
        release();
        verifyResumesAtPip("cancelled");
    }

    void killThenResume() {
        QProcess first;
        startAndStall(first, "killed");
        first.kill();
        first.waitForFinished();
        QTRY_COMPARE(processesMentioning(m_sandbox.path("killed")), 0);
        release();
        verifyResumesAtPip("killed");
    }

    void killWhileCondaLinksThenResume() {
        QProcess first;
        first.start(wizardProgram(), install("early"));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(m_sandbox.path("early/lib")), 300s);
        first.kill();
        first.waitForFinished();
        QTRY_COMPARE(processesMentioning(m_sandbox.path("early")), 0);
        VERIFY_EXIT(wizard({"install", "--prefix", m_sandbox.path("early")}), 0);
        VERIFY_EXIT(python(m_sandbox.path("early"), "import early, ssl, sqlite3, zlib, pip"), 0);
    }

    void failThenResume() {
        const QString broken = m_sandbox.write("index/broken", {});
        const Run failed = wizard(install("failed"));
        QFile::remove(broken);
        VERIFY_EXIT(failed, 1);
        VERIFY_CONTAINS(failed.json()["error"]["output"].text(), "404");
        verifyResumesAtPip("failed");
    }

    void aFinishedInstallOnlyRepairsWhatIsMissing() {
        QVERIFY(!wizard(install("failed")).errors.contains("$ uv"));
        QVERIFY(QFile::remove(m_sandbox.path("failed/lib/python3.8/site-packages/failed.py")));
        verifyResumesAtPip("failed");
    }

    void aFileThatIsNotTheLockedOneIsRejected() {
        QFile wheel(m_sandbox.path("index/altered/altered-1.0-py2.py3-none-any.whl"));
        QVERIFY(wheel.open(QIODevice::ReadWrite) && wheel.seek(4) && wheel.write("\x15") == 1 && wheel.flush());
        const Run run = wizard(install("altered"));
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.errors, "Hash mismatch");
    }

    void aFailedResolutionLeavesThePrefixFreeForAnotherTry() {
        QStringList words = install("absent");
        VERIFY_EXIT(wizard(words), 1);
        words[2] = "helper";
        VERIFY_EXIT(wizard(words), 0);
    }

    void theUsersHomeIsNeitherChangedNorObeyedOnPackages() {
        const ScopedVariable home("HOME", m_sandbox.path("user"));
        m_sandbox.write("user/.condarc",
                        "channels: [" + m_index.address().toUtf8() + "/no-channel]\npinned_packages: [python=3.12]\n");
        QStringList words = install("isolated");
        words[2] = "helper";
        VERIFY_EXIT(wizard(words), 0);
        QCOMPARE(QDir(m_sandbox.path("user")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{".condarc"});
    }

    void python27GoesThroughPip() {
        {
            const ScopedVariable poisoned(
                "PYTHONPATH", QFileInfo(m_sandbox.write("poison/sitecustomize.py", "import os; os._exit(9)")).path());
            VERIFY_EXIT(wizard(install("old", "2.7")), 0);
        }
        QCOMPARE(python(m_sandbox.path("old"), "import old, helper; print 'two'").output, "two\n");
        const QString exported = wizard({"export", "--prefix", m_sandbox.path("old")}).output;
        VERIFY_CONTAINS(exported, "- helper==2.0\n      - old==1.0\n");
        QVERIFY(!exported.contains("127.0.0.1") &&
                !readFile(m_sandbox.path("old/.repro-wizard/lock.json")).contains("://"));
    }
};

QTEST_GUILESS_MAIN(InterruptionTest)
#include "interruption_test.moc"
