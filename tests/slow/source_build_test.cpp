#include "core/environment/environment.h"
#include "core/model/network_settings.h"
#include "core/network/settings_file.h"
#include "tests/support/loopback_server.h"
#include "tests/support/window_driver.h"
#include "tests/tools/mini_tensorflow.h"
#include "ui/style/theme.h"

#include <QPushButton>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// Real Bazel builds a miniature TensorFlow, whose one pinned archive has an origin that is down.
class SourceBuildTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_served = m_sandbox.path("served");
    const QString m_origin = deadAddress() + '/';
    const LoopbackIndex m_mirror{m_served, Json::array()};
    const QString m_rule = m_origin + '=' + m_mirror.address();
    QString m_profile;

    Run build(const QString& release, const QStringList& words) const {
        return wizard(QStringList{"build-tensorflow", "--require", "tensorflow==" + release, "--machine", m_profile,
                                  "--source", m_sandbox.path(release), "--name", release, "--git-mirror", m_rule,
                                  "--yes", "--json"} +
                      words);
    }

private slots:
    void initTestCase() {
        applyTheme();
        Machine machine = machineWith({}, {});
        machine.avx = false;
        m_profile = m_sandbox.writeJson("machine.json", toJson(machine));
        makeMiniTensorFlow(m_sandbox.path("2.8.4"), "2.8.4", m_origin, m_served);
    }

    void anAlteredArchiveIsRefused() {
        const QByteArray archive = readFile(m_served + "/kernels.tar");
        writeFile(m_served + "/kernels.tar", QByteArray(archive).replace("+=", "-="));
        const Run run = build("2.8.4", {});
        writeFile(m_served + "/kernels.tar", archive);
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.json()["error"]["message"].text(), "do not remove the checksum");
    }

    void theWindowCancelsResumesInstallsAndVerifies() {
        saveNetworkSettings({.gitRules = {RewriteRule::parse(m_rule)}});
        const auto restore = qScopeGuard([] { saveNetworkSettings({}); });
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.select("framework", "TensorFlow");
        driver.select("version", "2.8.4");
        driver.loadProfile(m_profile);
        driver.goTo(StackPageId);
        driver.click("buildFromSource");
        driver.type("source", m_sandbox.path("2.8.4"));
        driver.type("buildName", "2.8.4");
        driver.click("buildAction");
        const QString log = m_sandbox.path("home/envs/2.8.4/.repro-wizard/log.txt");
        QTRY_COMPARE_WITH_TIMEOUT(readIfPresent(log).count("/bin/bazel build "), 2, 60'000);
        QTest::qWait(500);
        driver.click("buildAction");
        QVERIFY(driver.waitForText("Cancelled", 20s));
        QCOMPARE(processesMentioning(m_sandbox.path("home/cache/builds")), 0);

        driver.click("buildAction");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QPushButton>("buildAction")->text() == "Cancel", 5000);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QPushButton>("buildAction")->text() != "Cancel", 600'000);
        QVERIFY2(driver.find<QPushButton>("buildAction")->text() == "Continue", readFile(log).right(3000));
        QCOMPARE(readFile(log).count("Configuration finished"), 1);
        QVERIFY(fitsTheScreen(driver.find<QDialog>(), "source-built"));
        driver.click("buildAction");
        QCOMPARE(driver.window().currentId(), ResultPageId);
        VERIFY_CONTAINS(driver.visibleText(), "agree with NumPy");
    }

    void theResultIsAnOrdinaryEnvironment() {
        QCOMPARE(python(m_sandbox.path("home/envs/2.8.4"),
                        "import tensorflow as tf; print(tf.matmul([[2, 3]], [[4], [5]]), tf.CUDA_SETTINGS)")
                     .output,
                 "[[23.]] 0 - -\n");
        VERIFY_EXIT(wizard({"verify", "--name", "2.8.4"}), 0);
        const QString exported = wizard({"export", "--name", "2.8.4"}).output;
        VERIFY_CONTAINS(exported, "tensorflow==2.8.4+source");
        QVERIFY(!exported.contains("127.0.0.1"));
        QCOMPARE(Environment::known().size(), 1);
    }
};

QTEST_MAIN(SourceBuildTest)
#include "source_build_test.moc"
