#include "core/base/text.h"
#include "core/environment/environment.h"
#include "core/environment/manage/disk_use.h"
#include "tests/support/made_up_project.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

#include <unistd.h>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// Follows one environment through its life, with the real tools and small real packages.
class PackageChangesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const MadeUpProject m_paper{
        m_sandbox.path("paper"),
        {{"requirements.txt", "six==1.14.0\n-e .\n"},
         {"setup.py", "from setuptools import setup\nsetup(name='mine', version='1', py_modules=['mine'])\n"},
         {"mine.py", "import six\n"},
         {"train.py", "import mine\n"}}};
    const Environment m_environment = Environment::named("e");

    static Run on(const QString& command, const QStringList& more = {}) {
        return wizard(QStringList{command, "--name", "e", "--json"} + more);
    }
    static Run pip(const QStringList& words) { return wizard(QStringList{"run", "--name", "e", "--", "pip"} + words); }
    static QString versionsIn(const Prefix& prefix) {
        QStringList pins;
        for (const auto& [name, version] : prefix.packages().asKeyValueRange()) {
            pins += QStringList{"pip", "setuptools", "wheel", "mine"}.contains(name)
                        ? QStringList()
                        : QStringList{name + '=' + version.text()};
        }
        return pins.join(' ');
    }
    QString versions() const { return versionsIn(m_environment); }
    static void append(const QString& path, const QByteArray& line) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append) && file.write(line) > 0);
    }

