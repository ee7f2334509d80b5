#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

#include <QRadioButton>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// Exports of a plan that download nothing. lock_and_pack_test takes a lock through the window.
class ExportDialogTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

private slots:
    void initTestCase() { applyTheme(); }

    void aReportSaysThatTheHardwareCannot() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.goTo(StackPageId);
        driver.click("exportPlan");
        driver.click("slurm");
        QCOMPARE(driver.look("export-plan"), "");
        driver.click("report");
        driver.click("saveExport");
        driver.answerFileDialog(m_sandbox.path("给导师.html"));
        QVERIFY(driver.waitForText("Written: " + m_sandbox.path("给导师.html"), 10s));
        VERIFY_CONTAINS(readFile(m_sandbox.path("给导师.html")), "unsupported on the RTX 4060");
        QVERIFY(!QFileInfo::exists(m_sandbox.path("home/cache")));
    }

    void withNoOptionOnlyTheReportIsOffered() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        Machine powerPc = machineWith({}, {});
        powerPc.arch = "ppc64le";
        driver.workflow().loadMachine(m_sandbox.writeJson("power.json", toJson(powerPc)));
        driver.goTo(StackPageId);
        QVERIFY(driver.workflow().plan().options.isEmpty());
        driver.click("exportPlan");
        const auto formats = driver.find<QDialog>("exportDialog")->findChildren<QRadioButton*>();
        QCOMPARE(formats.size(), 1);
        QCOMPARE(formats.first()->objectName(), "report");
    }
};

QTEST_MAIN(ExportDialogTest)
#include "export_dialog_test.moc"
