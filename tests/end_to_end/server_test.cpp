#include "core/base/text.h"
#include "tests/support/made_up_project.h"
#include "tests/support/ssh_server.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"
#include "ui/widgets/loss_plot.h"

#include <QLineEdit>
#include <QListView>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

namespace {

const Files paper{{"requirements.txt", "python==3.9\nsix\n"},
                  {"README.md", "`python train.py`"},
                  {"train.py",
                   "import six, time\nfor i in range(20000):\n    print('step %d loss %.4f' % (i, 9 / (i + 3)))\n"
                   "    time.sleep(0.05)\n"}};

/// The wizard in the background, with what it has said so far.
class Client : public QProcess {
public:
    explicit Client(const QStringList& arguments) {
        setStandardInputFile(nullDevice());
        start(wizardProgram(), arguments);
    }
    bool says(const QString& part, std::chrono::seconds limit = 120s) {
        return QTest::qWaitFor([&] { return (said += readAllStandardError()).contains(part); }, limit);
    }

    QString said;
};

} // namespace

class ServerTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    SshServer m_server{m_sandbox.path("far")};
    MadeUpProject m_project{m_sandbox.path("我的 论文"), paper};
    QString m_farProject;

    Run withAskpass(const QString& password, const QStringList& arguments) const {
        const QString script = m_sandbox.write("askpass", "#!/bin/sh\ncase $1 in *yes/no*) echo yes ;; *) echo " +
                                                              shellQuote(password).toUtf8() + " ;; esac\n");
        QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const ScopedVariable program("SSH_ASKPASS", script);
        const ScopedVariable required("SSH_ASKPASS_REQUIRE", "force");
        return m_server.wizard(arguments, "rented");
    }

    void logOut() const {
        m_server.cutConnections();
        QTest::qWait(300);
    }

    void connectWindow(WindowDriver& driver, const QString& host) const {
        driver.click("useServer");
        driver.type("serverAddress", "ssh -F " + m_server.path("config") + ' ' + host);
        driver.click("connect");
    }

