#include "core/backend/local_backend.h"
#include "core/base/block_on.h"
#include "core/base/text.h"
#include "core/environment/install/twin.h"
#include "core/environment/installed_packages.h"
#include "core/environment/own_copies.h"
#include "core/environment/stack_limits.h"
#include "core/patch/package_patches.h"
#include "core/run/editor_settings.h"
#include "tests/support/host_environment.h"
#include "tests/support/made_up_project.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

/// What happens in an environment after the install, as far as it needs no download.
class LivingTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

    QString path(const QString& name) const { return m_sandbox->path(name); }

    /// As pip leaves it.
    static void put(const Prefix& prefix, const QString& name, const QString& version, const QByteArray& code = {},
                    const QStringList& needs = {}) {
        const QString metadata =
            prefix.sitePackages() + '/' + QString(name).replace('-', '_') + '-' + version + ".dist-info";
        const QString file = QString(name).replace('-', '_') + ".py";
        writeFile(prefix.sitePackages() + '/' + file, code);
        writeFile(metadata + "/METADATA", (QStringList{"Name: " + name} + needs).join("\nRequires-Dist: ").toUtf8());
        writeFile(metadata + "/INSTALLER", "pip");
        const QByteArray hash = QByteArray::fromHex(sha256(code).toLatin1()).toBase64(QByteArray::Base64UrlEncoding);
        writeFile(metadata + "/RECORD", file.toUtf8() + ",sha256=" + hash + ",1\n");
        QTest::qSleep(20); // File times move in ticks.
    }

    Environment ours() const {
        return hostEnvironment(path("env"), m_sandbox->write("paper/train.py", "").section('/', 0, -2));
    }

    static QString activated(const Environment& environment, const QString& before, const QString& variable) {
        return runTool({"bash", "-c", before + "; . \"$0\"; echo \"${" + variable + "-unset}\"",
                        environment.activatePath()})
            .output.trimmed();
    }

