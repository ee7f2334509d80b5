#include "core/base/text.h"
#include "core/environment/activation.h"
#include "core/environment/environment.h"
#include "core/environment/jupyter_kernel.h"
#include "core/environment/known_prefixes.h"
#include "core/environment/manage/disk_use.h"
#include "core/environment/manage/download_cache.h"
#include "core/environment/manage/prefix_contents.h"
#include "core/environment/manage/removal.h"
#include "core/environment/prefix_claim.h"
#include "core/environment/verify/last_check.h"
#include "core/run/terminal.h"
#include "tests/support/made_up_project.h"
#include "tests/support/window_driver.h"
#include "ui/dialogs/environments_dialog.h"
#include "ui/style/theme.h"

#include <QTextEdit>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

class EnvironmentsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

    QString path(const QString& name) const { return m_sandbox->path(name); }
    bool exists(const QString& name) const { return QFileInfo::exists(path(name)); }

    Environment made(const QString& name, bool installed = true) const {
        const Environment environment = Environment::at(path(name));
        const Record record{{{.title = Message::verbatim("mine"), .fingerprint = "a"}},
                            "cpu",
                            {.packages = {.python = Version("3.7")}}};
        environment.begin(record);
        writeFile(environment.prefix() + "/lib/own", QByteArray(2 * megabyte, 'x'));
        writeFile(environment.prefix() + "/conda-meta/own-1-0.json", R"({"files": ["lib/own", "lib/link"]})");
        if (installed) {
            writeActivation(environment, record.spec);
        }
        return environment;
    }

    void makeOneInEachState() const {
        saveLastCheck(made("good"), {.outcome = Outcome::CpuOnly});
        made("unfinished", false);
        QFile::resize(made("damaged").stateFolder() + "/record.json", 30);
        made("gone");
        makeFolder(path("home/envs"));
        QDir().rename(path("gone"), path("home/envs/moved"));
    }

    Run remove(const QString& name) const { return wizard({"remove", "--prefix", path(name), "--yes", "--json"}); }

    /// Notes its arguments, and after the wizard has gone runs the last two with a line typed in.
    QString standInTerminal(const QString& name) const {
        const QString program = m_sandbox->write(
            name, "#!/bin/bash\nPATH=/usr/bin:/bin\necho \"$*\" >\"$0.words\"; sleep 0.5\n"
                  "echo 'echo \"$CONDA_PREFIX|${PATH%%:*}|$MINE|$PYTHONPATH|\"' | \"${@: -2}\" >\"$0.said\"\n");
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        return program;
    }

