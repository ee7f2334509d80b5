#include "core/system/machine/container.h"
#include "tests/support/host_environment.h"
#include "tests/support/made_up_project.h"
#include "tests/support/window_driver.h"
#include "ui/style/theme.h"
#include "ui/widgets/loss_plot.h"

#include <QLineEdit>
#include <QListWidget>

#include <csignal>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

class LastingRunsTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    MadeUpProject m_project{
        m_sandbox.path("my paper"),
        {{"README.md", "`python train.py`"},
         {"train.py", "import os, time\ntry:\n    for i in range(2000):\n"
                      "        print('step %d loss %.3f' % (i, 9 / (i + 3)))\n        time.sleep(0.05)\n"
                      "except KeyboardInterrupt:\n    print('saved in', os.getcwd())\n"}}};
    QString m_prefix = m_sandbox.path("env");

    Run inEnvironment(const QString& command, const QStringList& arguments) const {
        return wizard(QStringList{command, "--prefix", m_prefix} + arguments);
    }
    QString start(const QStringList& command) const {
        return inEnvironment("run", QStringList{"--detach", "--json", "--"} + command).json()["id"].text();
    }
    Field newest() const { return inEnvironment("runs", {"--json"}).json()["runs"].items().first(); }
    QString logOf(const QString& id) const { return inEnvironment("runs", {"--log", id}).output; }

    /// Returns a PATH that has them.
    QString slurmCommands() const {
        makeFolder(m_sandbox.path("slurm"));
        for (const char* name : {"sinfo", "sbatch", "squeue", "scancel"}) {
            QFile::link(fixture("slurm/replay.sh"), m_sandbox.path("slurm/") + name);
        }
        qputenv("SLURM_STATE", m_sandbox.path("slurm").toUtf8());
        return m_sandbox.path("slurm") + ':' + qEnvironmentVariable("PATH");
    }

