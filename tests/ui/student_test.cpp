#include "core/backend/local_backend.h"
#include "core/base/language.h"
#include "core/environment/environment.h"
#include "core/knowledge/recipe.h"
#include "core/model/network_settings.h"
#include "core/network/settings_file.h"
#include "tests/support/keyboard_check.h"
#include "tests/support/made_up_project.h"
#include "tests/support/window_driver.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/style/theme.h"
#include "ui/widgets/glossary.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>
#include <QMimeData>
#include <QTcpServer>
#include <QToolTip>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// What makes the window fit for a first-year student: few clicks, the keyboard, plain words, and no lost work.
class StudentTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const MadeUpProject m_project{m_sandbox.path("paper"), {{"train.py", "import torch, tqdm, yaml, wibble\n"}}};
    const QByteArray m_error = "Traceback:\nAttributeError: module 'tensorflow' has no attribute 'contrib'";

    static void drop(WindowDriver& driver, const QString& path) {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        const QPointF middle = driver.window().rect().center();
        QDragEnterEvent entering(middle, Qt::MoveAction | Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent dropping(middle, Qt::MoveAction | Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window().windowHandle(), &entering);
        QApplication::sendEvent(driver.window().windowHandle(), &dropping);
        QCOMPARE(dropping.dropAction(), Qt::CopyAction);
    }

    static QString termNames(const QString& text) {
        QStringList names;
        for (const Term& term : termsIn(text)) {
            names.append(term.name.pattern());
        }
        return names.join(' ');
    }

private slots:
    void initTestCase() { applyTheme(); }

    /// Install, Export and Save are the other three of eight; tensor2tensor_test counts the whole way.
    void fiveClicksLeadAnyRecipeToTheInstallButton() {
        for (const Needs& recipe : builtInRecipes(Catalog::load())) {
            WindowDriver driver("wsl2-ubuntu-20.04");
            driver.click(recipe.id);
            driver.goTo(ReviewPageId);
            QVERIFY(driver.canGoOn());
            QCOMPARE(driver.state().needs().id, recipe.id);
            QCOMPARE(driver.clicks(), 5);
        }
    }

    void theKeyboardCheckFindsEachKindOfFault() {
        QWidget window;
        const auto place = [&window](QWidget* control, int y) {
            control->setParent(&window);
            control->setGeometry(0, y, 80, 30);
            return control;
        };
        place(new QLineEdit, 0);
        place(new QPushButton("Mouse only"), 40)->setFocusPolicy(Qt::NoFocus);
        // Laid out in one order and drawn in another.
        auto* row = new QHBoxLayout(place(new QWidget, 80));
        row->setDirection(QBoxLayout::RightToLeft);
        row->parentWidget()->resize(300, 50);
        row->addWidget(new QPushButton("Right"));
        row->addWidget(new QPushButton("Left"));
        window.resize(300, 140);
        window.show();
        const QString faults = keyboardFaults(&window).join('\n');
        VERIFY_CONTAINS(faults, "no accessible name: QLineEdit");
        VERIFY_CONTAINS(faults, "never reaches QPushButton  \"Mouse only\"");
        VERIFY_CONTAINS(faults, "back from QPushButton  \"Right\"");
    }

    /// wizard_test looks at the pages, and look() includes the keyboard check.
    void everyDialogCanBeWorkedByKeyboard() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.click("doctor");
        for (const int tab : {0, 1, 2}) {
            driver.openTab(tab);
            QCOMPARE(driver.look("doctor-" + QString::number(tab)), "");
        }
        driver.click("buildConfig");
        QCOMPARE(driver.look("doctor-addresses"), "");
        driver.click("closeDoctor");
        driver.goTo(StackPageId);
        driver.click("buildFromSource");
        driver.click("cpuOnly");
        QTRY_VERIFY(driver.find<QWidget>("saveScript")->isEnabled());
        QCOMPARE(driver.look("source-build"), "");
        driver.click("closeBuild");
        driver.goTo(ReviewPageId);
        driver.click("sources");
        QCOMPARE(keyboardFaults(driver.find<QDialog>()), QStringList());
        driver.click("cancelSources");
        driver.click("terms");
        QCOMPARE(driver.look("glossary"), "");
    }

    void shiftTabRetracesTab() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.goTo(ReviewPageId);
        QWidgetList way;
        for (int step = 0; step < 20; ++step) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            way.prepend(QApplication::focusWidget());
        }
        QCOMPARE(way.last()->objectName(), "name");
        for (const QWidget* expected : way.mid(1)) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backtab);
            QCOMPARE(QApplication::focusWidget(), expected);
        }
    }

    void theArrowKeysChooseCardsAndReleases() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.click("tensor2tensor");
        QTRY_VERIFY(driver.find<QWidget>("tensor2tensor")->hasFocus());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QVERIFY(driver.find<QRadioButton>("justFramework")->isChecked());
        QTRY_COMPARE(driver.state().needs().framework, "torch");
        driver.click("tensor2tensor");
        driver.goTo(StackPageId);
        driver.openTab(1);
        driver.find<QWidget>("release-1.15")->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
        QVERIFY(driver.find<QPushButton>("release-1.14")->isChecked());
    }

    void termsAreFoundAsWholeWordsInBothLanguages() {
        QCOMPARE(termNames("cuda 10.0, cuDNN, PTX and drivers under WSL2"), "CUDA cuDNN Driver PTX WSL");
        QCOMPARE(termNames("算力8.9，用conda和pip"), "Compute capability conda pip");
        QCOMPARE(termNames("a pipeline of barracudas"), "");
    }

    void termsAreExplainedWhereTheyAppear() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.goTo(StackPageId);
        QVERIFY(driver.waitForText("Explain: CUDA, cuDNN, Compute capability, Driver", 5s));
        for (QLabel* label : driver.find<QFrame>("banner")->findChildren<QLabel*>()) {
            QHelpEvent resting(QEvent::ToolTip, {}, label->mapToGlobal(QPoint()));
            QApplication::sendEvent(label, &resting);
        }
        VERIFY_CONTAINS(QToolTip::text(), "a GPU's generation");
        QTest::keyClick(&driver.window(), Qt::Key_F1);
        const auto lists = driver.find<QDialog>("glossary")->findChildren<QFrame*>("panel");
        QCOMPARE(lists.size(), 2);
        QString onThisPage;
        for (const QLabel* label : lists.first()->findChildren<QLabel*>()) {
            onThisPage += label->text();
        }
        VERIFY_CONTAINS(onThisPage, "neural network operations");
        QVERIFY(!onThisPage.contains("TFRecord"));
    }

    void aDroppedProjectIsReadAndADroppedLogDiagnosed() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        drop(driver, m_project.folder());
        QVERIFY(driver.waitForText("Read from " + m_project.folder(), 20s));
        driver.goTo(NeedsPageId);
        driver.click("take-tqdm"); // The page is filled anew, which upsets Qt's own tab order.
        QCOMPARE(driver.look("3-project"), "");
        driver.back();
        driver.back();
        drop(driver, m_sandbox.write("run.log", m_error));
        QVERIFY(driver.waitForText("Line 2", 20s));
    }

    void anErrorPastedAtTheStartGoesToTheDoctor() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        QApplication::clipboard()->setText(m_error);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_V, Qt::ControlModifier);
        QVERIFY(driver.waitForText("Line 2", 20s));
    }

    void aProjectIsReadWhileTheMachineIsDetected() {
        // Its nvidia-smi answers only once the project has been read.
        const QString go = m_sandbox.path("go");
        QFile(m_sandbox.write("slow/usr/bin/nvidia-smi",
                              "#!/bin/sh\nuntil [ -e '" + go.toUtf8() + "' ]; do sleep 0.05; done\n"))
            .setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        System slow = fixtureSystem({});
        slow.root = m_sandbox.path("slow");
        const AbandonedTasksGuard guard;
        Wizard wizard(std::make_shared<LocalBackend>(slow));
        wizard.show();
        wizard.openProject(m_project.folder());
        QTRY_VERIFY(wizard.state().needs().project && processesMentioning(slow.root) > 0);
        QVERIFY(!wizard.state().machine());
        writeFile(go, {});
        QTRY_VERIFY(wizard.state().machine());
    }

    void closingWhileAProjectIsReadAsksFirst() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.window().openProject(m_project.folder());
        driver.window().close();
        VERIFY_CONTAINS(driver.answerMessageBox(false), "still being read");
        QVERIFY(driver.window().isVisible());
        driver.window().openProject(m_project.folder());
        driver.window().close();
        driver.answerMessageBox(true);
        QTRY_VERIFY(!driver.window().isVisible());
    }

    void closingTheDoctorAtWorkAsksFirst() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        DoctorDialog& doctor = DoctorDialog::of(&driver.window(), driver.state());
        doctor.consult().examineText(m_error);
        doctor.close();
        QVERIFY(doctor.isVisible());
        VERIFY_CONTAINS(driver.answerMessageBox(true), "still working");
        QTRY_VERIFY(!doctor.isVisible());
    }

    void theDoctorPatchesWhereTheLastCommandRan() {
        const Environment environment = Environment::at(m_sandbox.path("env"));
        environment.begin({.option = "cpu", .spec = {.packages = {.python = Version("3.8")}}});
        const auto forget = qScopeGuard([&] { environment.forget(); });
        const QString script = m_sandbox.write("ran here/clock.py", "import time\ntime.clock()\n");
        const QString log = "Traceback (most recent call last):\n  File \"" + script +
                            "\", line 2, in <module>\n"
                            "    time.clock()\nAttributeError: module 'time' has no attribute 'clock'";
        WindowDriver driver("wsl2-ubuntu-20.04");
        DoctorDialog& doctor = DoctorDialog::of(&driver.window(), driver.state());
        doctor.consult(environment.location()); // As the install page does, with no folder.
        driver.click("closeDoctor");

        int tries = 0;
        for (const QString button : {"closeDoctor", "applyRepair"}) {
            QVERIFY(tries == 0 && readFile(script).contains("clock"));
            doctor.consult(environment.location(), QFileInfo(script).path(), [&tries] { ++tries; }).examineText(log);
            QVERIFY2(driver.waitForText("The fix changes your own file", 20s), qPrintable(driver.visibleText()));
            driver.click(button);
            QTRY_VERIFY(!doctor.isVisible());
            QVERIFY(doctor.findChild<QMessageBox*>() == nullptr);
        }
        QCOMPARE(tries, 1);
        VERIFY_CONTAINS(readFile(script), "time.perf_counter()");

        doctor.consult(environment.location());
        QVERIFY(driver.waitForText("Undo the changes", 20s));
        driver.click("undoRepair");
        QVERIFY(driver.waitForText("Files restored: 1", 20s));
        VERIFY_CONTAINS(readFile(script), "time.clock()");
    }

    void theDoctorOffersAnEnvironmentThatFits() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.click("doctor");
        driver.find<QTextEdit>("errorLog")
            ->setPlainText("AttributeError: module 'tensorflow' has no attribute 'placeholder'");
        driver.click("diagnose");
        QVERIFY(driver.waitForText("Build an environment that fits", 20s));
        driver.click("buildFitting");
        QTRY_COMPARE(driver.state().needs().framework + driver.state().needs().versions.floor().series(),
                     "tensorflow1.15");
    }

    void oneOfSeveralProjectsCanBeChosen() {
        m_sandbox.write("several/old one/a.py", "import torch\n");
        m_sandbox.write("several/old one/requirements.txt", "torch==1.4.0\n");
        m_sandbox.write("several/new/a.py", "import torch\n");
        m_sandbox.write("several/new/requirements.txt", "torch==2.1.0\n");
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.window().openProject(m_sandbox.path("several"));
        QVERIFY(driver.waitForText("Read from", 20s));
        driver.goTo(NeedsPageId);
        QCOMPARE(driver.state().needs().versions.text(), "==2.1.0");
        QCOMPARE(driver.look("several-projects"), "");
        driver.select("projectPart", "old one");
        QTRY_COMPARE(driver.state().needs().versions.text(), "==1.4.0");
    }

    void closingASourceBuildAsksFirst() {
        // A proxy that never answers holds the build at its first step.
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        saveNetworkSettings({.proxy = "http://127.0.0.1:" + QString::number(silent.serverPort())});
        const auto restore = qScopeGuard([] { saveNetworkSettings({}); });
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.goTo(StackPageId);
        driver.click("buildFromSource");
        driver.click("cpuOnly");
        QTRY_VERIFY(driver.find<QWidget>("buildAction")->isEnabled());
        driver.click("buildAction");
        QTRY_VERIFY(silent.hasPendingConnections());
        const QPointer<QDialog> dialog = driver.find<QDialog>();
        dialog->close();
        VERIFY_CONTAINS(driver.answerMessageBox(true), "Stop the build?");
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isNull(), 20s);
    }
};

QTEST_MAIN(StudentTest)
#include "student_test.moc"
