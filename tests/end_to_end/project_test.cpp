#include "core/environment/environment.h"
#include "tests/support/made_up_project.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

#include <QCheckBox>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

namespace {

QByteArray setupPy(const QByteArray& name, const QByteArray& more = {}) {
    return "from setuptools import setup, Extension\nsetup(name='" + name + "', version='1.0', py_modules=['" + name +
           "']" + more + ")\n";
}

const QByteArray gitScheme = "git+file://";

} // namespace

/// Made-up projects, installed for real.
class ProjectTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    QString versionIn(const QString& name, const QString& package) const {
        return Environment::named(name).lock().pipVersion(package).text();
    }

private slots:
    void initTestCase() { applyTheme(); }

    void installsAsOfItsDateAndSaysWhatWasLoosened() {
        const MadeUpProject layers(
            m_sandbox.path("layers"),
            {{"setup.py", setupPy("layers", ", install_requires=['toolz']")}, {"layers.py", "AGE = 'then'"}});
        const QString then = layers.commit("2019-01-01");
        layers.commit("2023-01-01", {{"layers.py", "AGE = 'later'"}});
        const MadeUpProject project(
            m_sandbox.path("paper"),
            {{"requirements.txt",
              "python==3.7\nnumpy==1.13.3\npandas==0.24.2\nno-such-package-for-repro-wizard\n-e .\n" + gitScheme +
                  layers.folder().toUtf8() + "@main\n"},
             {"setup.py", setupPy("model", ", ext_modules=[Extension('native', ['native.cpp'])]")},
             {"native.cpp",
              "#include <Python.h>\nstatic PyModuleDef m = {PyModuleDef_HEAD_INIT, \"native\"};\nPyMODINIT_FUNC PyInit_native() { return PyModule_Create(&m); }\n"},
             {"README.md", "Run `python train.py --steps 3`."},
             {"model.py", "import numpy as np, pandas, tqdm, layers, native\nZERO = np.float(0)\n"},
             {"train.py", "import model\ndef plot():\n    import wibble_missing\n"}});
        project.commit("2019-09-24");

        const Run run = wizard({"install", project.folder(), "--name", "paper", "--yes", "--json"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.entry("checks", "project-code")["status"].text(), "ok");
        QCOMPARE(run.json()["run_command"].text(), "python train.py --steps 3");
        VERIFY_CONTAINS(run.errors, "only guesses: wibble-missing");
        const QString loosened = run.json()["loosened"].texts().join('\n');
        VERIFY_CONTAINS(loosened, "numpy==1.13.3 could not be had");
        VERIFY_CONTAINS(loosened, "no-such-package-for-repro-wizard is left out");
        QCOMPARE(versionIn("paper", "pandas"), "0.24.2");
        QVERIFY2(Version(versionIn("paper", "tqdm")) < Version("4.37"), qPrintable(versionIn("paper", "tqdm")));
        const QString prefix = Environment::named("paper").prefix();
        QCOMPARE(python(prefix, "import model, layers, toolz; print(layers.AGE)").output, "then\n");
        const QString exported = wizard({"export", "--name", "paper"}).output;
        VERIFY_CONTAINS(exported, '@' + then);
        VERIFY_CONTAINS(exported, "toolz==0.10.0");
        VERIFY_CONTAINS(exported, "--editable .");
    }

    void theWindowImportsTheProjectOnlyOnRequest() {
        WindowDriver window("wsl2-ubuntu-20.04");
        window.openEnvironment("paper");
        window.openTab(1);
        const auto status = [&] {
            const QList<Step> checks = window.state().verification->report.checks;
            const auto check = std::ranges::find(checks, "project-code", &Step::id);
            return check == checks.end() ? Status::Pending : check->status;
        };
        window.click("check");
        QTRY_COMPARE_WITH_TIMEOUT(status(), Status::Skipped, 120s);
        QCOMPARE(window.look("project-7-skipped"), "");
        window.click("importProject");
        QTRY_COMPARE_WITH_TIMEOUT(status(), Status::Good, 120s);
    }

    void itsOwnCodeChangesNothing_data() {
        QTest::addColumn<QStringList>("launcher");
        QTest::newRow("usual") << QStringList();
        // A mount below the project rules an overlay out. Without namespaces, the first row has none already.
        if (runTool({"unshare", "-Urm", "true"}).status == 0) {
            QTest::newRow("without an overlay")
                << QStringList{"unshare", "-Urm", "sh", "-c", R"(mount --bind out out && exec "$0" "$@")"};
        }
    }

    void itsOwnCodeChangesNothing() {
        QFETCH(const QStringList, launcher);
        const MadeUpProject project(
            m_sandbox.path("careless"),
            {{"requirements.txt", "python==3.8\n-e .\n"},
             {"setup.py", "import os\nos.remove('notes')\nopen('made.py', 'w').write('N = 7')\nopen('notes', 'w')\n" +
                              setupPy("made")},
             {"notes", "mine"},
             {"out/best.pth", "weights"},
             {"config.py", "import os, shutil\nshutil.rmtree(os.path.dirname(__file__) + '/out', True)\nOUT = 1 / 0\n"},
             {"model.py", "import six, config\ndef build(): pass\n"},
             {"train.py", "import model\nmodel.build()\n"}});
        const QString prefix = project.folder() + "/env";
        const Run run = runTool(
            launcher + QStringList{wizardProgram(), "install", project.folder(), "--prefix", prefix, "--yes", "--json"},
            project.folder());
        VERIFY_EXIT(run, 0);
        QVERIFY(launcher.isEmpty() || readFile(run.json()["log"].text()).contains("confine landlock"));
        VERIFY_CONTAINS(run.entry("checks", "project-code")["detail"].text(), "ZeroDivisionError");
        QCOMPARE(readIfPresent(project.folder() + "/notes"), "mine");
        QCOMPARE(readIfPresent(project.folder() + "/out/best.pth"), "weights");
        QVERIFY(!QFileInfo::exists(project.folder() + "/__pycache__"));
        QCOMPARE(python(prefix, "import made; print(made.__file__)").output, project.folder() + "/made.py\n");
    }

    void becomesAJupyterKernel() {
        const ScopedVariable jupyter("JUPYTER_DATA_DIR", m_sandbox.path("jupyter"));
        const Run run = wizard({"kernel", "--name", "paper", "--json"});
        VERIFY_EXIT(run, 0);
        const QString kernel = QFileInfo(run.json()["kernel"].text()).fileName();
        const Run used =
            python(Environment::named("paper").prefix(),
                   "from jupyter_client.manager import start_new_kernel as start\n"
                   "manager, client = start(kernel_name='" +
                       kernel +
                       "')\n"
                       "client.execute_interactive('import pandas; print(pandas.__version__)', timeout=60)\n"
                       "manager.shutdown_kernel(now=True)");
        VERIFY_CONTAINS(used.all(), "0.24.2");
        VERIFY_EXIT(wizard({"kernel", "--name", "paper", "--remove"}), 0);
        QVERIFY(!QFile::exists(run.json()["kernel"].text()));
    }

    void anIndexWithoutUploadTimesGetsOurOwnDates() {
        Json packages = Json::array();
        for (const char* version : {"1.16.0", "1.17.2", "1.21.0"}) {
            packages.push_back({{"name", "numpy"}, {"version", version}});
        }
        const LoopbackIndex index(m_sandbox.path("index"), packages);
        const ScopedVariable address("PIP_INDEX_URL", index.address());
        const MadeUpProject project(m_sandbox.path("undated"), {{"a.py", "import numpy"}});
        const Run run = wizard({"install", project.folder(), "--date", "2019-09-24", "--name", "undated", "--yes"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(versionIn("undated", "numpy"), "1.17.2");
        VERIFY_CONTAINS(run.errors, "gives no upload times");
    }

    void python2GoesThroughPipInTheWindow() {
        const MadeUpProject project(m_sandbox.path("old"),
                                    {{"README.md", "Needs six 1.9.0.\n\n    python train.py\n"},
                                     {"requirements.txt", "six==1.10.0\n"},
                                     {"model.py", "import tqdm, six, nltk\n"},
                                     {"train.py", "import model\nif 0: import wibble\nprint 'trained'\n"}});
        project.commit("2017-06-01");
        WindowDriver window("wsl2-ubuntu-20.04");
        window.type("projectPlace", m_sandbox.path("nowhere"));
        QTest::mouseClick(window.window().button(QWizard::NextButton), Qt::LeftButton);
        QVERIFY(window.waitForText("is not a folder", 10s));
        window.type("projectPlace", project.folder());
        QCOMPARE(window.look("project-1-start"), "");
        QTest::mouseClick(window.window().button(QWizard::NextButton), Qt::LeftButton);
        QTRY_COMPARE(window.window().currentId(), MachinePageId);
        window.goTo(NeedsPageId);
        VERIFY_CONTAINS(window.visibleText(), "train.py:3");
        QVERIFY(!window.find<QCheckBox>("take-wibble")->isChecked());
        QCOMPARE(window.look("project-3-needs"), "");
        window.click("take-nltk");
        window.type("range-six", "1.11.0");
        QTest::keyClick(window.find<QLineEdit>("range-six"), Qt::Key_Return);
        window.goTo(ReviewPageId);
        window.click("importCode");
        QCOMPARE(window.look("project-5-review"), "");
        window.goTo(InstallPageId);
        QVERIFY2(window.waitForText("Works on CPU only", 600s), qPrintable(window.visibleText()));
        QCOMPARE(versionIn("old", "six"), "1.11.0");
        QVERIFY(Version(versionIn("old", "tqdm")) < Version("4.32"));

        // It was wrong to leave nltk out, and the doctor says so.
        VERIFY_CONTAINS(window.visibleText(), "No module named nltk");
        QCOMPARE(window.look("project-6-install"), "");
        window.goTo(ResultPageId);
        QCOMPARE(window.look("project-7-result"), "");
        window.openTab(2);
        QCOMPARE(window.find<QLineEdit>("command")->text(), "python train.py");
    }
};

QTEST_MAIN(ProjectTest)
#include "project_test.moc"
