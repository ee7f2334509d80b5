#include "core/environment/environment.h"
#include "tests/support/made_up_project.h"
#include "tests/support/window_driver.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QListView>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

namespace {

const QByteArray brokenFiveWays = "import numpy as np\n"
                                  "print(np.float(1))\n"
                                  "import tensorboardX\n"
                                  "import gym\n"
                                  "env = gym.make('CartPole-v1')\n"
                                  "env.seed(0)\n"
                                  "import h5py\n"
                                  "data = h5py.File('data.h5', 'w').create_dataset('x', data=[1])\n"
                                  "print(data.value)\n"
                                  "import yaml\n"
                                  "print('trained')\n";

} // namespace

/// One real environment, mended from the errors that it really prints.
class RepairTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const MadeUpProject m_code{m_sandbox.path("code"), {{"train.py", brokenFiveWays}}};

    Run run(const QString& script) const {
        return wizard({"run", "--name", "broken", "--", "python", script}, m_code.folder());
    }

    Run repair(const QString& script, const QStringList& more = {}) const {
        const QString log = m_sandbox.write("run.log", run(script).all().toUtf8());
        return wizard(QStringList{"repair", log, "--name", "broken", "--yes", "--json"} + more +
                          QStringList{"--", "python", script},
                      m_code.folder());
    }

    static QByteArray state() {
        const Environment environment = Environment::named("broken");
        return readFile(environment.stateFolder() + "/lock.json") +
               readFile(environment.stateFolder() + "/record.json") +
               QDir(environment.sitePackages()).entryList({"*-info"}).join(' ').toUtf8();
    }

