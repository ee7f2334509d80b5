#include "core/base/text.h"
#include "core/environment/environment.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

#include <QDir>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// One environment travels to other homes as a lock and as a pack.
class LockAndPackTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    QString m_original;
    QString m_recipe;

    /// Every installed package by name, version and build, as the tools left them on disk.
    static QStringList packagesIn(const QString& prefix) {
        return QDir(prefix + "/conda-meta").entryList({"*.json"}) +
               QDir(prefix + "/lib/python3.8/site-packages").entryList({"*.dist-info"});
    }

    void verifySame(const Run& install, const QString& prefix) const {
        VERIFY_EXIT(install, 0);
        QCOMPARE(install.json()["outcome"].text(), "cpu-only");
        QCOMPARE(packagesIn(prefix), packagesIn(m_original));
        QCOMPARE(python(prefix, "import six; print(six.PATCHED)").output.trimmed(), "补丁");
        QVERIFY(!install.errors.contains("pip compile") && !install.errors.contains("--dry-run"));
    }

    Run installOffline(const QString& pack, const QString& prefix) const {
        const ScopedVariable home("REPRO_WIZARD_HOME", m_sandbox.path("离线 home"));
        return runTool({"unshare", "--map-root-user", "--net", wizardProgram(), "install", pack, "--prefix", prefix,
                        "--yes", "--json"});
    }

