#include "core/base/block_on.h"
#include "core/knowledge/catalog.h"
#include "core/system/machine/assessment.h"
#include "core/system/machine/detect.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class DetectTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = Catalog::load();

    Machine detect(const System& system) const {
        Operation operation;
        return m_catalog.identifyGpus(blockOn(detectMachine(system, "/home/student", &operation)));
    }

    Machine detectWithAnswer(const QByteArray& answer) const {
        const Sandbox root;
        root.write("usr/bin/nvidia-smi.txt", answer + '\n');
        QFile::link(fixture("nvidia-smi.sh"), root.path("usr/bin/nvidia-smi"));
        System system = fixtureSystem({});
        system.root = root.path(".");
        system.timeLimit = std::chrono::seconds(answer == "hang" ? 1 : 30);
        return detect(system);
    }

    static QString problems(const Machine& machine) {
        QList<Message> remarks;
        for (const Fact& fact : assessMachine(machine)) {
            if (fact.status == Status::Bad || fact.status == Status::Warning) {
                remarks += {fact.value, fact.remark};
            }
        }
        return textOf(remarks);
    }

    static QString gpusOf(const Machine& machine) {
        QStringList gpus;
        for (const Gpu& gpu : machine.gpus) {
            gpus.append(QString("%1 %2 %3").arg(shortGpuName(gpu.name), gpu.capability.text()).arg(gpu.memoryMib));
        }
        return gpus.join("; ");
    }