private slots:
    void initTestCase() { applyTheme(); }

    void init() {
        m_sandbox.emplace();
        qputenv("JUPYTER_DATA_DIR", path("jupyter").toUtf8());
        qputenv("HOME", QFileInfo(m_sandbox->write(
                                      "user/.bashrc",
                                      "MINE=kept PATH=/base:$PATH; export PYTHONPATH=/ros/lib/python2.7/dist-packages"))
                            .path()
                            .toUtf8());
    }

    void eachStateIsListed() {
        makeOneInEachState();
        const PrefixClaim claim(made("busy"));
        m_sandbox->write("home/envs/stranger/file", {});
        QMap<QString, QString> states;
        for (const Field& entry : wizard({"list", "--json"}).json()["environments"].items()) {
            states[entry["name"].text()] = entry["state"].text() + entry["last_check"]["outcome"].textOr();
        }
        QCOMPARE(states, (QMap<QString, QString>{{"good", "installedcpu-only"},
                                                 {"unfinished", "unfinished"},
                                                 {"damaged", "damaged"},
                                                 {"gone", "gone"},
                                                 {"moved", "moved"},
                                                 {"busy", "installing"}}));
        VERIFY_CONTAINS(wizard({"list"}).output, "good: Installed, 2 MB; removing it frees 2 MB");
    }

    void hardLinksCountOnceAndFreeNothingWhileShared() {
        const QString prefix = made("env").prefix();
        const QString cached = m_sandbox->write("home/cache/uv/CACHEDIR.TAG", QByteArray(8 * megabyte, 'x'));
        std::filesystem::create_hard_link(cached.toStdString(), (prefix + "/big").toStdString());
        std::filesystem::create_hard_link((prefix + "/lib/own").toStdString(), (prefix + "/again").toStdString());
        QFile::link(path("home"), prefix + "/link");
        QCOMPARE(measureFolders({prefix}).bytes / megabyte, 10);
        QCOMPARE(measureFolders({prefix}).freedBytes / megabyte, 2);
        QCOMPARE(clearDownloadCache().freedBytes / megabyte, 0);
        QCOMPARE(measureFolders({prefix}).freedBytes / megabyte, 10);
    }

    void removalTakesOursAndKeepsTheUsers() {
        const Environment environment = made("it's 我的 env");
        const QString code = m_sandbox->write("project/train.py", "old");
        environment.journal(ChangeKind::ProjectPatch)
            .apply({ChangeKind::ProjectPatch, {{path("project"), "train.py", "old", "new"}}});
        QFile::link(path("project"), environment.prefix() + "/lib/link");
        QFile::setPermissions(environment.prefix() + "/lib", QFile::ReadOwner | QFile::ExeOwner);
        writeKernelSpec(environment);
        const Run unasked = wizard({"remove", "--prefix", environment.prefix()});
        VERIFY_EXIT(unasked, 2);
        VERIFY_CONTAINS(unasked.errors, "The edits to your project stay");
        QVERIFY(environment.isInstalled());

        const Run run = remove(environment.name());
        VERIFY_EXIT(run, 0);
        QVERIFY(!exists(environment.name()) && !QFileInfo::exists(kernelFolder(environment)));
        QCOMPARE(knownPrefixes(), QStringList());
        QCOMPARE(readFile(code), "new");
        QCOMPARE(readFile(run.json()["originals"].text() + "/before-repair" + code), "old");
    }

    void whatTheUserAddedStaysAtAnyDepth() {
        const QString prefix = made("env").prefix();
        const QString site = "lib/python3.7/site-packages/";
        const auto put = [&](const QString& name, const QByteArray& contents = "x") {
            m_sandbox->write("env/" + name, contents);
        };
        m_sandbox->write("outside", "x");
        put(site + "new-1.dist-info/RECORD",
            "new/a.py,sha256=x,1\r\n\"new/b,c.py\",,\r\n../../../bin/new,,\r\n"
            "../../../lib64/libnew.so,,\r\n../../../../outside,,\r\n../../../data/x,,");
        put(site + "old-1-py3.7.egg-info/installed-files.txt", "../old.py\n../\n");
        put("bin/launcher", "#!/bin/python\n# EASY-INSTALL-ENTRY-SCRIPT: 'a'\n");
        put("conda-meta/links-1-0.json", R"({"files": ["lib64"]})");
        QVERIFY(QFile::link("lib", prefix + "/lib64"));
        QVERIFY(QFile::link(QFileInfo(m_sandbox->write("dataset/x", "x")).path(), prefix + "/data"));
        for (const QString& name : QStringList{site + "new/a.py", site + "new/b,c.py", site + "old.py",
                                               site + "old.pyc", site + "new/__pycache__/a.cpython-37.pyc", "bin/new",
                                               "lib/libnew.so", "var/compiled/a/b.so", "conda-meta/history"}) {
            put(name);
        }
        const QStringList mine{".notes", "bin/go.sh", "checkpoints/1/best.pth", site + "new/weights.h5"};
        for (const QString& name : mine) {
            put(name, QByteArray(megabyte, 'm'));
        }
        VERIFY_CONTAINS(wizard({"list"}).output, "removing it frees 2 MB");
        const QString named = prefix + ": .notes, bin/go.sh, checkpoints, data, " + site + "new/weights.h5.";
        VERIFY_CONTAINS(wizard({"remove", "--prefix", prefix}).errors, named);

        const Field result = remove("env").json();
        QCOMPARE(result["kept"].texts().join(", ").remove(prefix + '/') + '.', named.section(": ", 1));
        QCOMPARE(result["freed_bytes"].count() / megabyte, 2);
        QStringList left = runTool({"find", prefix, "-type", "f", "-printf", "%P\n", "-o", "-empty", "-print"})
                               .output.split('\n', Qt::SkipEmptyParts);
        left.sort();
        QCOMPARE(left, mine);
        QVERIFY(exists("outside") && exists("env/data/x") && !exists("env/lib64"));
        QCOMPARE(knownPrefixes(), QStringList());
    }

    void anInterruptedRemovalIsFinished() {
        const Environment environment = made("env");
        const PrefixContents contents = sortOutPrefix(environment);
        QCOMPARE(contents.files.last(), path("env/conda-meta/own-1-0.json"));
        QVERIFY(QFile::rename(environment.stateFolder() + "/record.json", removalMarkPath(environment)));
        QVERIFY(QFile::remove(contents.files.first()));
        VERIFY_EXIT(remove("env"), 0);
        QVERIFY(!exists("env"));
    }

    void anInterruptedInstallLeavesNothing() {
        made("env", false).saveLock({{{"half", "1", "0"}}});
        m_sandbox->write("home/cache/mamba/pkgs/half-1-0/info/paths.json", R"({"paths": [{"_path": "bin/half"}]})");
        m_sandbox->write("env/bin/half", "x");
        std::filesystem::create_hard_link(m_sandbox->write("home/cache/uv/archive/a.py", "x").toStdString(),
                                          path("env/lib/a.py").toStdString());
        VERIFY_EXIT(remove("env"), 0);
        QVERIFY(!exists("env"));
    }

    void aCheckoutStaysIfTheUserWorkedInIt() {
        const Environment environment = made("env");
        Record record = environment.record();
        const QMap<QString, QString> work{
            {"built", "mkdir -p build/lib a.egg-info; touch build/lib/a.py a.egg-info/P a.so"},
            {"committed", "git -c user.name=a -c user.email=a@b commit --allow-empty -m a"},
            {"edited", "echo 1 >>a.py"},
            {"trained", "touch best.pth"}};
        const MadeUpProject origin(path("origin"), {{"a.py", "pass\n"}, {".gitignore", "*.pth\nbuild\n"}});
        VERIFY_EXIT(runTool({"sh", "-c", "git init && git add . && git -c user.name=a -c user.email=a@b commit -m a"},
                            origin.folder()),
                    0);
        for (const auto& [name, command] : work.asKeyValueRange()) {
            record.spec.packages.additions.append(
                {.kind = Addition::Kind::Git, .name = name, .source = "https://git.invalid/a"});
            VERIFY_EXIT(runTool({"git", "clone", origin.folder(), path("env/src/" + name)}), 0);
            VERIFY_EXIT(runTool({"sh", "-c", command}, path("env/src/" + name)), 0);
        }
        environment.begin(record);
        QCOMPARE(remove("env").json()["kept"].texts(),
                 (QStringList{path("env/src/committed"), path("env/src/edited"), path("env/src/trained")}));
        QVERIFY(!exists("env/src/built") && exists("env/src/trained/a.py"));
    }

    void onlyWhatWeMadeAndNobodyUsesIsRemoved() {
        makeOneInEachState();
        m_sandbox->write("thesis/lib/own", {});
        m_sandbox->write("linked/lib/own", {});
        QFile::link(path("good/.repro-wizard"), path("linked/.repro-wizard"));
        runTool({"cp", "-a", path("good"), path("copy")});
        runTool({"cp", "-a", path("damaged"), path("damaged-copy")});
        const PrefixClaim claim(made("busy"));
        made("outer");
        made("outer/inner");
        writeFile(made("newer").stateFolder() + "/record.json", "{\"schema\": 99}");
        QFile::copy("/bin/sleep", made("training").prefix() + "/sleep");
        QProcess training;
        training.start(path("training/sleep"), {"60"});
        const QMap<QString, QString> reasons{
            {"thesis", "no environment made by"}, {"linked", "is a link"},
            {"copy", "works only there"},         {"home/envs/moved", "works only there"},
            {"damaged-copy", "not on your list"}, {"busy", "working on it"},
            {"outer", "inner lies inside"},       {"newer", "newer Repro Wizard"},
            {"training", "still running: sleep"}};
        for (const auto& [name, reason] : reasons.asKeyValueRange()) {
            const Run run = remove(name);
            VERIFY_EXIT(run, 2);
            VERIFY_CONTAINS(run.errors, reason);
            QVERIFY(exists(name + "/lib/own"));
        }
        training.kill();
        training.waitForFinished();

        m_sandbox->write("gone/new-tenant", {});
        for (const char* name : {"gone", "damaged", "unfinished"}) {
            VERIFY_EXIT(remove(name), 0);
            QVERIFY(!knownPrefixes().contains(path(name)));
        }
        QVERIFY(exists("gone/new-tenant") && !exists("damaged") && !exists("unfinished"));
    }

    void theCacheIsClearedOnlyWhileNothingInstalls() {
        const QStringList others{"home/cache/builds/2.4/wheel", "home/cache/notes", "elsewhere/file",
                                 "home/cache/work/thesis/a.tex", "home/cache/mamba/envs/mine/a"};
        for (const QString& name :
             others + QStringList{"home/cache/mamba/pkgs/a", "home/cache/mamba/pkgs.discarded/b"}) {
            m_sandbox->write(name, "x");
        }
        QFile::link(path("elsewhere"), path("home/cache/uv"));
        const Environment environment = made("env");
        {
            const PrefixClaim installing(environment);
            VERIFY_CONTAINS(wizard({"clean", "--yes"}).errors, "An install is using the download cache");
        }
        {
            const CacheClaim clearing(CacheClaim::Purpose::Clearing);
            VERIFY_CONTAINS(wizard({"install", "--prefix", environment.prefix()}).errors, "is being cleared");
        }
        VERIFY_EXIT(wizard({"clean"}), 2);
        QVERIFY(exists("home/cache/mamba/pkgs/a"));
        VERIFY_EXIT(wizard({"clean", "--yes"}), 0);
        QVERIFY(!exists("home/cache/mamba/pkgs") && !exists("home/cache/mamba/pkgs.discarded"));
        QVERIFY(std::ranges::all_of(others, [&](const QString& name) { return exists(name); }));
    }

    void theShellIsActivatedAfterTheUsersOwnStartUp() {
        const QString prefix = made("it's $(x) & 我的").prefix();
        const Run run = runTool({"bash", "-c", "echo 'echo \"${PATH%%:*}|$MINE|$PYTHONPATH|\"; exit 7' | \"$@\"",
                                 "bash", wizardProgram(), "shell", "--prefix", prefix});
        VERIFY_EXIT(run, 7);
        QCOMPARE(run.output, prefix + "/bin|kept||\n");
        VERIFY_CONTAINS(run.errors, "(it's $(x) & 我的) ");
    }

    void aTerminalOutlivesTheWizard() {
        const QString prefix = made("a; b & 100% 我的").prefix();
        const QStringList open{"shell", "--prefix", prefix, "--window"};
        const ScopedVariable display("DISPLAY", ":stand-in");
        const ScopedVariable programs("PATH", path("bin"));
        VERIFY_CONTAINS(wizard(open).errors, "paste this: source '" + prefix);
        const QString terminal = standInTerminal("bin/gnome-terminal");
        VERIFY_EXIT(wizard(open), 0);
        QTRY_COMPARE(QString(readIfPresent(terminal + ".said")), prefix + '|' + prefix + "/bin|kept||\n");
        const QStringList words = QString(readFile(terminal + ".words")).trimmed().split(' ');
        QVERIFY(words.first() == "--" && !QFileInfo::exists(words.last()));
    }

    void windowsIsGivenOnlyPlainWords() {
        const Environment environment = made("a; b & 100% 我的");
        m_sandbox->write("wsl/proc/sys/kernel/osrelease", "5.15-microsoft-standard-WSL2");
        System wsl{.root = path("wsl")};
        wsl.environment.insert("PATH", "/apps");
        wsl.environment.insert("WSL_DISTRO_NAME", "Ubuntu-20.04");
        wsl.environment.insert("USER", "li");
        for (const QString name : {"wsl/mnt/c/Windows/System32/cmd.exe", "wsl/apps/wt.exe"}) {
            const QString terminal = standInTerminal(name);
            QCOMPARE(openTerminal(environment, wsl, {}), QFileInfo(name).fileName());
            QTRY_VERIFY(readIfPresent(terminal + ".said").startsWith(environment.prefix().toUtf8() + '|'));
            const QString start = name.endsWith("cmd.exe") ? "/c start " : "";
            QCOMPARE(readFile(terminal + ".words").chopped(7),
                     start +
                         "wsl.exe --distribution Ubuntu-20.04 --user li --exec /bin/sh /tmp/repro-wizard-terminal-");
        }
    }

    void theDialogDoesItAll() {
        makeOneInEachState();
        m_sandbox->write("home/cache/uv/CACHEDIR.TAG", QByteArray(3 * megabyte, 'x'));
        WindowDriver driver("native-no-driver");
        driver.click("environments");
        QVERIFY(driver.waitForText("The download cache holds 3 MB", 20s));
        VERIFY_CONTAINS(driver.visibleText(), "Installed, 2 MB; removing it frees 2 MB");
        QCOMPARE(driver.look("environments"), "");
        driver.click("terminal-good");
        QCOMPARE(driver.find<QTextEdit>()->toPlainText(), "source " + path("good/.repro-wizard/activate"));
        QCOMPARE(driver.look("environments-paste"), "");
        m_sandbox->write("damaged/train.py", "mine");
        for (const bool yes : {false, true}) {
            QVERIFY(exists("damaged/lib"));
            driver.click("remove-damaged");
            QVERIFY(driver.waitForText("Remove \"damaged\"?", 20s));
            driver.answerMessageBox(yes);
        }
        QVERIFY(driver.waitForText("\"damaged\" has been removed", 20s) && !exists("damaged/lib"));
        VERIFY_CONTAINS(driver.visibleText(), "is kept in " + path("damaged") + ": train.py");
        driver.click("clearCache");
        QVERIFY(driver.waitForText("Clear it?", 20s));
        driver.answerMessageBox(true);
        QVERIFY(driver.waitForText("The download cache is empty", 20s));
        driver.click("choose-good");
        QTRY_COMPARE(driver.window().currentId(), ResultPageId);
        QCOMPARE(lastCheck(Environment::at(path("good")))->report.outcome, Outcome::CpuOnly);
        driver.click("check");
        QTRY_VERIFY_WITH_TIMEOUT(lastCheck(Environment::at(path("good")))->report.outcome == Outcome::Failed, 60s);
    }
};

QTEST_MAIN(EnvironmentsTest)
#include "environments_test.moc"