private slots:
    void initTestCase() {
        // termcolor 1.1.0 has no wheel, so a pack must hold one that was built.
        const Json patch{{"id", "mark"},     {"reason", "A test."},    {"applies_to", "six"},
                         {"file", "six.py"}, {"find", "__author__ ="}, {"replace", "PATCHED = '补丁'\n__author__ ="}};
        m_recipe = m_sandbox.writeJson("tiny.json", {{"schema", 1},
                                                     {"id", "tiny"},
                                                     {"title", "Tiny"},
                                                     {"summary", "A test."},
                                                     {"python", "3.8"},
                                                     {"packages", {"six==1.15.0", "termcolor==1.1.0"}},
                                                     {"patches", Json::array({patch})},
                                                     {"imports", {"six", "termcolor"}}});
        m_original = m_sandbox.path("original");
        VERIFY_EXIT(wizard({"install", "--recipe", m_recipe, "--prefix", m_original, "--yes"}), 0);
        QVERIFY(packagesIn(m_original).contains("termcolor-1.1.0.dist-info"));
    }

    void aSecondEnvironmentTakesTheFirstOnesVersions() {
        const QString prefix = m_sandbox.path("second");
        verifySame(wizard({"install", "--recipe", m_recipe, "--prefix", prefix, "--yes", "--json"}), prefix);
    }

    void rebuildsFromALock() {
        const QString lock = m_sandbox.path("老师 给的.txt");
        VERIFY_EXIT(wizard({"export", "--prefix", m_original, "--format", "lock", "--output", lock}), 0);
        QVERIFY(!readFile(lock).contains("://"));
        const QString prefix = m_sandbox.path("from lock");
        verifySame(wizard({"install", lock, "--prefix", prefix, "--yes", "--json"}), prefix);
    }

    void locksAPlanForAnOlderSystem() {
        Machine old = machineWith({}, {});
        old.glibc = Version("2.17");
        const QString profile = m_sandbox.writeJson("old.json", toJson(old));
        const Run exported = wizard({"export", "--require", "python==3.8", "--require", "six", "--machine", profile,
                                     "--format", "lock", "--yes"});
        VERIFY_EXIT(exported, 0);
        const Lock lock = fromJson<Lock>(exported.json()["packages"]);
        QCOMPARE(lock.glibc(), Version("2.17"));
        QVERIFY(!lock.pip.value(0).sha256.isEmpty());
        QCOMPARE(Environment::known().size(), 3);
    }

    void aTeachersLockGoesFromWindowToWindow() {
        applyTheme();
        const QString lock = m_sandbox.path("class.lock.json");
        {
            WindowDriver teacher("wsl2-ubuntu-20.04");
            teacher.openEnvironment("original");
            teacher.click("terminal");
            VERIFY_CONTAINS(teacher.visibleText(), "No terminal program was found.");
            teacher.click("otherFormats");
            teacher.click("lock");
            teacher.click("saveExport");
            teacher.answerFileDialog(lock);
            QVERIFY(teacher.waitForText("Written: " + lock, 10s));
            QCOMPARE(teacher.look("export"), "");
        }
        WindowDriver student("wsl2-ubuntu-18.04");
        student.click("projectFile");
        student.answerFileDialog(lock);
        QVERIFY(student.waitForText("exactly its packages", 10s));
        QCOMPARE(student.look("lock-start"), "");
        for (const PageId page : {NeedsPageId, StackPageId, ReviewPageId}) {
            student.goTo(page);
            QCOMPARE(student.look("lock-" + QString::number(page)), "");
        }
        student.type("name", "homework");
        student.goTo(InstallPageId);
        QTRY_VERIFY_WITH_TIMEOUT(student.canGoOn(), 300s);
        QCOMPARE(packagesIn(m_sandbox.path("home/envs/homework")), packagesIn(m_original));
    }

    void installsAPackWithNoNetwork() {
        const QString pack = m_sandbox.path("包 1.tar");
        VERIFY_EXIT(wizard({"export", "--prefix", m_original, "--format", "pack", "--output", pack}), 0);
        QVERIFY(wizard({"export", "--prefix", m_original, "--format", "pack", "--output", pack}).status == 2);

        QByteArray altered = readIfPresent(pack);
        altered[altered.size() / 2] = static_cast<char>(~altered[altered.size() / 2]);
        const QString prefix = m_sandbox.path("from pack");
        const Run refused = installOffline(m_sandbox.write("altered.tar", altered), prefix);
        VERIFY_EXIT(refused, 2);
        VERIFY_CONTAINS(refused.errors, "is damaged");
        QVERIFY(!QFileInfo::exists(prefix));

        verifySame(installOffline(pack, prefix), prefix);
    }

    void packsAPlanWithWhatItBuildsFromGit() {
        const QString helper = m_sandbox.path("helper");
        m_sandbox.write(
            "helper/setup.py",
            "from setuptools import setup\nsetup(name='helper', version='1.2', py_modules=['helper'], install_requires=['toml'])\n");
        m_sandbox.write("helper/helper.py", "import toml\nANSWER = 42\n");
        for (const QStringList& words : {QStringList{"init", "-q"}, {"add", "."}, {"commit", "-qm", "First"}}) {
            VERIFY_EXIT(
                runTool(QStringList{"git", "-c", "user.name=t", "-c", "user.email=t@example.org"} + words, helper), 0);
        }
        // Today's pip calls the metadata of this omegaconf invalid.
        m_sandbox.write("paper/requirements.txt", "omegaconf==2.0.6\nhelper @ git+file://" + helper.toUtf8() + '\n');
        m_sandbox.write("paper/main.py", "import helper\n");
        const QString pack = m_sandbox.path("paper.pack.tar");
        VERIFY_EXIT(wizard({"export", m_sandbox.path("paper"), "--require", "python==3.8", "--format", "pack",
                            "--output", pack, "--yes"}),
                    0);
        QVERIFY(QDir(helper).removeRecursively());

        const QString prefix = m_sandbox.path("paper env");
        VERIFY_EXIT(installOffline(pack, prefix), 0);
        QCOMPARE(python(prefix, "import helper; print(helper.ANSWER)").output.trimmed(), "42");
        QCOMPARE(Environment::at(prefix).lock().additions.value(0).commit.size(), 40);
    }
};

QTEST_MAIN(LockAndPackTest)
#include "lock_and_pack_test.moc"
