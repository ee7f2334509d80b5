#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

#include <QPushButton>
#include <QStringEncoder>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// The recipes' options that CI leaves out, installed for real and checked on the CPU.
class RecipeRoutesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    Run install(const QString& recipe, const QString& capability, const QString& option) const {
        const QString profile = m_sandbox.writeJson("machine.json", toJson(machineWith("Some card", capability)));
        return wizard({"install", "--recipe", recipe, "--machine", profile, "--option", option, "--name", option,
                       "--yes", "--json"});
    }

private slots:
    void tensorFlow114OnTheCpu() { VERIFY_EXIT(install("tensorflow-1.14", "8.9", "cpu"), 0); }

    void tensorFlow114OnTensorFlow2() {
        VERIFY_EXIT(install("tensorflow-1.14", "8.9", "compat-v1"), 0);
        QVERIFY(QDir(m_sandbox.path("home/envs/compat-v1")).removeRecursively());
    }

    void tensor2TensorWithCuda10() {
        const Run run = install("tensor2tensor", "7.5", "gpu");
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.entry("checks", "libraries")["status"].text(), "ok");
        QVERIFY(!wizard({"export", "--name", "gpu"}).output.contains("PIP_NO_DEPS"));
    }

    void tensor2TensorOnTensorFlow2() {
        const Run run = install("tensor2tensor", "8.9", "compat-v1");
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.entry("checks", "libraries")["status"].text(), "ok");
        QCOMPARE(run.entry("checks", "recipe-3")["status"].text(), "ok");
        const QString look = "ptxas --version && eval set -- ${XLA_FLAGS#*=} && ls \"$1\"/nvvm/libdevice";
        VERIFY_CONTAINS(wizard({"run", "--name", "compat-v1", "--", "sh", "-c", look}).all(), "libdevice.10.bc");
    }

    void convertedCodeRunsOnTensorFlow2() {
        const QByteArray original = QStringEncoder("GB18030").encode(
            u"# coding: gbk\r\nimport tensorflow as tf\r\nx = tf.placeholder(tf.float32)  # 输入\r\nprint('sum', tf.Session().run(x + 1, {x: 2}))\r\n");
        const QString script = m_sandbox.write("paper/train.py", original);
        m_sandbox.write("paper/layers.py", "import tensorflow as tf\nnorm = tf.contrib.layers.batch_norm\n");
        const QStringList train{"run", "--name", "compat-v1", "--", "python", script};
        const QStringList convert{"convert", m_sandbox.path("paper"), "--name", "compat-v1"};
        VERIFY_CONTAINS(wizard(train).errors, "no attribute 'placeholder'");

        const Run preview = wizard(convert);
        VERIFY_CONTAINS(preview.output, "+x = tf.compat.v1.placeholder(tf.float32)  # ");
        VERIFY_CONTAINS(preview.errors, "layers.py:2:");
        QCOMPARE(readFile(script), original);
        VERIFY_EXIT(wizard(convert + QStringList{"--apply"}), 0);
        QVERIFY(readFile(script).contains("(tf.float32)  # \xca\xe4\xc8\xeb\r\n"));
        QCOMPARE(wizard(train).output, "sum 3.0\n");
        VERIFY_EXIT(wizard(convert + QStringList{"--undo"}), 0);
        QCOMPARE(readFile(script), original);
    }

    void theWindowConvertsToo() {
        applyTheme();
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.openEnvironment("compat-v1");
        QCOMPARE(driver.look("7-no-gpu"), "");
        driver.openTab(5);
        driver.click("convert");
        driver.answerFileDialog(m_sandbox.path("paper"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QPushButton>("applyConversion")->isEnabled(), 300s);
        driver.click("applyConversion");
        QCOMPARE(driver.look("7-convert"), "");
        QTRY_VERIFY(readFile(m_sandbox.path("paper/train.py")).contains("compat.v1"));
        driver.click("undoConversion");
        QTRY_VERIFY(!readFile(m_sandbox.path("paper/train.py")).contains("compat.v1"));
    }
};

QTEST_MAIN(RecipeRoutesTest)
#include "recipe_routes_test.moc"
