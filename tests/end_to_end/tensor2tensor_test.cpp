#include "core/base/block_on.h"
#include "core/base/places.h"
#include "core/environment/install/installer.h"
#include "core/environment/manage/disk_use.h"
#include "core/network/user_settings.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"
#include "ui/widgets/log_view.h"

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// The whole story on an RTX 4060, in order: the window installs and exports, and plain micromamba rebuilds.
class Tensor2TensorTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_prefix = m_sandbox.path("home/envs/tensor2tensor");
    const QString m_rebuilt = m_sandbox.path("rebuilt");

    Run micromamba(const QStringList& words) const {
        const ScopedVariable root("MAMBA_ROOT_PREFIX", m_sandbox.path("home/cache/mamba"));
        const ScopedVariable certificates("MAMBA_SSL_VERIFY", systemCertificates());
        const ScopedVariable cache("PIP_CACHE_DIR", m_sandbox.path("pip-cache"));
        return runTool(QStringList{places::tool("micromamba")} + words, m_sandbox.path("export"));
    }
    Run inRebuilt(const QStringList& words) const {
        return micromamba(QStringList{"run", "--prefix", m_rebuilt} + words);
    }

    static QString logOf(WindowDriver& driver) {
        return static_cast<LogModel*>(driver.find<QListView>("log")->model())->lines().join('\n');
    }

