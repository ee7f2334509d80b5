#include "core/run/loss_lines.h"
#include "tests/support/host_environment.h"
#include "tests/support/made_up_project.h"

#include <QTcpServer>

using namespace rw;
using namespace rw::test;

namespace {

const QByteArray threeSteps = "for i in range(3): print('step %d loss %.3f' % (i, 1 / (i + 1)))\n";
const QByteArray endless =
    "import time\nfor i in range(10**6):\n    print('step %d loss %.4f' % (i, 1 / (i + 1))); time.sleep(0.02)\n";

} // namespace

/// Trials of plain Python, through the command line. Those of real frameworks are in end_to_end/training_test.cpp.
class TrialTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_project = m_sandbox.path("我的 paper");
    const QString m_prefix = m_sandbox.path("env");

    void give(const Files& files) const { hostEnvironment(m_prefix, MadeUpProject(m_project, files).folder()); }

    Run attempt(const QStringList& more = {"--", "python", "train.py"}, const QString& folder = {}) const {
        return wizard(QStringList{"try", "--prefix", m_prefix, "--yes", "--json"} + more, m_project + '/' + folder);
    }

    QStringList projectFiles() const { return runTool({"sh", "-c", "find . | sort"}, m_project).output.split('\n'); }

private slots:
    void readsALossFromALine_data() {
        QTest::addColumn<QString>("loss");
        const QMap<QByteArray, QString> lines{{"Epoch:0001 train loss:1.946 acc:14.29 | val loss:1.5", "1.946"},
                                              {"[12/300] Loss_D: 6.9e-1", "0.69"},
                                              {"12/300 [==>...] - ETA: 3s - loss: 0.25", "0.25"},
                                              {"第3轮 损失：0.5", "0.5"},
                                              {"iter 7 loss = tensor(-2.5)", "-2.5"},
                                              {"step 3 loss NaN", "nan"},
                                              {"Iteration 20, loss = -nan", "nan"},
                                              {"Namespace(epoch=10, loss=0.5)", ""},
                                              {"epoch 10, loss_weight: 0.5", ""},
                                              {"loss: 0.5", ""},
                                              {"epoch 1 time cost 3.5s", ""},
                                              {"Test: [1/9] Loss 0.5", ""}};
        for (const auto& [line, loss] : lines.asKeyValueRange()) {
            QTest::newRow(line) << loss;
        }
    }

    void readsALossFromALine() {
        const auto found = lossIn(QTest::currentDataTag());
        QTEST(found ? QString::number(found->loss) : QString(""), "loss");
    }

    void claimsOnlyWhatItSaw_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const QByteArray& code, const QString& outcome) {
            QTest::newRow(name) << code << outcome;
        };
        row("a short run", threeSteps, "finished");
        row("a helper left running",
            "import subprocess, sys, time\nsubprocess.Popen([sys.executable, '-c', 'import time; time.sleep(9)'])\ntime.sleep(0.3)\n" +
                threeSteps,
            "finished");
        row("a result", "print('accuracy: 0.91')", "finished");
        row("settings", "print('Namespace(epochs=3, loss=0.5)\\nloss_weight: 0.25\\nsteps: 100')", "no-progress");
        row("usage", "print('usage: train.py [--loss 0.5]')", "no-progress");
        row("silence", "import time; time.sleep(60)", "no-progress");
        row("a constant", "for i in range(9): print('epoch', i, 'loss 0.000')", "no-progress");
        row("NaN", threeSteps + "print('step 3 loss nan')", "failed");
        row("steps, then a crash", threeSteps + "1 / 0", "failed");
        row("a crash without a word", threeSteps + "import os; os.abort()", "failed");
        row("a question", "input('name? ')", "failed");
        row("no files", "import glob\nfor f in glob.glob('data/*.png'): pass\nprint('done, loss 0.5')", "needs-data");
        row("no samples", "import os\nlist(os.walk('data'))\nraise ValueError('but got num_samples=0')", "needs-data");
        row("an assertion", "import os\nassert os.path.isdir('images')", "needs-data");
        row("a missing program", "import subprocess; subprocess.call(['no-such-program'])", "failed");
    }

    void claimsOnlyWhatItSaw() {
        QFETCH(const QByteArray, code);
        QFETCH(const QString, outcome);
        give({{"train.py", code}});
        const Run run = attempt({"--seconds", "2", "--", "python", "train.py"});
        QVERIFY2(run.json()["outcome"].textOr() == outcome, qPrintable(run.all()));
        VERIFY_EXIT(run, outcome == "finished" ? 0 : 1);
    }

    void aScriptThatHidesAFailureIsNoSuccess() {
        for (const QByteArray& end :
             {QByteArray("1 / 0"), QByteArray("import os; os.abort()"), QByteArray("import sys; sys.exit(3)")}) {
            give({{"train.py", threeSteps + end}});
            QCOMPARE(attempt({"--", "sh", "-c", "python train.py; echo done"}).json()["outcome"].text(), "failed");
        }
    }

    void interruptsFirstAndLeavesNoTrace() {
        const QString mark = m_sandbox.path("interrupted");
        give({{"model.py", ""},
              {"best.pth", "weights"},
              {"train.py", "import model, os, signal, subprocess\nopen('best.pth', 'w').write('x')\nos.mkdir('logs')\n"
                           "subprocess.Popen(['sleep', '98761'], start_new_session=True)\n"
                           "signal.signal(signal.SIGINT, lambda *_: open('" +
                               mark.toUtf8() + "', 'w'))\n" + endless}});
        const QStringList before = projectFiles();
        const Run run = attempt({"--seconds", "2"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["outcome"].text(), "trains");
        QCOMPARE(run.json()["device"].text(), "cpu");
        QVERIFY(run.json()["last_loss"].number() < run.json()["first_loss"].number());
        QVERIFY(QFileInfo::exists(mark));
        QCOMPARE(processesMentioning("98761"), 0);
        QCOMPARE(projectFiles(), before);
        QCOMPARE(readFile(m_project + "/best.pth"), "weights");
    }

    void remembersTheCommandAndAsksForBlanks() {
        give({{"README.md", "python train.py --data /path/to/data"}, {"train.py", threeSteps}});
        const Run unfilled = attempt({});
        VERIFY_EXIT(unfilled, 2);
        VERIFY_CONTAINS(unfilled.errors, "in place of /path/to/data");
        VERIFY_EXIT(attempt({"--", "python", "train.py", "--data", "mine"}), 0);
        QCOMPARE(attempt({}).json()["command"].texts().last(), "mine");
    }

    void repairsUntilAPlainRunWorksToo() {
        give(
            {{"lib/shared/util.py", ""}, {"src/main.py", "import shared.util\nopen('out/a/log', 'w')\n" + threeSteps}});
        const QStringList before = projectFiles();
        const Run run = attempt({"--", "python", "main.py"}, "src");
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["repairs"].items().size(), 2);
        QCOMPARE(projectFiles(), before);
        VERIFY_EXIT(wizard({"run", "--prefix", m_prefix, "--", "python", "main.py"}, m_project + "/src"), 0);
        VERIFY_CONTAINS(wizard({"export", "--prefix", m_prefix, "--format", "report"}).output,
                        "writes into a folder that does not exist");
    }

    void findsTheRightFolder() {
        give({{"src/words.txt", ""}, {"src/main.py", "open('words.txt')\n" + threeSteps}});
        for (const char* script : {"src/main.py", "main.py"}) {
            const Run run = attempt({"--", "python", script});
            VERIFY_EXIT(run, 0);
            QCOMPARE(run.json()["folder"].text(), m_project + "/src");
            QCOMPARE(run.json()["command"].texts().last(), "main.py");
        }
    }

    void aRepairThatDoesNotHelpIsUndone() {
        give({{"train.py", "raise RuntimeError('Found no NVIDIA driver on your system')"}});
        const Run run = attempt();
        QCOMPARE(run.json()["outcome"].text(), "failed");
        QVERIFY(run.json()["repairs"].items().isEmpty());
        VERIFY_CONTAINS(run.json()["failures"].texts().join(' '), "did not help, and was undone");
        QVERIFY(Environment::at(m_prefix).record().request.amendments.isEmpty());
        QCOMPARE(python(m_prefix, "import os; print([name for name in os.environ if 'ADAPT' in name])").output, "[]\n");
    }

    void aGpuThatWasMeantIsNeverHidden() {
        hostEnvironment(
            m_prefix,
            MadeUpProject(m_project, {{"train.py", "raise AssertionError('Torch not compiled with CUDA enabled')"}})
                .folder(),
            Device::Gpu);
        QVERIFY(!attempt().all().contains("CUDA_ON_CPU"));
    }

    void missingDataIsQuotedAndCanBeLinked() {
        give(
            {{"README.md",
              "# Paper\nPretrained weights: https://example.org/w.pth\n\n## 数据集\n百度网盘下载 https://pan.baidu.com/s/1abc\n提取码：k3x9\n"},
             {"data/README", ""},
             {"train.py", "open('./data/cifar/train.bin')\n" + threeSteps}});
        const QStringList before = projectFiles();
        const Field missing = attempt().json()["missing"];
        QCOMPARE(missing["path"].text(), "data/cifar/train.bin");
        QCOMPARE(missing["evidence"].items().first()["line"].count(), 5);
        VERIFY_CONTAINS(missing["evidence"].items().first()["text"].text(), "1abc 提取码：k3x9");

        const QString mine = QFileInfo(m_sandbox.write("disk/my cifar/train.bin", "")).path();
        VERIFY_CONTAINS(attempt({"--data", m_sandbox.path("disk"), "--patch-project"}).output,
                        "does not hold train.bin");
        QCOMPARE(attempt({"--data", mine}).json()["outcome"].text(), "needs-data");
        QCOMPARE(projectFiles(), before);
        VERIFY_EXIT(attempt({"--data", mine, "--patch-project"}), 0);
        VERIFY_EXIT(wizard({"repair", "--prefix", m_prefix, "--undo"}), 0);
        QCOMPARE(projectFiles(), before);
        QVERIFY(QFileInfo::exists(mine + "/train.bin"));
    }

    void aScriptsOwnDownloadLineIsQuoted() {
        give({{"README.md", "See https://example.org/paper"},
              {"go.sh", "# wget https://example.org/v2/train.txt\n"},
              {"train.py", "open('glue/train.txt')"}});
        const QList<Field> evidence = attempt().json()["missing"]["evidence"].items();
        QCOMPARE(evidence.size(), 1);
        QCOMPARE(evidence.first()["file"].text(), "go.sh");
    }

    void aRefusedAddressKeepsItsPort() {
        give({{"train.py", "import urllib.request\nurllib.request.urlopen('http://127.0.0.1:44312/a.gz')\n"}});
        QCOMPARE(attempt().json()["missing"]["download"].text(), "http://127.0.0.1:44312/a.gz");
    }

    void nothingIsDownloadedUnasked() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString address = QString("http://127.0.0.1:%1/mnist.gz").arg(server.serverPort());
        give({{"train.py", "import urllib.request\nurllib.request.urlopen('" + address.toUtf8() + "', timeout=1)\n"}});
        const Field refused = attempt().json();
        QCOMPARE(refused["outcome"].text(), "needs-data");
        QCOMPARE(refused["missing"]["path"].text(), address);
        QVERIFY(!server.waitForNewConnection(0));

        const ScopedVariable open("REPRO_WIZARD_REGISTRIES_ONLY", "0");
        const ScopedVariable direct("no_proxy", "127.0.0.1");
        attempt({"--download"});
        QVERIFY(server.waitForNewConnection(0));
    }
};

QTEST_GUILESS_MAIN(TrialTest)
#include "trial_test.moc"