private slots:
    void initTestCase() { applyTheme(); }

    void init() {
        m_sandbox.emplace();
        makeFolder(path("user"));
        qputenv("HOME", path("user").toUtf8());
        for (const char* name : {"CONDA_PREFIX", "VIRTUAL_ENV", "CUDA_VISIBLE_DEVICES", "SLURM_JOB_ID"}) {
            qunsetenv(name);
        }
    }

    void whatWasChangedByHandIsNamedEverywhere() {
        const Environment environment = ours();
        put(environment, "locked", "1.0", "a = 1\n");
        environment.saveLock({.pip = {{"locked", Version("1.0")}}});
        VERIFY_EXIT(wizard({"verify", "--prefix", environment.prefix()}), 0);
        VERIFY_CONTAINS(wizard({"list"}).output, "[ OK ]");
        put(environment, "extra", "2.0", "", {"locked>=1", "winonly; os_name == 'nt'"});
        writeFile(environment.sitePackages() + "/locked.py", "a = 2\n");
        VERIFY_CONTAINS(wizard({"list"}).output, "Packages have changed since");

        const Field listed = wizard({"packages", "--prefix", environment.prefix(), "--json"}).json();
        QCOMPARE(listed["difference"].texts(), QStringList{"+ extra 2.0"});
        QVERIFY(!listed["packages"].items()[0]["locked"].exists());
        QCOMPARE(listed["packages"].items()[1]["reason"].text(), "Needed by extra.");
        QVERIFY(listed["edited_files"].texts().join(' ').endsWith("site-packages/locked.py"));
        VERIFY_CONTAINS(wizard({"verify", "--prefix", environment.prefix()}).output,
                        "Changed since the install: + extra 2.0, lib/");
        VERIFY_CONTAINS(wizard({"list"}).output, "[WARN]");

        const Field removed = wizard({"remove", "--prefix", environment.prefix(), "--yes", "--json"}).json();
        QCOMPARE(readFile(removed["edits"].text() + '/' + listed["edited_files"].texts().first()), "a = 2\n");
    }

    void aNeededPackageThatIsAbsentOrBrokenMakesItIncomplete() {
        const Environment environment = ours();
        Contents contents = environment.contents();
        contents.record.request.needs.packages = {{{"broken"}}};
        contents.record.spec.checks = {.packageModules = {{"absent", "absent"}, {"side", "side"}},
                                       .essential = {"absent"}};
        contents.lock = {.pip = {{"broken", Version("1")}}, .leftOut = {"absent", "side"}};
        environment.save(contents.record, contents.lock);
        put(environment, "broken", "1", "import nothing_like_it\n");
        const Run run = wizard({"verify", "--prefix", environment.prefix(), "--json"});
        VERIFY_EXIT(run, 1);
        QCOMPARE(run.json()["outcome"].text(), "incomplete");
        VERIFY_CONTAINS(run.json()["summary"].text(), "failing to import: absent, broken.");
        VERIFY_CONTAINS(wizard({"list"}).output, "absent, broken");

        const Run report = wizard({"export", "--prefix", environment.prefix(), "--format", "report"});
        VERIFY_CONTAINS(report.output, "absent, broken");
        const Run unasked = wizard({"export", "--prefix", environment.prefix(), "--format", "lock"});
        VERIFY_EXIT(unasked, 2);
        VERIFY_CONTAINS(unasked.errors, "The packages that it needs: Not installed: absent.");
    }

    void onlyWhatTheMainScriptLoadsInAnyCaseIsEssential() {
        const MadeUpProject paper(
            path("paper"),
            {{"train.py", "import model, six\ntry:\n    import tqdm\nexcept ImportError:\n    pass\nloss.backward()\n"},
             {"model.py", "import labtool\ndef plot():\n    import matplotlib\n"},
             {"tools/draw.py", "import seaborn\n"}});
        LocalBackend backend;
        Operation operation;
        const Request request = blockOn(backend.inspect({.project = paper.folder()}, &operation));
        QCOMPARE(request.needs.project->essential.keys(), QStringList({"labtool", "six"}));
    }

    void onlyLargeBinariesStayShared() {
        const QMap<QString, QByteArray> files{{"big.py", QByteArray(megabyte, '#')},
                                              {"big.so", QByteArray(megabyte, '\0')},
                                              {"small.so", QByteArray(9, '\0')}};
        makeFolder(path("env"));
        for (const auto& [name, contents] : files.asKeyValueRange()) {
            std::filesystem::create_hard_link(m_sandbox->write("cache/" + name, contents).toStdString(),
                                              path("env/" + name).toStdString());
        }
        makeOwnCopies(Prefix(path("env")));
        for (const auto& [name, contents] : files.asKeyValueRange()) {
            QCOMPARE(std::filesystem::hard_link_count(path("env/" + name).toStdString()), name == "big.so" ? 2U : 1U);
            QCOMPARE(readFile(path("env/" + name)), contents);
        }
    }

    void aTwinsBytecodeIsTakenOnlyForTheSameSource() {
        for (const QString name : {"same", "edited", "absent"}) {
            m_sandbox->write("twin/lib/" + name + ".py", "a = 1\n");
            m_sandbox->write("twin/lib/" + name + ".pyc", "for Python 2");
            m_sandbox->write("twin/lib/__pycache__/" + name + ".cpython-37.pyc", "for Python 3");
        }
        m_sandbox->write("env/lib/same.py", "a = 1\n");
        m_sandbox->write("env/lib/edited.py", "a = 2\n");
        shareBytecode(Prefix(path("twin")), Prefix(path("env")));
        QCOMPARE(QDir(path("env/lib")).entryList({"*.pyc"}), QStringList{"same.pyc"});
        QCOMPARE(QDir(path("env/lib/__pycache__")).entryList(QDir::Files), QStringList{"same.cpython-37.pyc"});
    }

    void aCondaPackageCanHoldSeveralOfPythons() {
        const Environment environment = ours();
        QStringList files;
        for (const QString name : {"opencv_python", "opencv_python_headless"}) {
            put(environment, name, "4.5");
            files.append(QDir(environment.prefix()).relativeFilePath(environment.sitePackages()) + '/' + name +
                         "-4.5.dist-info/METADATA");
        }
        m_sandbox->writeJson("env/conda-meta/opencv-4.5-0.json",
                             {{"name", "opencv"}, {"version", "4.5"}, {"build", "0"}, {"files", toJson(files)}});
        const InstalledPackages installed(environment);
        QCOMPARE(std::ranges::count(installed.python(), InstalledPackage::Origin::Conda, &InstalledPackage::origin), 2);
    }

    void contradictoryOrMistypedOptionsAreRefused() {
        const QString prefix = ours().prefix();
        VERIFY_CONTAINS(wizard({"try", "--prefix", prefix, "--folder", path("typo")}).errors, "There is no folder");
        VERIFY_CONTAINS(wizard({"patches", "--prefix", prefix, "--apply", "--undo"}).errors,
                        "either --apply or --undo");
    }

    void anEditBecomesAPatchThatFitsOnce() {
        const QByteArray same = QByteArray("x = 1\n").repeated(9);
        const QList<std::pair<QByteArray, QByteArray>> edits{{same, same + "y = 2\n"},
                                                             {same + "end\n", "first\n" + same + "end\n"},
                                                             {"a\r\nb\r\nc\r\n", "a\r\n改\r\nc\r\n"},
                                                             {"top\n" + same + "gone\n" + same, "top\n" + same + same}};
        for (const auto& [before, after] : edits) {
            const auto patch = patchBetween({}, before, after);
            QVERIFY2(patch, after);
            QCOMPARE(patched(*patch, before), after);
            QVERIFY(!patched(*patch, after));
        }
        QVERIFY(!patchBetween({}, "# \xb8\xc4\na\n", "# \xb8\xc4\nb\n"));
    }

    void theLimitsHoldTheBuildAndWhatItNeeds() {
        const Environment environment = ours();
        put(environment, "tensorflow-gpu", "2.4.0", "", {"six~=1.15.0", "numpy>=1.19"});
        put(environment, "nvidia-cudnn-cu11", "8.6");
        put(environment, "numpy", "1.19.5");
        put(environment, "scipy", "1.9");
        const Spec spec{.framework = {.name = "tensorflow"},
                        .packages = {.requirements = requirementsOf({"tensorflow-gpu==2.4.0"}),
                                     .constraints = requirementsOf({"numpy<1.24", "scipy<1.3"}),
                                     .excludes = {"tensorflow"}}};
        QCOMPARE(
            textsOf(stackLimits(spec, InstalledPackages(environment))).filter(QRegularExpression("\\A(?!proto|h5py)")),
            QStringList({"numpy<1.24,>=1.19", "nvidia-cudnn-cu11==8.6", "six~=1.15.0", "tensorflow<0",
                         "tensorflow-gpu==2.4.0"}));
    }

    void theUsersOwnGpuAndProjectPathsStay() {
        const Environment environment = ours();
        Spec spec = environment.record().spec;
        spec.local.variables["CUDA_VISIBLE_DEVICES"] = "1";
        writeActivation(environment, spec);
        const Environment other = hostEnvironment(path("other"), {});
        spec.local.variables.clear();
        spec.runtime.variables["CUDA_VISIBLE_DEVICES"] = "-1";
        writeActivation(other, spec);
        QCOMPARE(activated(environment, ":", "CUDA_VISIBLE_DEVICES"), "1");
        QCOMPARE(activated(environment, "export CUDA_VISIBLE_DEVICES=0", "CUDA_VISIBLE_DEVICES"), "0");
        QCOMPARE(activated(environment, ". " + other.activatePath(), "CUDA_VISIBLE_DEVICES"), "1");

        const ScopedVariable paths("PYTHONPATH", "/my paper/src:/opt/ros/lib/python2.7/dist-packages:.");
        QCOMPARE(activated(environment, ":", "PYTHONPATH"), "/my paper/src:.");
        QCOMPARE(wizard({"run", "--prefix", environment.prefix(), "--", "printenv", "PYTHONPATH"}).output,
                 "/my paper/src:.\n");

        QDir().rename(path("env"), path("moved"));
        const Run moved = runTool({"bash", "-c", ". " + path("moved/.repro-wizard/activate")});
        VERIFY_EXIT(moved, 1);
        VERIFY_CONTAINS(moved.errors, "works only there");
    }

    void aJobBetweenTwoStepsKeepsItsEnvironment() {
        const Environment environment = ours();
        QProcess job;
        job.start(wizardProgram(),
                  {"run", "--prefix", environment.prefix(), "--", "sh", "-c", "echo started; read line"});
        QVERIFY(job.waitForReadyRead());
        VERIFY_CONTAINS(wizard({"remove", "--prefix", environment.prefix(), "--yes"}).errors, "still running");
        job.closeWriteChannel();
        QVERIFY(job.waitForFinished());
    }

    void theReviewHidesNothing() {
        Json recipe{
            {"schema", 1},
            {"id", "r"},
            {"python", "3.8"},
            {"variables", {{"MINE", "a b"}}},
            {"checks", Json::array({{{"title", "A\x1b[2K"}, {"command", {"sh", "-c", "rm x #\rls; : a://;hidden;:@h"}}},
                                    {{"title", "B"}, {"command", {"curl", "https://li:secret@lab.invalid/a"}}}})}};
        const QString shown = wizard({"plan", "--recipe", m_sandbox->writeJson("r.json", recipe), "--commands"}).output;
        for (const char* part :
             {"export 'MINE=a b'", "A\\x1b[2K", "rm x #\\x0dls; : a://;hidden;:@h", "https://****@lab"}) {
            VERIFY_CONTAINS(shown, part);
        }
        const QString lock = fixture("released/schema-1/tensor2tensor.lock.json");
        VERIFY_CONTAINS(wizard({"plan", lock, "--commands"}).output, "werkzeug==");

        for (const char* folder : {"Bob's/e", "a $(b)", "a`b"}) {
            const Run run = wizard({"install", "--recipe", path("r.json"), "--prefix", path(folder), "--yes"});
            VERIFY_EXIT(run, 2);
            VERIFY_CONTAINS(run.errors, "cannot start from a path");
        }
        recipe["variables"]["BASH_ENV"] = "$(touch x)";
        VERIFY_CONTAINS(
            wizard({"install", "--recipe", m_sandbox->writeJson("r.json", recipe), "--name", "e", "--yes"}).errors,
            "would run as code: BASH_ENV.");
    }

    void aResultThatCannotBeWrittenIsAFailure() {
        for (const QString command : {"detect --json", "recipes", "export --require six --format report"}) {
            const Run run = runTool({"sh", "-c", "\"$0\" " + command + " >/dev/full", wizardProgram()});
            VERIFY_EXIT(run, 1);
            VERIFY_CONTAINS(run.errors, "No space left");
        }
    }

    void settingsLoseNothingInAMerge() {
        const auto merged = [](const QByteArray& settings) {
            return withSetting(settings, "a.b", "/我的 \"env\"", "settings.json");
        };
        const QByteArray entry = "\"a.b\": \"/我的 \\\"env\\\"\"";
        QCOMPARE(merged(""), "{\n    " + entry + "\n}\n");
        QCOMPARE(merged("\xef\xbb\xbf// {\r\n{ /* \xb8\xc4 \"a.b\": \"x\" */ \"u\": \"http://h\",\r\n}"),
                 "\xef\xbb\xbf// {\r\n{\r\n    " + entry + ", /* \xb8\xc4 \"a.b\": \"x\" */ \"u\": \"http://h\",\r\n}");
        QCOMPARE(merged("{\"a.b\": \"old\" // why\n}"), '{' + entry + " // why\n}");
        for (const char* broken : {"{\"a\": ", "[1]", "{\"a.b\": 3}"}) {
            VERIFY_CONTAINS(failureOf([&] { merged(broken); }), "left as it is");
        }
    }

    void editorsGetTheEnvironmentOnlyWithConsent() {
        const Environment environment = ours();
        const QString settings = m_sandbox->write("paper/.vscode/settings.json", "{\"mine\": 1}");
        const QString code = m_sandbox->write("bin/code", "#!/bin/sh\necho \"$1\" >\"$0.opened\"\n");
        QFile::setPermissions(code, QFile::ReadOwner | QFile::ExeOwner);
        const ScopedVariable programs("PATH", path("bin") + ":/usr/bin:/bin");
        for (const char* editor : {"vscode", "conda"}) {
            VERIFY_EXIT(wizard({"editor", editor, "--prefix", environment.prefix()}), 2);
        }
        QCOMPARE(readFile(settings), "{\"mine\": 1}");
        QVERIFY(!QFileInfo::exists(path("user/.conda")));

        WindowDriver driver("native-no-driver");
        driver.openEnvironment("env");
        QCOMPARE(driver.look("environment-unchecked"), "");
        driver.openTab(4);
        driver.click("vscode");
        driver.answerMessageBox(true);
        QVERIFY(driver.waitForText("The settings are written", 10s));
        QCOMPARE(Field::foreign(readFile(settings), {})["python.defaultInterpreterPath"].text(),
                 environment.prefix() + "/bin/python");
        VERIFY_CONTAINS(wizard({"editor", "vscode", "--prefix", environment.prefix()}).output, "Started VS Code.");
        QTRY_COMPARE(QString(readIfPresent(code + ".opened")), path("paper") + '\n');
        QCOMPARE(driver.look("environment-editors"), "");
        driver.click("conda");
        driver.answerMessageBox(true);
        QTRY_COMPARE(QString(readIfPresent(path("user/.conda/environments.txt"))), environment.prefix() + '\n');
    }

    void aForeignEnvironmentIsReadAndNeverWritten() {
        const Prefix venv(path("user/paper/.venv"));
        VERIFY_EXIT(runTool({TEST_PYTHON, "-m", "venv", "--without-pip", venv.prefix()}), 0);
        put(venv, "top", "1.0", "from low import gone\n", {"low<2"});
        put(venv, "low", "2.0");
        const auto fingerprint = [&] { return runTool({"find", venv.prefix(), "-printf", "%p %T@\n"}).output; };
        const QString before = fingerprint();

        QCOMPARE(wizard({"list", "--json"}).json()["foreign"].items().first()["prefix"].text(), venv.prefix());
        const Run verified = wizard({"verify", "--prefix", venv.prefix(), "--json"});
        QCOMPARE(verified.json()["missing"].texts(), QStringList{"top"});
        VERIFY_CONTAINS(verified.entry("checks", "versions")["detail"].text(),
                        "top needs low<2, and 2.0 is installed.");
        VERIFY_CONTAINS(wizard({"packages", "--prefix", venv.prefix()}).output, "Needed by top.");
        VERIFY_CONTAINS(wizard({"export", "--prefix", venv.prefix()}).output, "- low==2.0\n      - top==1.0");
        VERIFY_CONTAINS(wizard({"export", "--prefix", venv.prefix(), "--format", "report"}).output,
                        "failing to import: top");
        VERIFY_CONTAINS(wizard({"add", "--prefix", venv.prefix(), "six", "--yes"}).errors, "repro-wizard adopt");

        WindowDriver driver("native-no-driver");
        driver.click("environments");
        QVERIFY(driver.waitForText("Your other environments", 10s));
        QCOMPARE(driver.look("environments-foreign"), "");
        driver.click("choose-.venv");
        QTRY_COMPARE(driver.window().currentId(), ResultPageId);
        driver.click("check");
        QVERIFY(driver.waitForText("failing to import: top", 30s));
        QCOMPARE(driver.look("environment-foreign"), "");
        driver.back();
        driver.click("environments");
        QVERIFY(driver.waitForText("Your other environments", 10s));
        driver.click("adopt-.venv");
        QTRY_COMPARE(driver.window().currentId(), MachinePageId);
        driver.goTo(NeedsPageId);
        QCOMPARE(driver.look("copy-needs"), "");
        QCOMPARE(driver.state().needs().packages.first().requirement.text(), "top==1.0");
        QCOMPARE(fingerprint(), before);
    }

    void environmentsCanLiveElsewhere() {
        hostEnvironment(path("home/envs/early"), {});
        WindowDriver driver("native-no-driver");
        driver.click("environments");
        driver.click("storage");
        makeFolder(path("open"));
        QFile::setPermissions(path("open"), QFile::permissions(path("open")) | QFile::WriteOther);
        QTRY_VERIFY(driver.find<QWidget>("saveStorage")->isEnabled());
        driver.type("labStore", path("open"));
        driver.click("saveStorage");
        QVERIFY(driver.waitForText("others than its owner can change", 10s));
        QCOMPARE(driver.look("storage"), "");

        VERIFY_EXIT(wizard({"storage", "--environments", path("disk")}), 0);
        QCOMPARE(Environment::named("late").prefix(), path("disk/late"));
        QCOMPARE(places::cache(), path("disk/.download-cache"));
        VERIFY_EXIT(wizard({"run", "--name", "early", "--", "true"}), 0);
    }
};

QTEST_MAIN(LivingTest)
#include "living_test.moc"