private slots:
    void initTestCase() {
        applyTheme();
        makeFolder(m_sandbox.path("export"));
        QDir::setCurrent(m_sandbox.path("export")); // Where the file dialog starts.
    }

    void theWindowCancelsAnInstall() {
        WindowDriver driver("wsl2-ubuntu-18.04");
        driver.click("tensor2tensor");
        driver.goTo(StackPageId);
        VERIFY_CONTAINS(driver.visibleText(), "unsupported on the RTX 4060");
        driver.click("cpu");
        driver.goTo(InstallPageId);
        driver.window().close();
        VERIFY_CONTAINS(driver.answerMessageBox(false), "still running");
        QVERIFY(driver.window().isVisible());
        QVERIFY2(driver.waitForText("Install pip packages, ", 600s), qPrintable(driver.visibleText()));
        driver.click("action");
        QVERIFY(driver.waitForText("Cancelled.", 30s));
        QVERIFY(!driver.canGoOn());
        QCOMPARE(processesMentioning(m_prefix), 0);
        QCOMPARE(driver.look("6-cancelled"), "");
    }

    void theWindowResumesVerifiesAndExports() {
        WindowDriver driver("wsl2-ubuntu-18.04");
        VERIFY_CONTAINS(driver.visibleText(), "Unfinished");
        QCOMPARE(driver.look("1-unfinished"), "");
        driver.click("open-tensor2tensor");
        QCOMPARE(driver.window().currentId(), InstallPageId);
        driver.back();
        driver.answerMessageBox(true);
        QTRY_COMPARE(driver.window().currentId(), StartPageId);

        // From here to the exported file, nothing is typed.
        const int clicksBefore = driver.clicks();
        driver.goTo(StackPageId);
        driver.click("cpu");
        driver.goTo(ReviewPageId);
        VERIFY_CONTAINS(driver.visibleText(), "begun already");
        driver.goTo(InstallPageId);
        QVERIFY2(driver.waitForText("Imports, ", 900s), qPrintable(driver.visibleText()));
        QVERIFY(!logOf(driver).contains("$ micromamba"));
        QCOMPARE(driver.look("6-install"), "");
        QTRY_VERIFY_WITH_TIMEOUT(driver.canGoOn(), 1200s);
        VERIFY_CONTAINS(driver.visibleText(), "Installed. It runs on the CPU.");
        VERIFY_CONTAINS(readFile(m_prefix + "/.repro-wizard/log.txt"), "Loss for final step");

        driver.goTo(ResultPageId);
        driver.click("export");
        driver.acceptFileDialog();
        QCOMPARE_LE(driver.clicks() - clicksBefore, 8);
        QVERIFY(driver.waitForText("environment-patches.py", 10s));
        QCOMPARE(driver.look("7-result"), "");
        driver.openTab(2);
        driver.type("command", "python -c 'import gym; print(\"gym is \" + gym.__version__)'");
        driver.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(logOf(driver).contains("gym is 0.17.3"), 60s);
        QCOMPARE(driver.look("7-run"), "");

        QTRY_COMPARE(driver.find<QAbstractButton>("run")->text(), "Run");
        driver.type("command", "python -c 'import time; time.sleep(600)' " + m_prefix);
        driver.click("run");
        driver.window().close();
        VERIFY_CONTAINS(driver.answerMessageBox(true), "still running");
        QTRY_VERIFY(!driver.window().isVisible());
        QCOMPARE(processesMentioning(m_prefix), 0);
    }

    void aSecondEnvironmentCostsUnderAFifth() {
        const QStringList folders{m_sandbox.path("home/envs"), m_sandbox.path("home/cache")};
        const qint64 first = measureFolders(folders).bytes;
        Operation operation;
        const Environment second = Environment::named("second");
        second.begin(Environment::at(m_prefix).record());
        blockOn(installEnvironment(second, {}, &operation));
        const Run where =
            python(second.prefix(), "import tensorflow, tensor2tensor.bin.t2t_trainer as trainer, sysconfig\n"
                                    "print(trainer.main.__code__.co_filename, sysconfig.get_config_var('prefix'))");
        QCOMPARE(where.output.count(second.prefix()), 2);
        QCOMPARE_LT(measureFolders(folders).bytes - first, first / 5);
    }

    void aClusterRehearsesAndTensorFlowsRecordsAreChecked() {
        const Run rehearsed = wizard({"cluster", "--rehearse", "--prefix", m_prefix, "--json"});
        VERIFY_EXIT(rehearsed, 0);
        const Field rehearsal = rehearsed.json()["rehearsal"];
        QCOMPARE(rehearsal["tensorflow"].text(), "1.15.5");
        QCOMPARE(rehearsal["steps"].count(), 100);
        QVERIFY(rehearsal["last_loss"].number() < rehearsal["first_loss"].number() / 100);
        QCOMPARE(processesMentioning(m_prefix), 0);

        const QString data = m_sandbox.path("records");
        makeFolder(data);
        const QString write = "import tensorflow as tf\n"
                              "for kind in '', 'GZIP', 'ZLIB':\n"
                              "    with tf.io.TFRecordWriter('%1/train' + kind, kind) as writer:\n"
                              "        for size in range(1000): writer.write(b'x' * size)\n";
        VERIFY_EXIT(python(m_prefix, write.arg(data)), 0);
        const Run checked = wizard({"check-data", data});
        VERIFY_EXIT(checked, 0);
        VERIFY_CONTAINS(checked.output, "Files checked: 3. Sound records: 3000.");
        VERIFY_CONTAINS(checked.output, "trainZLIB (compression_type=\"ZLIB\")");
    }

    void plainMicromambaRebuildsFromTheFileAlone() {
        const QString exported = readFile(m_sandbox.path("export/environment.yml"));
        QVERIFY(!exported.contains(m_sandbox.path("")) && !exported.contains("://"));
        VERIFY_EXIT(micromamba({"create", "--yes", "--prefix", m_rebuilt, "--file", "environment.yml"}), 0);
        VERIFY_EXIT(inRebuilt({"python", "-m", "pip", "check"}), 0);
        const Run help = inRebuilt({"t2t-trainer", "--registry_help"});
        VERIFY_EXIT(help, 0);
        VERIFY_CONTAINS(help.all(), "transformer_tiny");
        QCOMPARE(inRebuilt({"printenv", "CUDA_VISIBLE_DEVICES"}).output, "-1\n");
    }

    void newGymFailsWithoutThePatchAndStartsWithIt() {
        VERIFY_EXIT(inRebuilt({"python", "-m", "pip", "install", "--no-deps", "gym==0.23.1", "gym-notices"}), 0);
        const Run unpatched = inRebuilt({"t2t-trainer", "--registry_help"});
        VERIFY_EXIT(unpatched, 1);
        VERIFY_CONTAINS(unpatched.errors, "'NoneType' object has no attribute 'copy'");

        const QStringList lines = QString(readFile(m_sandbox.path("export/environment.yml"))).split('\n');
        VERIFY_EXIT(inRebuilt({"bash", "-c", lines.filter("#   python ").at(0).mid(1)}), 0);
        VERIFY_EXIT(inRebuilt({"t2t-trainer", "--registry_help"}), 0);
    }

    void callersThatPassKwargsStillWork() {
        m_sandbox.write(
            "export/sized.py",
            "import gym\nclass Sized(gym.Env):\n    def __init__(self, size=1):\n        self.size = size\n");
        const QString code =
            "from tensor2tensor.rl import gym_utils\n"
            "print('size', gym_utils.register_gym_env('sized:Sized', kwargs={'size': 7})[1].unwrapped.size)";
        VERIFY_CONTAINS(inRebuilt({"python", "-c", code}).all(), "size 7");
    }

    void patchesCanBeUndoneAndAppliedAgain() {
        const QString source = m_prefix + "/lib/python3.7/site-packages/tensor2tensor/rl/gym_utils.py";
        VERIFY_EXIT(wizard({"patches", "--name", "tensor2tensor", "--undo"}), 0);
        QVERIFY(!readFile(source).contains("kwargs or {}"));
        VERIFY_CONTAINS(wizard({"patches", "--name", "tensor2tensor", "--apply"}).output, "kwargs or {}");
        QVERIFY(readFile(source).contains("kwargs or {}"));
    }
};

QTEST_MAIN(Tensor2TensorTest)
#include "tensor2tensor_test.moc"
