#include "core/environment/environment.h"
#include "tests/support/released_home.h"

using namespace rw;
using namespace rw::test;

/// Environments, a lock and a pack that a release wrote are installed, verified, repaired and exported.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    ReleasedHome m_home{m_sandbox, "schema-1"};

    QString home(const QString& name) const { return m_sandbox.path("student/" + name); }

    Run repair(const QString& name, const QByteArray& code) const {
        m_sandbox.write("student/paper/failing.py", code);
        const Run failed = wizard({"run", "--name", name, "--", "python", "failing.py"}, home("paper"));
        const QString log = m_sandbox.write("run.log", failed.all().toUtf8());
        return wizard({"repair", log, "--name", name, "--yes", "--json", "--", "python", "failing.py"}, home("paper"));
    }

private slots:
    void initTestCase() { QVERIFY(QFile::remove(home("rw/settings/network.json"))); } // Its proxy is made up.

    void eachEnvironmentResumesVerifiesRepairsAndExports() {
        for (const char* name : {"paper", "boards", "class"}) {
            const QByteArray lock = readFile(Environment::named(name).lockPath());
            VERIFY_EXIT(wizard({"install", "--name", name}), 0);
            QCOMPARE(readFile(Environment::named(name).lockPath()), lock);
            VERIFY_EXIT(wizard({"verify", "--name", name, "--yes"}), 0);
            const Run repaired = repair(name, "import toolz");
            VERIFY_EXIT(repaired, 0);
            QVERIFY(!repaired.json()["repairs"].items().first()["difference"].text().contains('\n'));
            const QString exported = wizard({"export", "--name", name}).output;
            VERIFY_CONTAINS(exported, "six==1.15.0");
            VERIFY_CONTAINS(exported, "toolz==");
        }
    }

    void theRequestsThatBeganThemStillResumeThem() {
        for (const QStringList& request : {QStringList{home("boards.lock.json"), "--name", "class"},
                                           QStringList{"--recipe", home("boards.json"), "--name", "boards"}}) {
            const Run run = wizard(QStringList{"install", "--yes"} + request);
            VERIFY_EXIT(run, 0);
            VERIFY_CONTAINS(run.errors, "Resuming");
        }
    }

    void theLockAndThePackInstall() {
        VERIFY_EXIT(wizard({"install", home("boards.lock.json"), "--name", "locked", "--yes"}), 0);
        VERIFY_EXIT(wizard({"export", "--name", "locked", "--format", "pack", "--output", home("new.pack.tar")}), 0);
        VERIFY_EXIT(runTool({TEST_PYTHON, QString(TESTS_FOLDER) + "/support/fill_pack.py", home("boards.pack.tar.xz"),
                             home("new.pack.tar"), home("boards.pack.tar")}),
                    0);
        const Run run = wizard({"install", home("boards.pack.tar"), "--name", "packed", "--yes", "--json"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.entry("checks", "recipe-1")["status"].text(), "ok");
    }

    void aRepairMovesToAnotherPythonWithPackagesAndPatches() {
        const Run repaired =
            repair("boards", "import functools, six, toolz\nfunctools.cache(len)\nassert six.PATCHED\n");
        VERIFY_EXIT(repaired, 0);
        VERIFY_CONTAINS(repaired.json()["repairs"].items().first()["difference"].text(), "python (conda) 3.8");
        QCOMPARE(Environment::named("boards").python(), Version("3.9"));
        VERIFY_EXIT(wizard({"verify", "--name", "boards"}), 0);
        VERIFY_EXIT(wizard({"run", "--name", "boards", "--", "pip", "check"}), 0);
        QCOMPARE(wizard({"patches", "--name", "boards", "--json"}).json()["patches"].items().size(), 1);
        VERIFY_CONTAINS(wizard({"export", "--name", "boards"}).output, "python=3.9");
        VERIFY_EXIT(wizard({"remove", "--name", "boards", "--yes"}), 0);
        QVERIFY(!QFileInfo::exists(home("rw/envs/boards")));
    }
};

QTEST_GUILESS_MAIN(ReleasedFilesTest)
#include "released_files_test.moc"