private slots:
    void fixtureTrees_data() {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("gpus");
        QTest::newRow("wsl2-ubuntu-18.04")
            << "ubuntu 18.04 wsl2 glibc2.27 x86_64 avx1 gcc7.5.0 driver560.94" << "RTX 4060 8.9 8188";
        QTest::newRow("wsl2-ubuntu-20.04")
            << "ubuntu 20.04 wsl2 glibc2.31 x86_64 avx1 gcc9.4.0 driver560.94" << "RTX 4060 8.9 8188";
        QTest::newRow("wsl2-ubuntu-22.04")
            << "ubuntu 22.04 wsl2 glibc2.35 x86_64 avx1 gcc11.4.0 driver537.13" << "RTX 3060 Laptop GPU 8.6 6144";
        QTest::newRow("wsl2-ubuntu-24.04")
            << "ubuntu 24.04 wsl2 glibc2.39 x86_64 avx1 gcc driver576.88" << "RTX 2080 Ti 7.5 11264";
        QTest::newRow("wsl1-ubuntu-20.04") << "ubuntu 20.04 wsl1 glibc2.31 x86_64 avx1 gcc driver" << "";
        QTest::newRow("native-two-gpus") << "ubuntu 20.04 wsl0 glibc2.31 x86_64 avx1 gcc9.4.0 driver470.182.03"
                                         << "RTX 3090 8.6 24268; GTX 1080 Ti 6.1 11178";
        QTest::newRow("native-no-driver") << "debian 12 wsl0 glibc2.36 x86_64 avx0 gcc driver" << "10de:1e07 7.5 0";
        QTest::newRow("native-arm-amd") << "ubuntu 22.04 wsl0 glibc2.35 aarch64 avx0 gcc driver" << "";
    }
    void fixtureTrees() {
        const Machine m = detect(fixtureSystem(QTest::currentDataTag()));
        QTEST(QString("%1 %2 wsl%3 glibc%4 %5 avx%6 gcc%7 driver%8")
                  .arg(m.osId, m.osVersion, QString::number(m.wsl), m.glibc.text(), m.arch, m.avx ? "1" : "0",
                       m.gcc.text(), m.driver.text()),
              "system");
        QTEST(gpusOf(m), "gpus");
        QVERIFY(m.memoryMib > 15000 && m.freeDiskMib > 0);
        QCOMPARE(m.freeWindowsDiskMib.has_value(), m.wsl != 0);
        QCOMPARE(jsonText(toJson(fromJson<Machine>(Field::parse(jsonText(toJson(m)), "profile")))),
                 jsonText(toJson(m)));
    }

    void condaAndSystemCudaAreFound() {
        const Machine student = detect(fixtureSystem("wsl2-ubuntu-18.04"));
        QCOMPARE(student.condas, QStringList{"/home/student/miniconda3/bin/conda"});
        QCOMPARE(student.systemCudas.size(), 1);
        QCOMPARE(student.systemCudas[0].version.text() + ' ' + student.systemCudas[0].cudnn.text(), "10.0 7.4.2");
        QCOMPARE(detect(fixtureSystem("native-two-gpus")).systemCudas.at(0).cudnn.text(), "7.6.5");
    }

    void trapsAreWarnedOf() {
        VERIFY_CONTAINS(problems(detect(fixtureSystem("wsl1-ubuntu-20.04"))), "wsl --set-version");
        VERIFY_CONTAINS(problems(detect(fixtureSystem("wsl2-ubuntu-22.04"))), "Linux driver is installed inside WSL");
        VERIFY_CONTAINS(problems(detect(fixtureSystem("native-no-driver"))), "Install the NVIDIA driver");
        VERIFY_CONTAINS(problems(detect(fixtureSystem("native-no-driver"))), "without AVX");
        VERIFY_CONTAINS(problems(detect(fixtureSystem("native-arm-amd"))), "AMD");
        QVERIFY(!problems(detect(fixtureSystem("wsl2-ubuntu-24.04"))).contains("driver"));
    }

    void windowsDrivesAreWarnedOf() {
        const System wsl = fixtureSystem("wsl2-ubuntu-20.04");
        VERIFY_CONTAINS(folderWarning(wsl, "/mnt/c/Users/li/env").text(), "Windows drive");
        QVERIFY(folderWarning(wsl, "/mnt/cache/env").isEmpty());
        QVERIFY(!folderWarning(fixtureSystem("wsl2-ubuntu-22.04"), "/c/env").isEmpty());
        QVERIFY(folderWarning(fixtureSystem("native-two-gpus"), "/mnt/c/env").isEmpty());
    }

    void nvidiaSmiAnswers_data() {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("gpus");
        QTest::addColumn<QString>("driver");
        const QByteArray old = "name, driver_version, memory.total, uuid, pci.device_id";
        const QByteArray all = old + ", compute_cap, mig.mode.current\n";
        QTest::newRow("normal") << all +
                                       "NVIDIA GeForce RTX 2080 SUPER, 550.120, 8192 MiB, GPU-1, 0x1E8110DE, 7.5, [N/A]"
                                << "RTX 2080 SUPER 7.5 8192" << "550.120";
        QTest::newRow("no compute_cap, old name")
            << old + "\nGeForce RTX 3070, 455.38, 7982 MiB, GPU-1, 0x248410DE" << "RTX 3070 8.6 7982" << "455.38";
        QTest::newRow("old binary, new driver")
            << old + ", mig.mode.current\nNVIDIA L4, 580.65.06, 23034 MiB, GPU-1, 0x27B810DE, [N/A]" << "L4 8.9 23034"
            << "580.65.06";
        QTest::newRow("only kmd_version")
            << QByteArray(all).replace("driver_", "kmd_") +
                   "NVIDIA GeForce RTX 5090, 610.43, 32607 MiB, GPU-1, 0x2B8510DE, 12.0, [N/A]"
            << "RTX 5090 12.0 32607" << "610.43";
        QTest::newRow("missing values") << all + "Tesla K80, 418.87.01, [Not Supported], [N/A], [N/A], [N/A], [N/A]"
                                        << "Tesla K80 3.7 0" << "418.87.01";
        QTest::newRow("MIG") << all + "NVIDIA A100-SXM4-80GB, 535.54.03, 81920 MiB, GPU-1, 0x20B210DE, 8.0, Enabled"
                             << "A100-SXM4-80GB 8.0 81920" << "535.54.03";
        QTest::newRow("comma in the name")
            << all + "NVIDIA A40,vGPU, 535.54.03, 1 MiB, GPU-1, [N/A], 8.6, [N/A]" << "A40,vGPU 8.6 1" << "535.54.03";
        QTest::newRow("ambiguous name") << old + "\nGeForce GT 730, 390.157, 2000 MiB, GPU-1, [N/A]" << "GT 730  2000"
                                        << "390.157";
        QTest::newRow("one card lost") << "exit 15\n" + all +
                                              "GPU is lost\nTesla T4, 550.120, 15360 MiB, GPU-1, 0x1EB810DE, 7.5, [N/A]"
                                       << "Tesla T4 7.5 15360" << "550.120";
    }
    void nvidiaSmiAnswers() {
        QFETCH(QByteArray, answer);
        const Machine machine = detectWithAnswer(answer);
        QTEST(gpusOf(machine), "gpus");
        QTEST(machine.driver.text(), "driver");
        QCOMPARE(machine.gpus[0].mig, answer.endsWith("Enabled"));
    }

    void nvidiaSmiFailures_data() {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("remedy");
        const auto row = [](const char* name, const QByteArray& answer, const QString& remedy) {
            QTest::newRow(name) << answer << remedy;
        };
        row("version-mismatch",
            "exit 18\nFailed to initialize NVML: Driver/library version mismatch\nNVML library version: 535.183",
            "Restart the computer");
        row("no-device", "exit 6\nNo devices were found", "finds no GPU");
        row("not-loaded", "exit 9\nNVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.",
            "not loaded");
        row("blocked", "exit 255\nFailed to initialize NVML: GPU access blocked by the operating system",
            "wsl --update");
        row("blocked in TCC mode", "exit 255\nFailed to initialize NVML: N/A", "TCC");
        row("permission", "exit 4", "administrator");
        row("library-missing", "exit 12", "libnvidia-ml.so");
        row("off-the-bus", "exit 15", "stopped responding");
        row("other", "exit 255\nUnknown Error", "Unknown Error");
        row("hangs", "hang", "does not answer");
    }
    void nvidiaSmiFailures() {
        QFETCH(QByteArray, answer);
        QFETCH(QString, remedy);
        const Machine machine = detectWithAnswer(answer);
        QCOMPARE(nameOf(machine.driverFault), QString(QTest::currentDataTag()).section(' ', 0, 0));
        QVERIFY(machine.driver.isNull() && machine.gpus.isEmpty());
        VERIFY_CONTAINS(problems(machine), remedy);
    }
};

QTEST_GUILESS_MAIN(DetectTest)
#include "detect_test.moc"