private slots:
    void initTestCase() {
        applyTheme();
        QStringList words{"install", "--name", "broken", "--yes"};
        for (const char* requirement :
             {"python==3.8", "numpy==1.24.4", "protobuf==4.25.3", "tensorboardx==2.1", "gym==0.26.2", "h5py==3.11.0"}) {
            words += {"--require", requirement};
        }
        VERIFY_EXIT(wizard(words), 0);
    }

    void theLoopMendsFiveFaults() {
        const Run repaired = repair("train.py");
        VERIFY_EXIT(repaired, 0);
        const auto packageOf = [](const Field& each) { return each["package"].text(); };
        // The install has mended protobuf already, since tensorboardX was asked for and did not import.
        QCOMPARE(repaired.json()["repairs"].list(packageOf), QStringList({"numpy", "gym", "h5py", "pyyaml"}));
        VERIFY_CONTAINS(run("train.py").output, "trained");
        VERIFY_EXIT(wizard({"verify", "--name", "broken"}), 0);
        const QString exported = wizard({"export", "--name", "broken"}).output;
        for (const char* pin : {"numpy==1.23.", "protobuf==3.20.", "gym==0.25.", "h5py==2.10.0", "pyyaml=="}) {
            VERIFY_CONTAINS(exported, pin);
        }
    }

    void nothingChangesForABugAGuessOrAFixThatFails() {
        const QByteArray before = state();
        m_code.write({{"bug.py", "print([][0])"},
                      {"guess.py", "import wibble_for_repro_wizard"},
                      {"newer.py", "import numpy\nnumpy.dtypes.StringDType"},
                      {"plot.py", "import tqdm"}});
        for (const char* script : {"bug.py", "guess.py", "newer.py"}) {
            const Run refused = repair(script);
            VERIFY_EXIT(refused, 1);
            QVERIFY(refused.json()["repairs"].items().isEmpty());
        }
        QCOMPARE(state(), before);

        // The index lists the package, and then fails to serve it.
        Json packages{{{"name", "tqdm"}, {"version", "4.0"}}};
        for (const PipPackage& package : Environment::named("broken").lock().pip) {
            packages.push_back({{"name", package.name}, {"version", package.version.text()}});
        }
        const LoopbackIndex index(m_sandbox.path("index"), packages);
        const ScopedVariable address("PIP_INDEX_URL", index.address());
        m_sandbox.write("index/broken", {});
        const Run failed = repair("plot.py");
        VERIFY_EXIT(failed, 1);
        QCOMPARE(failed.json()["failures"].texts().size(), 1);
        VERIFY_CONTAINS(failed.json()["failures"].texts().first(), "The environment is as it was.");
        QCOMPARE(state(), before);
    }

    void theUsersOwnFileNeedsConsentAndComesBack() {
        const QByteArray source = "import time\r\nprint(time.clock() > 0)  # \xbc\xc6\xca\xb1\r\n";
        m_code.write({{"clock.py", "# coding: gbk\r\n" + source}});
        VERIFY_CONTAINS(repair("clock.py").errors, "--patch-project");
        QVERIFY(readFile(m_code.folder() + "/clock.py").endsWith(source));
        VERIFY_EXIT(repair("clock.py", {"--patch-project"}), 0);
        QVERIFY(readFile(m_code.folder() + "/clock.py").endsWith(QByteArray(source).replace("clock", "perf_counter")));
        VERIFY_EXIT(wizard({"repair", "--name", "broken", "--undo"}), 0);
        QVERIFY(readFile(m_code.folder() + "/clock.py").endsWith(source));
    }

    void installMendsWhatVerificationFinds() {
        const Json recipe{{"schema", 1},
                          {"id", "boards"},
                          {"python", "3.8"},
                          {"packages", {"tensorboardx==2.1"}},
                          {"imports", {"tensorboardX"}}};
        const Run run = wizard(
            {"install", "--recipe", m_sandbox.writeJson("recipe.json", recipe), "--name", "boards", "--yes", "--json"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["repairs"].items().first()["package"].text(), "protobuf");
    }

    void aLimitOnABuildToolReachesTheBuild() {
        const Run failed = wizard(
            {"install", "--require", "python==3.10", "--require", "pyyaml==5.4.1", "--name", "unbuilt", "--yes"});
        VERIFY_EXIT(failed, 1);
        VERIFY_EXIT(
            wizard({"repair", m_sandbox.write("install.log", failed.all().toUtf8()), "--name", "unbuilt", "--yes"}), 0);
        VERIFY_EXIT(wizard({"install", "--name", "unbuilt"}), 0);
        QCOMPARE(python(Environment::named("unbuilt").prefix(), "import yaml; print(yaml.__version__)").output,
                 "5.4.1\n");
    }

    void aRepairIsClickedThroughInTheWindow() {
        // As a student would break it: by upgrading with pip, past its limits.
        VERIFY_EXIT(wizard({"run", "--name", "broken", "--", "env", "PIP_CONSTRAINT=/dev/null", "pip", "install",
                            "numpy==1.24.4"}),
                    0);
        WindowDriver window("wsl2-ubuntu-20.04");
        window.openEnvironment("broken");
        window.openTab(2);
        window.type("command", "cd " + m_code.folder() + " && python train.py");
        window.click("run");
        QVERIFY(window.waitForText("Why did it fail?", 60s));
        window.click("runDoctor");
        QVERIFY2(window.waitForText("Fix it and try again", 120s), qPrintable(window.visibleText()));
        QCOMPARE(window.look("doctor-repair"), "");
        window.click("applyRepair");
        const QAbstractItemModel& log = *window.find<QListView>("log")->model();
        QTRY_VERIFY_WITH_TIMEOUT(!log.match(log.index(0, 0), Qt::DisplayRole, "trained", 1, Qt::MatchExactly).isEmpty(),
                                 120s);
    }

    void theDoctorAsksWhichEnvironmentALogIsFrom() {
        WindowDriver window("wsl2-ubuntu-20.04");
        window.click("doctor");
        window.find<QTextEdit>("errorLog")->setPlainText("ModuleNotFoundError: No module named 'tqdm'");
        window.click("diagnose");
        QVERIFY(window.waitForText("Line 1", 30s) && window.waitForText("Which environment", 30s));
        window.select("logEnvironment", "broken");
        QVERIFY2(window.waitForText("Fix it and try again", 120s), qPrintable(window.visibleText()));
        QCOMPARE(window.look("doctor-which-environment"), "");
    }

    void theInstallPageOffersTheFixAndGoesOn() {
        const Json recipe{{"schema", 1},
                          {"id", "clicked"},
                          {"python", "3.8"},
                          {"packages", {"tensorboardx==2.1"}},
                          {"imports", {"tensorboardX"}}};
        WindowDriver window("wsl2-ubuntu-20.04");
        window.click("loadRecipe");
        window.answerFileDialog(m_sandbox.writeJson("clicked.json", recipe));
        window.goTo(InstallPageId);
        QVERIFY2(window.waitForText("Explain and fix", 300s), qPrintable(window.visibleText()));
        QCOMPARE(window.look("6-failed"), "");
        window.click("installDoctor");
        QVERIFY2(window.waitForText("Fix it and try again", 120s), qPrintable(window.visibleText()));
        window.click("applyRepair");
        QTRY_COMPARE_WITH_TIMEOUT(window.window().currentId(), ResultPageId, 120s);
        VERIFY_EXIT(python(Environment::named("clicked").prefix(), "import tensorboardX"), 0);
    }

    void anErrorPastedOnTheFirstPageNeedsNoEnvironment() {
        WindowDriver window("wsl2-ubuntu-20.04");
        window.click("doctor");
        window.find<QTextEdit>("errorLog")
            ->setPlainText(
                "  File \"/home/xiaoming/a.py\", line 2\nAttributeError: module 'tensorflow' has no attribute 'contrib'");
        window.click("diagnose");
        QVERIFY(window.waitForText("Line 2", 30s));
        QCOMPARE(window.look("doctor-pasted"), "");
        window.click("copyReport");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "contrib");
        QVERIFY(!QApplication::clipboard()->text().contains("xiaoming"));
    }
};

QTEST_MAIN(RepairTest)
#include "repair_test.moc"