private slots:
    void initTestCase() { applyTheme(); }
    void init() { hostEnvironment(m_prefix, m_project.folder()); }

    void aRunGoesOnInItsProjectAndIsStoppedGently() {
        const QString id = start({"python", "train.py"});
        QTRY_VERIFY(logOf(id).contains("step 2 loss"));
        QCOMPARE(newest()["state"].text(), "running");
        const Run refused = inEnvironment("remove", {"--yes"});
        VERIFY_EXIT(refused, 2);
        VERIFY_CONTAINS(refused.errors, "Run 1 of this environment is still running");

        VERIFY_EXIT(inEnvironment("runs", {"--stop", id}), 0);
        QCOMPARE(newest()["state"].text(), "stopped");
        VERIFY_CONTAINS(logOf(id), "saved in " + m_project.folder());
        VERIFY_CONTAINS(inEnvironment("runs", {"--log", "../1"}).errors, "no run");
        const QString kept = inEnvironment("remove", {"--yes", "--json"}).json()["runs"].text();
        VERIFY_CONTAINS(readFile(kept + "/1.txt"), "saved in");
    }

    void anEndedRunKeepsItsStatusAndHidesSecrets() {
        const QString id = start({"sh", "-c", "printf https://me:hunter2@example.org/x; exit 3"});
        QTRY_COMPARE(newest()["state"].text(), "ended");
        QCOMPARE(newest()["exit_status"].count(), 3);
        QCOMPARE(logOf(id), "https://****@example.org/x");
        QVERIFY(!inEnvironment("runs", {}).output.contains("hunter2"));
        inEnvironment("runs", {"--stop", id});
        QCOMPARE(newest()["state"].text(), "ended");

        start({"sh", "-c", "(sleep 1; echo later) &"});
        QTRY_COMPARE(newest()["state"].text(), "ended");
        QCOMPARE(logOf("2"), "later\n");
        VERIFY_CONTAINS(inEnvironment("run", {"--detach", "--nodes", "2", "--", "true"}).errors, "Slurm is not in use");
    }

    void aRunThatARestartCutOffIsNotRunning() {
        const QString id = start({"sh", "-c", "echo $PPID $$; exec sleep 600"});
        QTRY_VERIFY(logOf(id).endsWith('\n'));
        const QStringList processes = logOf(id).trimmed().split(' ');
        kill(processes[0].toInt(), SIGKILL);
        QCOMPARE(newest()["state"].text(), "running");
        kill(processes[1].toInt(), SIGKILL);
        QTRY_COMPARE(newest()["state"].text(), "ended");
        QVERIFY(!newest()["exit_status"].exists());
    }

    void theWindowDrawsARunAndTakesAFailedOneToTheDoctor() {
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.openEnvironment("env");
        QTRY_COMPARE(driver.find<QLineEdit>("trainingCommand")->text(), "python train.py");
        driver.click("startRun");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<LossPlot>()->points().size() > 10, 20'000);
        QCOMPARE(driver.find<LossPlot>()->points().first(), QPointF(1, 3));
        QVERIFY(driver.waitForText("GPU memory, all programs: 1.2 GB", 10s));
        driver.click("stopRun");
        driver.answerMessageBox(true);
        QTRY_VERIFY(driver.find<QListWidget>("runs")->item(0)->text().contains("Stopped"));

        driver.type("trainingCommand", "python -c 'import tabulate'");
        driver.click("startRun");
        QVERIFY(driver.waitForText("Why did it fail?", 20s));
        QCOMPARE(driver.look("runs"), "");
        driver.click("runsDoctor");
        QVERIFY2(driver.waitForText("tabulate", 20s), qPrintable(driver.visibleText()));
    }

    void aLoginNodePlansForAPartition() {
        const ScopedVariable path("PATH", slurmCommands());
        const auto gpuOf = [](const QString& partition) {
            const Field gpu = wizard({"detect", "--partition", partition, "--json"})
                                  .json()["gpus"]
                                  .items()
                                  .value(0, Field::foreign("{}", ""));
            return gpu["compute_capability"].textOr(gpu["name"].textOr());
        };
        QCOMPARE(wizard({"detect", "--json"}).json()["slurm"]["chosen"].text(), "gpu:a100");
        QCOMPARE(gpuOf("gpu"), "8.0");
        QCOMPARE(gpuOf("gpu:tesla_v100-sxm2-32gb"), "7.0");
        QCOMPARE(gpuOf("old"), "7.5");
        QCOMPARE(gpuOf("misc"), "NVIDIA GPU");
        QCOMPARE(gpuOf("cpu"), "");
        VERIFY_CONTAINS(wizard({"detect", "--partition", "closed"}).errors, "Choose one of: cpu, gpu:a100,");
        VERIFY_CONTAINS(wizard({"detect"}).output, "its driver is assumed");
        QVERIFY(
            wizard({"detect", "--partition", "misc", "--ask-node", "--json"}).json()["slurm"]["node_was_asked"].flag());
    }

    void checksTrialsAndRunsAreJobs() {
        const ScopedVariable path("PATH", slurmCommands());
        hostEnvironment(m_prefix, m_project.folder(), Device::Gpu);
        const Run trial = inEnvironment(
            "try", {"--json", "--", "python", "-c", "for i in range(9): print('step', i, 'loss', 9.5 - i)"});
        QCOMPARE(trial.json()["steps"].count(), 9);
        QCOMPARE(newest()["purpose"].text(), "trial");
        VERIFY_CONTAINS(readFile(m_sandbox.path("slurm/commands")),
                        "--partition=gpu --nodes=1 --ntasks-per-node=1 --cpus-per-task=4 --gres=gpu:a100:1 --time=15");
        VERIFY_CONTAINS(inEnvironment("verify", {}).errors, "[ OK ] Run the checks as a job in gpu:a100");
        QCOMPARE(newest()["purpose"].text(), "checks");
        VERIFY_CONTAINS(inEnvironment("run", {"--detach", "--gpus", "9", "--", "true"}).errors,
                        "Requested node configuration is not available");

        m_sandbox.write("slurm/full", {});
        const QString id = inEnvironment("run", {"--detach", "--nodes", "2", "--", "torchrun", "--standalone",
                                                 "--nnodes", "1", "train.py", "--nnodes=5"})
                               .output.trimmed();
        QCOMPARE(newest()["summary"].text(), "Job 2 is waiting (Resources)");
        VERIFY_CONTAINS(readFile(m_prefix + "/.repro-wizard/runs/" + id + "/batch.sh"),
                        " torchrun)\ncommand=(train.py --nnodes=5)");
        VERIFY_EXIT(inEnvironment("remove", {"--yes"}), 2);
        QCOMPARE(inEnvironment("runs", {"--stop", id, "--json"}).json()["state"].text(), "stopped");
    }

    void aRentedContainerHasItsOwnLimits() {
        const System system{.root = m_sandbox.path("container")};
        const auto write = [&](const QString& path, const QByteArray& text) { writeFile(system.root + path, text); };
        write("/proc/self/cgroup", "0::/job\n");
        write("/sys/fs/cgroup/memory.max", "2147483648\n");
        write("/sys/fs/cgroup/job/memory.max", "max\n");
        write("/sys/fs/cgroup/job/cpu.max", "50000 100000\n");
        QCOMPARE(groupLimits(system).memoryMib, 2048);
        QCOMPARE(groupLimits(system).cores, 0.5);
        write("/proc/self/cgroup", "4:cpu,cpuacct:/docker/1f\n3:memory:/docker/1f\n");
        write("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
        write("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
        write("/sys/fs/cgroup/memory/memory.limit_in_bytes", "1073741824\n");
        QCOMPARE(groupLimits(system).memoryMib, 1024);
        QVERIFY(!groupLimits(system).cores);

        write("/proc/mounts", "/dev/md0 /root/autodl-tmp xfs rw 0 0\n");
        write("/root/autodl-tmp/.keep", {});
        QCOMPARE(dataDiskBeside(system, "/root/.local/share/envs"), "/root/autodl-tmp");
        QCOMPARE(dataDiskBeside(system, "/root/autodl-tmp/envs"), "");
        for (const char* name : {"4090", "rtx4090", "NVIDIA GeForce RTX 4090", "RTX 4090D"}) {
            QCOMPARE(wizard({"detect", "--card", name, "--json"})
                         .json()["gpus"]
                         .items()
                         .first()["compute_capability"]
                         .text(),
                     "8.9");
        }
        VERIFY_EXIT(wizard({"detect", "--card", "Radeon"}), 2);
    }
};

QTEST_MAIN(LastingRunsTest)
#include "lasting_runs_test.moc"
