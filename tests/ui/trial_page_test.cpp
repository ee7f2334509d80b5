#include "tests/support/host_environment.h"
#include "tests/support/made_up_project.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"
#include "ui/widgets/log_model.h"
#include "ui/widgets/loss_plot.h"

#include <QClipboard>
#include <QLineEdit>
#include <QListView>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

class TrialPageTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

private slots:
    void initTestCase() { applyTheme(); }

    void fromABlankThroughAFixAndMissingDataToAFallingLoss() {
        const MadeUpProject project(
            m_sandbox.path("paper"),
            {{"README.md", "Data set: https://example.org/points.zip\n\n`python train.py --config /path/to/config`"},
             {"train.py", "import sys\nopen(sys.argv[2])\nopen('out/log', 'w')\nopen('data/points.csv')\n"
                          "for i in range(40): print('step %d loss %.3f' % (i, 9 / (i + 3)))\n"}});
        hostEnvironment(m_sandbox.path("env"), project.folder());
        WindowDriver driver("native-no-driver");
        driver.openEnvironment("env");
        driver.goTo(TrialPageId);
        QVERIFY(driver.waitForText("From README.md:3", 20s));
        QCOMPARE(driver.look("trial-1-form"), "");
        driver.click("startTrial");
        QCOMPARE(driver.answerMessageBox(true), "Fill in --config first.");

        driver.click("blankFile0");
        driver.answerFileDialog(m_sandbox.write("my config.json", "{}"));
        VERIFY_CONTAINS(driver.find<QLineEdit>("trialCommand")->text(), "/my config.json'");
        driver.click("startTrial");
        QVERIFY(driver.waitForText("writes into a folder that does not exist", 30s));
        QCOMPARE(driver.look("trial-2-fix"), "");
        driver.click("applyTrialFix");
        QVERIFY(driver.waitForText("https://example.org/points.zip", 30s));
        QCOMPARE(driver.look("trial-3-data"), "");

        driver.click("trialData");
        driver.answerFileDialog(QFileInfo(m_sandbox.write("disk/points.csv", "")).path());
        QVERIFY(driver.waitForText("A link in the project", 30s));
        driver.click("applyTrialFix");
        QVERIFY(driver.waitForText("The loss fell from 3 to 0.214.", 30s));
        QCOMPARE(driver.find<LossPlot>()->points().size(), 40);
        QCOMPARE(driver.look("trial-4-done"), "");

        QVERIFY(driver.waitForText("Changes to my files", 10s));
        driver.click("undoTrialChanges");
        QVERIFY(driver.waitForText("Files restored: 1", 10s));
        QCOMPARE(QDir(project.folder()).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot),
                 QStringList({"README.md", "train.py"}));
    }

    void aFailureIsSavedAsAReportWithoutSecrets() {
        const MadeUpProject project(
            m_sandbox.path("broken"),
            {{"README.md", "`python train.py`"},
             {"train.py", "import sys\nfor i in range(101): sys.stderr.write('\\rLoading: %3d%%|##| %d/100' % (i, i))\n"
                          "print()\nraise ValueError('no /home/xiaoming/data with token=hunter2')\n"}});
        hostEnvironment(m_sandbox.path("failing"), project.folder());
        WindowDriver driver("native-no-driver");
        driver.openEnvironment("failing");
        driver.goTo(TrialPageId);
        QVERIFY(driver.waitForText("From README.md", 20s));
        driver.click("startTrial");
        QVERIFY(driver.waitForText("Save a report", 30s));
        const auto* log = static_cast<LogModel*>(driver.find<QListView>("log")->model());
        QTRY_COMPARE(log->lines().filter("Loading: "), QStringList{"Loading: 100%|##| 100/100"});
        driver.click("saveReport");
        QVERIFY(driver.waitForText("Look in:", 20s));
        driver.answerFileDialog(m_sandbox.path("report.md"));
        VERIFY_CONTAINS(readFile(m_sandbox.path("report.md")), "ValueError: no /home/user/data with token=****");
    }

    void aChoiceOutlastsAnotherTabButNotAnotherEnvironment() {
        const MadeUpProject project(m_sandbox.path("two"), {{"README.md", "`python train.py`\n\n`python tune.py`"},
                                                            {"train.py", "loss.backward()"},
                                                            {"tune.py", "loss.backward()"}});
        hostEnvironment(m_sandbox.path("one"), project.folder());
        hostEnvironment(m_sandbox.path("other"), project.folder());
        WindowDriver driver("native-no-driver");
        driver.openEnvironment("one");
        driver.openTab(0);
        const auto* line = driver.find<QLineEdit>("trainingCommand");
        QTRY_COMPARE(line->text(), "python train.py");
        driver.select("entries", "2. tune.py");
        driver.openTab(2);
        driver.type("command", "ls nowhere");
        driver.click("run");
        QVERIFY(driver.waitForText("Why did it fail?", 20s));
        driver.openTab(0);
        QTest::qWait(500);
        QCOMPARE(line->text(), "python tune.py");

        driver.back();
        driver.openEnvironment("other");
        driver.openTab(2);
        QVERIFY(!driver.visibleText().contains("Why did it fail?"));
    }

    void aProjectGetsItsVerdictPlanAndCostOnTheFirstPage() {
        const MadeUpProject project(m_sandbox.path("old"),
                                    {{"requirements.txt", "torch==1.4.0\n"}, {"train.py", "import torch\n"}});
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.window().openProject(project.folder());
        QVERIFY2(driver.waitForText("Install and train", 20s), qPrintable(driver.visibleText()));
        VERIFY_CONTAINS(driver.visibleText(), driver.state().plan().requested.headline.text());
        VERIFY_CONTAINS(driver.visibleText(), "to download");
        QCOMPARE(driver.look("quick-plan"), "");
        driver.click("quickDetails");
        driver.click("copyByHand");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("conda create -y -n old "));
    }
};

QTEST_MAIN(TrialPageTest)
#include "trial_page_test.moc"