private slots:
    void initTestCase() { applyTheme(); }
    void cleanup() { m_server.setLoginScript({}); }

    void aServerThatCannotBeUsedSaysWhy() {
        m_server.setLoginScript("uname() { echo Darwin arm64; }; export -f uname; sh() { bash \"$@\"; }");
        VERIFY_CONTAINS(m_server.wizard({"detect"}).errors, "cannot run on lab, which is Darwin arm64");
        m_server.setLoginScript("echo Your account has expired; exit");
        VERIFY_CONTAINS(m_server.wizard({"detect"}).errors, "It printed: Your account has expired");
        if (SshServer::hasOwnAccounts()) {
            m_server.setLoginScript("mount -t tmpfs -o size=2M none \"$HOME\"");
            VERIFY_CONTAINS(m_server.wizard({"detect"}).errors, "The disk of lab is full");
        }
        const Run wrong = withAskpass("wrong-secret", {"detect"});
        VERIFY_EXIT(wrong, 1);
        VERIFY_CONTAINS(wrong.errors, "rented did not accept the login");
        QVERIFY(!wrong.all().contains("wrong-secret"));
        VERIFY_CONTAINS(wizard({"detect", "--host", "127.0.0.1:1"}).errors, "Connection refused");
        VERIFY_CONTAINS(wizard({"detect", "--host", "gpu.invalid"}).errors, "REPRO_WIZARD_REGISTRIES_ONLY");
    }

    void theProgramGoesOverOnceAndOneLoginServesEveryCommand() {
        logOut();
        m_server.setLoginScript("printf 'Welcome to the lab'");
        const qsizetype before = m_server.logins();
        const Run first = m_server.wizard({"detect", "--json"});
        VERIFY_EXIT(first, 0);
        VERIFY_CONTAINS(first.errors, "The login script on lab printed this");
        QCOMPARE(first.json()["disk"]["folder"].text(), m_server.data() + "/envs");

        const auto quickest = [](const std::function<Run()>& command) {
            qint64 least = 60'000;
            for (int round = 0; round < 7; ++round) {
                QElapsedTimer clock;
                clock.start();
                least = command().status == 0 ? std::min(least, clock.elapsed()) : least;
            }
            return least;
        };
        const QStringList plan{"plan", "--recipe", "tensor2tensor", "--card", "4090", "--json"};
        const qint64 there = quickest([&] { return m_server.wizard(plan); });
        const qint64 here = quickest([&] { return wizard(plan); });
        qInfo("plan: %lld ms there, %lld ms here", there, here);
        QCOMPARE_LT(there, here + 1000); // Other tests share the machine. docs/figures.md has the real figure.
        QCOMPARE(m_server.logins(), before + 1);
        VERIFY_EXIT(m_server.wizard({"list"}, "behind"), 0);
    }

    void anInstallSurvivesALostConnectionAndAKilledClient() {
        m_project.write({{"data/large.bin", QByteArray(21 * megabyte, 'x')}});
        const QStringList install =
            m_server.flags() + QStringList{"install", m_project.folder(), "--name", "paper", "--yes", "--json"};
        Client first(install);
        QVERIFY2(first.says("[ .. ] Choose exact versions"), qPrintable(first.said));
        m_server.cutConnections();
        QVERIFY2(first.says("Connected to lab again"), qPrintable(first.said));
        VERIFY_CONTAINS(first.said, "21 MB of large data: data/large.bin. It was not sent.");
        first.kill();
        first.waitForFinished();

        const Run second = test::wizard(install);
        VERIFY_EXIT(second, 0);
        VERIFY_CONTAINS(second.errors, "Follow the install that is under way");
        m_farProject = m_server.wizard({"run", "--name", "paper", "--", "pwd"}).output.trimmed();
        QVERIFY2(m_farProject.startsWith(m_server.data()) && m_farProject.endsWith("/我的 论文"),
                 qPrintable(m_farProject));
        QVERIFY(!QFileInfo::exists(m_farProject + "/data/large.bin") &&
                !QFileInfo::exists(m_sandbox.path("home/envs")));
    }

    void onlyChangesAreSentAndTheServersOwnStay() {
        writeFile(m_farProject + "/result.txt", "theirs");
        writeFile(m_farProject + "/README.md", "edited there");
        m_project.write({{"new.py", "print('new')"}, {"README.md", paper["README.md"] + "\nedited here"}});
        const Run sent = m_server.wizard({"run", "--name", "paper", "--detach", "--", "python", "new.py"});
        VERIFY_CONTAINS(sent.errors, "Files sent: 1 ");
        VERIFY_CONTAINS(sent.errors, "changed both here and on the server: README.md");
        QCOMPARE(readFile(m_farProject + "/README.md"), "edited there");

        VERIFY_EXIT(
            m_server.wizard({"run", "--name", "paper", "--replace-changed", "--send-data", "--", "sh", "-c", "exit 7"}),
            7);
        QCOMPARE(readFile(m_farProject + "/README.md.bak"), "edited there");
        QCOMPARE(readFile(m_farProject + "/result.txt"), "theirs");
        QCOMPARE(fileSha256(m_farProject + "/data/large.bin"), fileSha256(m_project.folder() + "/data/large.bin"));
    }

    void aSilentLinkIsNoticedAndTheTrialGoesOn() {
        Client trial(m_server.flags() + QStringList{"try", "--name", "paper", "--json"});
        QVERIFY2(trial.says("step 3 loss"), qPrintable(trial.said));
        m_server.silenceConnections();
        QVERIFY2(trial.says("The connection to lab was lost", 30s), qPrintable(trial.said));
        QVERIFY(trial.waitForFinished(60'000));
        QCOMPARE(Field::parse(trial.readAllStandardOutput(), "try")["outcome"].text(), "trains");
        trial.said += trial.readAllStandardError();
        for (int step = 0; step < 50; ++step) {
            QCOMPARE(trial.said.count(QString("step %1 loss").arg(step)), 1);
        }
    }

    void logsGoThereAndExportsComeBack() {
        const QString log = m_sandbox.write("error.log", "ModuleNotFoundError: No module named 'tabulate'\n");
        VERIFY_CONTAINS(m_server.wizard({"diagnose", log, "--name", "paper"}).output, "tabulate");
        VERIFY_EXIT(m_server.wizard({"add", "--name", "paper", "tabulate", "--yes"}), 0);
        const QString file = m_sandbox.write("out/environment.yml", "the authors' own");
        VERIFY_EXIT(m_server.wizard({"export", "--name", "paper", "--output", file}), 2);
        VERIFY_EXIT(m_server.wizard({"export", "--name", "paper", "--output", file, "--yes"}), 0);
        VERIFY_CONTAINS(readFile(file), "tabulate==");
        QCOMPARE(readFile(file + ".bak"), "the authors' own");

        const QString pack = m_sandbox.path("out/paper.tar");
        VERIFY_EXIT(m_server.wizard({"export", "--name", "paper", "--format", "pack", "--output", pack}), 0);
        m_server.setLoginScript("export https_proxy=http://127.0.0.1:1 http_proxy=http://127.0.0.1:1");
        VERIFY_EXIT(m_server.wizard({"install", pack, "--name", "packed", "--yes"}), 0);
    }

    void aServerWithoutInternetBorrowsOurs() {
        m_server.setLoginScript("export https_proxy=http://127.0.0.1:1 http_proxy=http://127.0.0.1:1");
        const QStringList add{"add", "--name", "paper", "termcolor", "--yes"};
        VERIFY_EXIT(m_server.wizard(add), 1);
        VERIFY_EXIT(m_server.wizard(add + QStringList{"--lend-network"}), 0);
        QVERIFY(!readFile(m_server.data() + "/envs/paper/.repro-wizard/log.txt").contains("wizard:"));
    }

    void aProjectOnTheServerIsUsedInPlace() {
        const MadeUpProject theirs(m_server.path("home/code"), paper);
        QCOMPARE(m_server.wizard({"inspect", "~/code", "--on-server", "--json"}).json()["folder"].text(),
                 theirs.folder());
    }

    void theWindowDoesTheWholeJobThere() {
        const MadeUpProject project(m_sandbox.path("窗口 里的"), paper);
        {
            WindowDriver driver("native-no-driver");
            if (SshServer::hasOwnAccounts()) {
                logOut();
                runTool({"sed", "-i", "/^rented/d", m_server.path("known_hosts")});
                connectWindow(driver, "rented");
                QVERIFY(driver.waitForText("has the fingerprint SHA256:", 30s));
                driver.answerMessageBox(true);
                QVERIFY(driver.waitForText("password:", 30s));
                driver.type("secret", "wrong\n");
                QVERIFY(driver.waitForText("That was not accepted.", 30s));
                QCOMPARE(driver.look("server-password"), "");
                driver.type("secret", readFile(m_server.path("password")) + '\n');
                QVERIFY(driver.waitForText("Working on rented", 30s));
            }
            connectWindow(driver, "lab");
            QVERIFY(driver.waitForText("Working on lab", 30s));
            driver.click("onServer");
            driver.click("projectFolder");
            QTRY_COMPARE(driver.find<QLineEdit>("serverPath")->text(), m_server.path("home"));
            QCOMPARE(driver.look("server-folder"), "");
            driver.click("cancelServerPath");
            driver.window().openProject(project.folder());
            QVERIFY2(driver.waitForText("Install and train", 30s), qPrintable(driver.visibleText()));
            driver.click("installAndTrain");
            QVERIFY(driver.waitForText("Install Python", 30s));
            m_server.cutConnections();
            QVERIFY2(driver.waitForText("Connected to lab again", 30s), qPrintable(driver.visibleText()));
            QVERIFY2(driver.waitForText("The loss fell from 3", 180s), qPrintable(driver.visibleText()));

            driver.back();
            driver.openTab(0);
            QTRY_COMPARE_WITH_TIMEOUT(driver.find<QLineEdit>("trainingCommand")->text(), "python train.py", 20'000);
            driver.click("startRun");
            QTRY_VERIFY_WITH_TIMEOUT(driver.find<LossPlot>()->points().size() > 5, 20'000);
        }
        WindowDriver driver("native-no-driver");
        driver.click("useServer");
        QCOMPARE(driver.look("server-dialog"), "");
        driver.click("connect");
        QVERIFY(driver.waitForText("窗口-里的", 30s));
        driver.openEnvironment("窗口-里的");
        QVERIFY(driver.waitForText("Stop this run", 20s));
        QTRY_VERIFY(driver.find<QListView>("log")->model()->index(0, 0).data() == "step 0 loss 3.0000");
        driver.click("stopRun");
        driver.answerMessageBox(true);
        QTRY_VERIFY_WITH_TIMEOUT(!driver.visibleText().contains("Stop this run"), 30'000);
        QCOMPARE(
            m_server.wizard({"runs", "--name", "窗口-里的", "--json"}).json()["runs"].items().first()["state"].text(),
            "stopped");
        driver.click("export");
        driver.answerFileDialog(m_sandbox.path("out/window.yml"));
        QVERIFY(driver.waitForText("Written: ", 30s));
        VERIFY_CONTAINS(readFile(m_sandbox.path("out/window.yml")), "six==");
    }

    void aChangedKeyIsRefused() {
        logOut();
        QFile::remove(m_server.path("host_key"));
        runTool({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", m_server.path("host_key")});
        const Run run = m_server.wizard({"detect"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.errors, "The key of lab is not the one that it had before");
        VERIFY_CONTAINS(run.errors, m_server.path("known_hosts:1"));
    }
};

QTEST_MAIN(ServerTest)
#include "server_test.moc"