private slots:
    void initTestCase() {
        applyTheme();
        VERIFY_EXIT(wizard({"install", m_paper.folder(), "--require", "python==3.8", "--date", "2020-06-01", "--name",
                            "e", "--yes"}),
                    0);
    }

    void addingGoesByThePapersDateAndAsksFirst() {
        const Run unasked = on("add", {"python-dateutil"});
        VERIFY_EXIT(unasked, 2);
        VERIFY_CONTAINS(unasked.errors, "+ python-dateutil 2.8.1");
        QCOMPARE(versions(), "six=1.14.0");
        VERIFY_EXIT(on("add", {"python-dateutil", "--yes"}), 0);
        QCOMPARE(versions(), "python-dateutil=2.8.1 six=1.14.0");

        const QByteArray lock = readFile(m_environment.lockPath());
        VERIFY_EXIT(on("add", {"six==0.0.99", "--yes"}), 1);
        // It installs, and then does not import on Python 3.
        const Run broken = on("add", {"pyparsing==1.5.7", "wcwidth", "--yes"});
        VERIFY_EXIT(broken, 1);
        QCOMPARE(versions(), "python-dateutil=2.8.1 six=1.14.0");
        QCOMPARE(readFile(m_environment.lockPath()), lock);
    }

    void changesByHandAreExportedAndKept() {
        VERIFY_EXIT(pip({"install", "toml==0.10.2", "six==1.12.0"}), 0);
        append(m_environment.sitePackages() + "/six.py", "EDITED = '改'\n");
        for (const char* format : {"environment-yml", "requirements", "lock"}) {
            const QString exported = on("export", {"--format", format}).output;
            for (const char* part : {"toml", "1.12.0", "EDITED"}) {
                VERIFY_CONTAINS(exported, part);
            }
        }
        WindowDriver driver("native-no-driver");
        driver.openEnvironment("e");
        driver.openTab(3);
        QVERIFY(driver.waitForText("Keep these changes", 20s));
        QCOMPARE(driver.look("packages-changed"), "");
        driver.click("keepChanges");
        QVERIFY2(driver.waitForText("Apply the changes", 60s), qPrintable(driver.visibleText()));
        QCOMPARE(driver.look("packages-offer"), "");
        driver.click("applyChange");
        QVERIFY(driver.waitForText("Done: Keep", 60s));
        QCOMPARE(on("verify").entry("checks", "versions")["status"].text(), "ok");
        VERIFY_CONTAINS(on("patches").output, "+EDITED");

        driver.type("wantedPackage", "pip install six == 1.15.0 wcwidth\n");
        QVERIFY2(driver.waitForText("Apply the changes", 60s), qPrintable(driver.visibleText()));
        driver.click("applyChange");
        QVERIFY2(driver.waitForText("Done: Add six==1.15.0, wcwidth.", 60s), qPrintable(driver.visibleText()));
        QCOMPARE(driver.look("packages-history"), "");
        QCOMPARE(python(m_environment.prefix(), "import six; print(six.__version__, six.EDITED)").output,
                 "1.15.0 改\n");
    }

    void droppingSaysWhatNeedsItAndCanBeUndone() {
        VERIFY_CONTAINS(on("drop", {"six", "--yes"}).errors, "these need it: python-dateutil");
        const QString before = versions();
        VERIFY_EXIT(on("drop", {"toml", "python_dateutil", "--yes"}), 0);
        QCOMPARE(versions(), "six=1.15.0 wcwidth=0.2.5");
        QCOMPARE(on("history").json()["changes"].items().size(), 4);
        VERIFY_EXIT(on("undo", {"--yes"}), 0);
        QCOMPARE(versions(), before);
        VERIFY_EXIT(on("undo", {"--yes"}), 0);
        QCOMPARE(versions(), "python-dateutil=2.8.1 six=1.12.0 toml=0.10.2");
        QCOMPARE(on("verify").entry("checks", "versions")["status"].text(), "ok");
    }

    void theExportRebuildsTheSamePackagesWithTheEdit() {
        VERIFY_EXIT(on("export", {"--output", m_sandbox.path("out/")}), 0);
        const Prefix rebuilt(m_sandbox.path("rebuilt"));
        const ScopedVariable root("MAMBA_ROOT_PREFIX", places::cache() + "/mamba");
        const ScopedVariable home("HOME", m_sandbox.path("user"));
        VERIFY_EXIT(runTool({QFileInfo(wizardProgram()).path() + "/../libexec/repro-wizard/micromamba", "create", "-y",
                             "--no-pyc", "-p", rebuilt.prefix(), "-f", m_sandbox.path("out/environment.yml")}),
                    0);
        QCOMPARE(versionsIn(rebuilt), versions());
        VERIFY_EXIT(runTool({rebuilt.prefix() + "/bin/python", m_sandbox.path("out/environment-patches.py")}), 0);
        QCOMPARE(readFile(rebuilt.sitePackages() + "/six.py"), readFile(m_environment.sitePackages() + "/six.py"));
    }

    void aBrokenCondaEnvironmentGetsAWorkingCopy() {
        const Prefix own(m_sandbox.path("rebuilt"));
        VERIFY_EXIT(runTool({own.prefix() + "/bin/pip", "install", "jinja2==2.11.3", "markupsafe==2.1.1"}), 0);
        QCOMPARE(wizard({"verify", "--prefix", own.prefix(), "--json"}).json()["missing"].texts(),
                 QStringList{"jinja2"});
        VERIFY_CONTAINS(wizard({"export", "--prefix", own.prefix(), "--format", "requirements"}).output,
                        "markupsafe==2.1.1 \\\n    --hash=sha256:");
        const Run adopted = wizard({"adopt", own.prefix(), "--name", "copy", "--yes", "--json"});
        VERIFY_EXIT(adopted, 0);
        QCOMPARE(adopted.json()["difference"].texts(), QStringList{"markupsafe 2.1.1 → 2.0.1"});
        QCOMPARE(python(Environment::named("copy").prefix(), "import jinja2, six; print(six.EDITED)").output, "改\n");
    }

    void anEditReachesNeitherTheCacheNorTheNextEnvironment() {
        const QStringList install{"install", "--require", "python==3.8", "--require", "six==1.12.0", "--yes", "--name"};
        const QString stdlib = m_environment.prefix() + "/lib/python3.8/this.py";
        append(stdlib, "EDITED = 1\n");
        // As an environment of version 0.1.0 would have done through its hard link.
        for (const QString& cached :
             runTool({"find", places::cache() + "/uv", "-name", "six.py"}).output.split('\n', Qt::SkipEmptyParts)) {
            QVERIFY(!readFile(cached).contains("EDITED"));
            append(cached, "EDITED = 2\n");
            VERIFY_EXIT(runTool({"touch", "-d", "+5 minutes", cached}), 0);
        }
        VERIFY_EXIT(wizard(install + QStringList{"second"}), 0);
        const Environment second = Environment::named("second");
        QVERIFY(!readFile(second.sitePackages() + "/six.py").contains("EDITED"));
        QVERIFY(!readFile(second.prefix() + "/lib/python3.8/this.py").contains("EDITED"));
        const QString sqlite = QFileInfo(second.prefix() + "/lib/libsqlite3.so.0").canonicalFilePath();
        QCOMPARE_GT(std::filesystem::hard_link_count(sqlite.toStdString()), 2U);
    }

    void lostFilesAndAMovedProjectAreNoticedAndMended() {
        QVERIFY(QDir().rename(m_paper.folder(), m_sandbox.path("renamed")));
        VERIFY_CONTAINS(on("verify").entry("checks", "versions")["detail"].text(), "which is gone");
        runTool({"sh", "-c", "rm \"$0\"/lib/libssl.so*", m_environment.prefix()});
        VERIFY_EXIT(on("install", {m_sandbox.path("renamed"), "--yes"}), 0);
        QCOMPARE(
            python(m_environment.prefix(), "import mine, ssl, this; print(mine.__file__, mine.six.EDITED, this.EDITED)")
                .output.trimmed()
                .section('\n', -1),
            m_sandbox.path("renamed/mine.py") + " 改 1");
        runTool({"sh", "-c", "rm \"$0\"/lib/libffi.so*", m_environment.prefix()});
        VERIFY_CONTAINS(on("verify").entry("checks", "versions")["detail"].text(), "lost files");
    }

    void aPythonStartedDirectlyIsActivatedAndItsPipKeepsToTheLimits() {
        const Json recipe{{"schema", 1},
                          {"id", "r"},
                          {"python", "3.8"},
                          {"packages", {"jinja2==2.11.3", "markupsafe==2.0.1"}},
                          {"variables", {{"MINE", "a b"}}}};
        const QString prefix = m_sandbox.path("my 环境");
        VERIFY_EXIT(wizard({"install", "--recipe", m_sandbox.writeJson("r.json", recipe), "--prefix", prefix, "--yes"}),
                    0);
        const Run run =
            runTool({"sh", "-c", "echo 'import os, sys; print(os.environ[\"MINE\"], sys.argv)' | \"$0\" -u - '' 'b c'",
                     prefix + "/bin/python"});
        QCOMPARE(run.output, "a b ['-', '', 'b c']\n");
        const ScopedVariable user("PIP_USER", "1");
        VERIFY_EXIT(runTool({prefix + "/bin/python", "-m", "pip", "install", "-U", "markupsafe", "toml"}), 0);
        QCOMPARE(versionsIn(Prefix(prefix)), "jinja2=2.11.3 markupsafe=2.0.1 toml=0.10.2");
        VERIFY_CONTAINS(wizard({"add", "--prefix", prefix, "markupsafe==2.1.1", "--yes"}).errors,
                        "needs markupsafe<2.1");
    }

    void aSecondUserInstallsFromTheLabsStore() {
        if (geteuid() != 0) {
            QSKIP("Only root can act as other users.");
        }
        // They may read the build, wherever it lies, and may write only what is their own.
        const auto as = [&](const QString& user, const QStringList& words) {
            const QString home = m_sandbox.path("users/" + user);
            makeFolder(home);
            runTool({"chown", user, home});
            return runTool(QStringList{"setpriv", "--reuid", user, "--regid", user, "--clear-groups", "--inh-caps",
                                       "+dac_read_search", "--ambient-caps", "+dac_read_search", "env", "HOME=" + home,
                                       "REPRO_WIZARD_HOME=" + home,
                                       "REPRO_WIZARD_LAB_STORE=" + m_sandbox.path("users/61001/store")} +
                           words);
        };
        QFile::setPermissions(m_sandbox.path("."),
                              QFile::permissions(m_sandbox.path(".")) | QFile::ReadOther | QFile::ExeOther);
        const QStringList install{wizardProgram(), "install", "--require", "python==3.8", "--require",
                                  "numpy==1.19.5", "--name",  "lab",       "--yes",       "--json"};
        VERIFY_EXIT(as("61001", {"mkdir", "-m", "755", m_sandbox.path("users/61001/store")}), 0);
        VERIFY_EXIT(as("61001", install), 0);
        VERIFY_EXIT(as("61001", {"sh", "-c", "head -c 99999 /dev/zero >~/envs/lab/own.ckpt"}), 0);
        VERIFY_EXIT(as("61001", {wizardProgram(), "share", "--name", "lab"}), 0);

        QCOMPARE(runTool({"find", m_sandbox.path("users/61001/store"), "-name", "own.ckpt"}).output, "");

        const Run second = as("61002", QStringList{"env", "UV_OFFLINE=1", "MAMBA_OFFLINE=true"} + install);
        VERIFY_EXIT(second, 0);
        QCOMPARE(second.entry("steps", "pip")["detail"].text(), "From the lab's store");
        QCOMPARE_LT(measureFolders({m_sandbox.path("users/61002/cache")}).bytes, megabyte);

        const QString library =
            runTool({"find", m_sandbox.path("users/61002/envs"), "-name", "libopenblas*"}).output.trimmed();
        QVERIFY(QFileInfo(library).isSymLink());
        QCOMPARE_NE(
            as("61002", {"sh", "-c", "echo >>\"$0\" || chmod +w \"$0\" || rm -f \"$(readlink \"$0\")\"", library})
                .status,
            0);
        VERIFY_CONTAINS(as("61002", {wizardProgram(), "share", "--name", "lab"}).errors, "Only the owner");
    }
};

QTEST_MAIN(PackageChangesTest)
#include "package_changes_test.moc"
