#include "core/environment/activation.h"
#include "core/environment/environment.h"
#include "tests/support/host_environment.h"
#include "tests/support/made_up_project.h"
#include "tests/support/typing.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

#include <QAbstractButton>
#include <QClipboard>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// Every text field takes a whole text from a keyboard, whose keys go wherever the focus is.
class TypingTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

    static QString textIn(const QWidget* field) {
        return field->property(field->inherits("QTextEdit") ? "plainText" : "text").toString();
    }

    /// Types into each field that shows in the front window, so that a new field is tested unasked, and compares
    /// the names of those that took the text with `expected`.
    static void typeEverywhere(WindowDriver& driver, const QStringList& expected) {
        QWidget* front = &driver.window();
        for (QDialog* dialog : driver.window().findChildren<QDialog*>()) {
            front = dialog->isVisible() ? dialog : front;
        }
        QStringList typed;
        for (const QPointer<QWidget>& field : fieldsOf(front)) {
            QVERIFY(field);
            QWidget* owner = field->parentWidget();
            const bool isNumber = owner->inherits("QSpinBox");
            const QString before = textIn(field);
            const QString text = isNumber ? "12" : "my 论文-1";
            typeInto(field, text);
            QTest::qWait(20);
            QCOMPARE(textIn(field), text);
            QVERIFY2(field->hasFocus(), qPrintable(field->objectName()));
            typed.append((isNumber || owner->inherits("QComboBox") ? owner : field.data())->objectName());
            // Some fields apply what they hold when they are left.
            field->setProperty(field->inherits("QTextEdit") ? "plainText" : "text", before);
        }
        for (const QString& name : expected) {
            QVERIFY2(typed.contains(name), qPrintable(name + " is not among " + typed.join(' ')));
        }
    }

    static QList<QPointer<QWidget>> fieldsOf(const QWidget* window) {
        QList<QPointer<QWidget>> fields;
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if ((widget->inherits("QLineEdit") || widget->inherits("QTextEdit")) && widget->window() == window &&
                widget->isVisible() && widget->isEnabled() && !widget->property("readOnly").toBool()) {
                fields.append(widget);
            }
        }
        return fields;
    }

    QString project() const {
        return MadeUpProject(m_sandbox->path("我的 paper"), {{"train.py", "import torch, tqdm\n"}}).folder();
    }

private slots:
    void initTestCase() { applyTheme(); }
    void init() { m_sandbox.emplace(); }

    void aNewStudentTypesAPathAtOnce() {
        const QString folder = project();
        WindowDriver driver("wsl2-ubuntu-20.04");
        QTRY_VERIFY(driver.find<QWidget>("projectPlace")->hasFocus());
        typeKeys(folder + '\n');
        QTRY_COMPARE_WITH_TIMEOUT(driver.window().currentId(), MachinePageId, 20s);
        QCOMPARE(driver.state().needs().project->code.folder, folder);
    }

    void aPastedPathStaysInTheField() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        QTRY_VERIFY(driver.find<QWidget>("projectPlace")->hasFocus());
        QApplication::clipboard()->setText("/no/such/paper");
        QTest::keyClick(QGuiApplication::focusWindow(), Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(textIn(driver.find<QWidget>("projectPlace")), "/no/such/paper");
    }

    void theWholeDiskIsRefused() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.type("projectPlace", "/\n");
        QVERIFY(driver.waitForText("Give the folder that holds the paper's code", 20s));
        QCOMPARE(driver.window().currentId(), StartPageId);
    }

    void onThePagesBeforeTheInstall() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.type("projectPlace", "https://git.invalid/lab/paper");
        driver.type("revision", "v1.0");
        QCOMPARE(textIn(driver.find<QWidget>("projectPlace")), "https://git.invalid/lab/paper");
        QCOMPARE(textIn(driver.find<QWidget>("revision")), "v1.0");
        driver.type("projectPlace", project() + '\n');
        QTRY_COMPARE_WITH_TIMEOUT(driver.window().currentId(), MachinePageId, 20s);
        driver.goTo(NeedsPageId);
        typeEverywhere(driver, {"neededDate", "range-tqdm", "anotherPackage"});
        // Leaving a changed field fills the page anew, under the click on the next.
        driver.type("range-tqdm", "4.40.0");
        driver.type("anotherPackage", "six\n");
        QTRY_VERIFY(driver.find<QAbstractButton>("take-six")->isChecked());
        QCOMPARE(textIn(driver.find<QWidget>("range-tqdm")), "==4.40.0");
        driver.goTo(ReviewPageId);
        typeEverywhere(driver, {"name", "folder"});
        driver.click("sources");
        typeEverywhere(driver, {"proxy", "gitRules"});
    }

    void inTheDoctor() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.click("doctor");
        typeEverywhere(driver, {"errorLog"});
        driver.openTab(1);
        typeEverywhere(driver, {"dataFolder"});
        driver.openTab(2);
        typeEverywhere(driver, {"tfConfig", "program"});
        driver.click("buildConfig");
        typeEverywhere(driver, {"chief", "workers", "servers"});
    }

    void inTheServerDialog() {
        WindowDriver driver("native-no-driver");
        driver.click("useServer");
        typeEverywhere(driver, {"serverAddress"});
    }

    void inTheStorageDialog() {
        WindowDriver driver("native-no-driver");
        driver.click("environments");
        driver.click("storage");
        typeEverywhere(driver, {"environmentsFolder", "labStore"});
    }

    void inTheDialogsOfAPlan() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.goTo(StackPageId);
        driver.click("exportPlan");
        driver.click("slurm");
        typeEverywhere(driver, {"jobCommand"});
        driver.click("closeExport");
        driver.click("buildFromSource");
        typeEverywhere(driver, {"source", "bazel", "gcc", "cuda", "cudnn", "capabilities", "jobs", "buildName"});
    }

    void onThePagesOfAnEnvironment() {
        const MadeUpProject paper(m_sandbox->path("paper"),
                                  {{"README.md", "python train.py <name>"}, {"train.py", ""}});
        hostEnvironment(m_sandbox->path("env"), paper.folder());
        WindowDriver driver("native-no-driver");
        QVERIFY(!driver.find<QWidget>("projectPlace")->hasFocus());
        driver.openEnvironment("env");
        QVERIFY(driver.waitForText("From README.md", 20s));
        typeEverywhere(driver, {"trainingCommand", "blank0", "search"});
        driver.openTab(2);
        typeEverywhere(driver, {"command", "search"});
        driver.openTab(3);
        typeEverywhere(driver, {"wantedPackage"});
        driver.goTo(TrialPageId);
        QVERIFY(driver.waitForText("From README.md", 20s));
        typeEverywhere(driver, {"trialCommand", "blank0", "search"});
    }
};

QTEST_MAIN(TypingTest)
#include "typing_test.moc"
