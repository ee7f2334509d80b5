#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

/// Needs a cluster whose first GPU partition has two nodes, and a TMPDIR that they share. See docs/development.md.
class SlurmTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    MadeUpProject m_project{
        m_sandbox.path("my paper 100%"),
        {{"requirements.txt", "python==3.8\ntorch==1.10.0\nnumpy\n"},
         {"README.md", "`python train.py`"},
         {"train.py", "import torch\nw = torch.ones(1, requires_grad=True)\nstep = torch.optim.SGD([w], 0.1)\n"
                      "for i in range(20):\n    step.zero_grad()\n    (w * w).backward()\n    step.step()\n"},
         {"ranks.py", "import os, torch, torch.distributed as d\nd.init_process_group('gloo')\nx = torch.ones(1)\n"
                      "d.all_reduce(x)\nprint('sum', int(x), os.environ['TF_CONFIG'])\n"}}};

    static Run inEnvironment(const QString& command, const QStringList& arguments) {
        return wizard(QStringList{command, "--name", "paper"} + arguments);
    }
    static Field newest() { return inEnvironment("runs", {"--json"}).json()["runs"].items().first(); }
    static QString logOfNewest() { return inEnvironment("runs", {"--log", newest()["id"].text()}).output; }

private slots:
    void initTestCase() {
        if (!wizard({"detect", "--json"}).json()["slurm"].exists()) {
            QSKIP("This machine has no Slurm that answers.");
        }
    }

    void theChecksAndTheTrialAreJobs() {
        VERIFY_EXIT(inEnvironment("install", {m_project.folder(), "--option", "cpu", "--yes"}), 0);
        QCOMPARE(newest()["purpose"].text(), "checks");
        const Run trial = inEnvironment("try", {"--json"});
        VERIFY_EXIT(trial, 0);
        QCOMPARE(trial.json()["steps"].count(), 20);
        QCOMPARE(newest()["purpose"].text(), "trial");
        QVERIFY(wizard({"detect", "--ask-node", "--json"}).json()["slurm"]["node_was_asked"].flag());
    }

    void twoNodesFindEachOther() {
        for (const QStringList& launcher : {QStringList{"torchrun", "--standalone", "--nproc_per_node=1"},
                                            {"python", "-m", "torch.distributed.launch"},
                                            {"bash", "-c", "torchrun $0"},
                                            {"python"}}) {
            VERIFY_EXIT(inEnvironment("run", QStringList{"--detach", "--nodes", "2", "--"} + launcher << "ranks.py"),
                        0);
            QTRY_COMPARE_WITH_TIMEOUT(newest()["state"].text(), "ended", 120'000);
            QVERIFY2(logOfNewest().count("sum 2") == 2, qPrintable(logOfNewest()));
        }
        VERIFY_CONTAINS(logOfNewest(), R"("task":{"type":"worker","index":0})");
    }

    void aJobIsStoppedGentlyAndAWaitingOneIsCancelled() {
        const QStringList all{
            "--detach",
            "--nodes",
            "2",
            "--gpus",
            "2",
            "--",
            "python",
            "-c",
            "import time\ntry:\n print('begun'); time.sleep(600)\nexcept KeyboardInterrupt: print('saved')"};
        const QString first = inEnvironment("run", all).output.trimmed();
        QTRY_VERIFY_WITH_TIMEOUT(logOfNewest().count("begun") == 2, 60'000);
        const QString second = inEnvironment("run", all).output.trimmed();
        QCOMPARE(newest()["queue_state"].text(), "PENDING");
        for (const QString& id : {second, first}) {
            QCOMPARE(inEnvironment("runs", {"--stop", id, "--json"}).json()["state"].text(), "stopped");
        }
        QCOMPARE(inEnvironment("runs", {"--log", first}).output.count("saved"), 2);

        inEnvironment("run", all.mid(0, 1) + all.mid(5));
        QTRY_VERIFY_WITH_TIMEOUT(logOfNewest().contains("begun"), 60'000);
        inEnvironment("runs", {"--stop", newest()["id"].text()});
        VERIFY_CONTAINS(logOfNewest(), "saved");
    }
};

QTEST_GUILESS_MAIN(SlurmTest)
#include "slurm_test.moc"
