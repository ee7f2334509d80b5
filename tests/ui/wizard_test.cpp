#include "core/base/language.h"
#include "core/base/saved_language.h"
#include "tests/support/typing.h"
#include "tests/support/window_driver.h"
#include "ui/panels/ladder_view.h"
#include "ui/style/theme.h"
#include "ui/widgets/log_view.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QPushButton>
#include <QRadioButton>
#include <QScrollBar>
#include <QTextEdit>

using namespace rw;
using namespace rw::test;

class WizardTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    static const Ladder& ladder(WindowDriver& driver, const char* name) {
        return static_cast<LadderView*>(driver.find<QWidget>(name))->ladder();
    }

private slots:
    void initTestCase() { applyTheme(); }

    void anRtx4060IsRefusedBeforeAnyDownload() {
        // Planning contacts nothing, so the vendors' routes can be shown.
        const ScopedVariable open("REPRO_WIZARD_REGISTRIES_ONLY", "0");
        WindowDriver driver("wsl2-ubuntu-20.04");
        QCOMPARE(driver.look("1-start"), "");
        driver.goTo(MachinePageId);
        VERIFY_CONTAINS(driver.visibleText(), "Ubuntu 20.04, WSL 2");
        QCOMPARE(driver.look("2-machine"), "");
        driver.goTo(NeedsPageId);
        VERIFY_CONTAINS(driver.visibleText(), "gym==0.17.3");
        QCOMPARE(driver.look("3-needs"), "");

        driver.goTo(StackPageId);
        VERIFY_CONTAINS(driver.visibleText(), "unsupported on the RTX 4060");
        QCOMPARE(ladder(driver, "askedLadder").at(CudaRung).status, Status::Bad);
        QCOMPARE(ladder(driver, "chosenLadder").at(CudaRung).value.text(), "11.8");
        QCOMPARE(driver.look("4-stack"), "");
        driver.click("cpu");
        QCOMPARE(ladder(driver, "chosenLadder").at(CudaRung).status, Status::Skipped);
        driver.openTab(2);
        VERIFY_CONTAINS(driver.visibleText(), "2.21");
        QCOMPARE(driver.look("4-chart"), "");

        driver.goTo(ReviewPageId);
        driver.type("name", "mine");
        QCOMPARE(driver.look("5-review"), "");
        QCOMPARE(driver.find<QLineEdit>("name")->text(), "mine");
        QCOMPARE(driver.state().option().id, "cpu");
        driver.click("copy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "conda create -y -n tensor2tensor ");
        driver.click("exactCommands");
        const auto showsUv = [](const QTextEdit* code) {
            return code->toPlainText().contains("--only-binary :all: tensorflow==1.15.5");
        };
        QVERIFY(std::ranges::any_of(driver.window().findChildren<QTextEdit*>(), showsUv));
        QVERIFY(!QFileInfo::exists(m_sandbox.path("home/cache")));
    }

    void aFrameworkCanBePlannedForAnotherCard() {
        WindowDriver driver("wsl1-ubuntu-20.04");
        driver.select("framework", "PyTorch");
        driver.select("version", "1.13.1");
        driver.goTo(MachinePageId);
        QCOMPARE(driver.look("2-wsl1"), "");
        driver.goTo(StackPageId);
        VERIFY_CONTAINS(driver.visibleText(), "wsl --set-version");
        driver.back();
        driver.back();
        driver.select("card", "RTX 3090");
        driver.click("saveProfile");
        driver.answerFileDialog(m_sandbox.path("lab.json"));
        QCOMPARE(fromJson<Machine>(Field::open(m_sandbox.path("lab.json"))).gpus.at(0).capability.text(), "8.6");
        driver.goTo(StackPageId);
        VERIFY_CONTAINS(driver.visibleText(), "PyTorch 1.13.1 runs on the RTX 3090.");
        QCOMPARE(driver.look("4-supported"), "");
    }

    void aProfileCanBeLoadedAndABadOneChangesNothing() {
        WindowDriver driver("wsl2-ubuntu-24.04");
        driver.goTo(MachinePageId);
        driver.click("loadProfile");
        driver.answerFileDialog(m_sandbox.write("bad.json", R"({"schema": 1})"));
        VERIFY_CONTAINS(driver.answerMessageBox(true), "\"os\" is missing");
        VERIFY_CONTAINS(driver.visibleText(), "RTX 2080 Ti");
        driver.click("loadProfile");
        driver.answerFileDialog(m_sandbox.writeJson("good.json", toJson(machineWith("<b>Tesla T4", "7.5"))));
        VERIFY_CONTAINS(driver.visibleText(), "<b>Tesla T4");
        VERIFY_CONTAINS(driver.visibleText(), "another machine");
    }

    void theUserPicksAmongSeveralGpus() {
        WindowDriver driver("native-two-gpus");
        driver.goTo(MachinePageId);
        QCOMPARE(driver.find<QComboBox>("gpu")->currentIndex(), 1);
        QCOMPARE(driver.look("2-two-gpus"), "");
        driver.select("gpu", "0");
        driver.goTo(StackPageId);
        VERIFY_CONTAINS(driver.visibleText(), "unsupported on the RTX 3090");
        QCOMPARE(driver.state().option().spec.local.variables["CUDA_VISIBLE_DEVICES"], "0");
    }

    void withNoOptionThereIsNoWayOn() {
        WindowDriver driver("native-arm-amd");
        driver.goTo(StackPageId);
        QVERIFY(!driver.canGoOn());
        VERIFY_CONTAINS(driver.visibleText(), "aarch64");
        QCOMPARE(driver.look("4-none"), "");
    }

    void aRecipeFileIsLoadedAndAnOccupiedFolderRefused() {
        WindowDriver driver("wsl2-ubuntu-24.04");
        driver.click("loadRecipe");
        driver.answerFileDialog(
            m_sandbox.writeJson("own.json", {{"schema", 1}, {"id", "own"}, {"framework", "torch==1.4.0"}}));
        QVERIFY(driver.find<QRadioButton>("own")->isChecked());
        driver.goTo(ReviewPageId);
        driver.type("folder", "/mnt/c/envs");
        VERIFY_CONTAINS(driver.visibleText(), "is on a Windows drive");
        m_sandbox.write("own/notes.txt", "mine");
        driver.type("folder", m_sandbox.path("."));
        VERIFY_CONTAINS(driver.visibleText(), "left untouched");
        QVERIFY(!driver.canGoOn());
    }

    void theLanguageIsRemembered() {
        WindowDriver driver("wsl2-ubuntu-24.04");
        driver.click("zh_CN");
        QCOMPARE(driver.window().windowTitle(), "复现向导");
        QCOMPARE(savedLanguage(), Language::Chinese);
        driver.click("en");
        QCOMPARE(driver.window().windowTitle(), "Repro Wizard");
    }

    void theLogKeepsItsLastLinesAndFindsText() {
        LogView log;
        log.show();
        for (int line = 0; line < 30000; ++line) {
            log.model().append({line == 25000 ? QString("ValueError: needle") : QString::number(line)});
        }
        QTRY_COMPARE(log.model().rowCount(), LogModel::capacity);
        QCOMPARE(log.model().lines().last(), "29999");
        typeInto(log.findChild<QLineEdit*>("search"), "NEEDLE");
        QCOMPARE(log.findChild<QListView*>("log")->currentIndex().data(Qt::ForegroundRole), colours().bad);
        QVERIFY(!log.findChild<QCheckBox*>()->isChecked());
        QTest::mouseClick(log.findChild<QPushButton*>("copyLog"), Qt::LeftButton);
        QCOMPARE(QApplication::clipboard()->text(), "ValueError: needle");
        // The end of a long line can be scrolled to.
        log.model().append({QString(400, 'x')});
        QTRY_VERIFY(log.findChild<QListView*>("log")->horizontalScrollBar()->maximum() > 1000);
    }
};

QTEST_MAIN(WizardTest)
#include "wizard_test.moc"
