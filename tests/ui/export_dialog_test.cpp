#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QMessageBox>
#include <QRadioButton>
#include <QTimer>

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

    void savingOverAFileKeepsIt() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        const auto saveOver = [&](const QString& button, const QString& name) {
            const QString path = m_sandbox.write(name, "mine");
            driver.click(button);
            // Qt's own question runs an event loop inside the key press.
            QTimer answer;
            connect(&answer, &QTimer::timeout, this, [&] {
                if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                    answer.stop();
                    box->button(QMessageBox::Yes)->click();
                }
            });
            answer.start(20);
            driver.answerFileDialog(path);
            QVERIFY(driver.waitForText("is kept as " + path + ".bak", 10s));
            QCOMPARE(readFile(path + ".bak"), "mine");
        };
        driver.goTo(MachinePageId);
        saveOver("saveProfile", "machine.json");
        driver.answerMessageBox(true);
        driver.goTo(StackPageId);
        driver.click("exportPlan");
        driver.click("report");
        saveOver("saveExport", "report.html");
    }

    void withNoOptionOnlyTheReportIsOffered() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        Machine powerPc = machineWith({}, {});
        powerPc.arch = "ppc64le";
        driver.loadProfile(m_sandbox.writeJson("power.json", toJson(powerPc)));
        driver.goTo(StackPageId);
        QVERIFY(driver.state().plan().options.isEmpty());
        driver.click("exportPlan");
        const auto formats = driver.find<QDialog>("exportDialog")->findChildren<QRadioButton*>();
        QCOMPARE(formats.size(), 1);
        QCOMPARE(formats.first()->objectName(), "report");
    }
};

QTEST_MAIN(ExportDialogTest)
#include "export_dialog_test.moc"
