#include "core/base/block_on.h"
#include "core/knowledge/required_needs.h"
#include "core/plan/planner.h"
#include "core/system/machine/assessment.h"
#include "core/system/machine/detect.h"
#include "core/system/machine/nvidia_smi.h"
#include "core/system/machine/recording.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

/// The real probe, with a stand-in for the driver's library.
class DriverTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Catalog m_catalog = Catalog::load();
    const Needs m_torch = needsFromRequirements(requirementsOf({"torch==2.1.2"}), m_catalog);

    static System systemWith(const QString& fault, const QString& machine = "wsl2-ubuntu-20.04") {
        System system = fixtureSystem(machine);
        system.asksCuda = true;
        system.environment.insert("LD_LIBRARY_PATH", QCoreApplication::applicationDirPath() + "/driver");
        system.environment.insert("FAKE_CUDA", fault);
        system.timeLimit = std::chrono::seconds(fault.endsWith("hang") ? 5 : 60);
        return system;
    }

    static Machine detect(const System& system) {
        Operation operation;
        return blockOn(detectMachine(system, "/", &operation));
    }

    static CudaFault faultOf(const Machine& machine) {
        return machine.cuda.value_or(CudaAnswer{CudaFault::NoLibrary}).fault;
    }

    Spec firstSpecOn(const Machine& machine) const {
        return makePlan({m_catalog, m_torch, {machine, bestGpu({m_catalog, m_torch, {machine}, {}})}, {}})
            .options.first()
            .spec;
    }

    System withSmi(const QByteArray& answer) const {
        m_sandbox.write("root/usr/bin/nvidia-smi.txt", answer);
        QFile::link(fixture("nvidia-smi.sh"), m_sandbox.path("root/usr/bin/nvidia-smi"));
        System system = systemWith({});
        system.root = m_sandbox.path("root");
        return system;
    }

private slots:
    void faultsAreToldApart_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("remedy");
        QTest::addColumn<bool>("offersGpu");
        QTest::newRow("") << "none" << "" << true;
        QTest::newRow("cuInit=34") << "stub" << "driver/libcuda.so.1 is only a stub" << false;
        QTest::newRow("cuInit=803") << "mismatch" << "does not match the driver" << false;
        QTest::newRow("cuInit=999") << "broken" << "wsl --shutdown" << false;
        QTest::newRow("kernel=1") << "broken" << "CUDA does not work" << false;
        QTest::newRow("cuInit=100") << "no-device" << "CUDA_VISIBLE_DEVICES" << true;
        QTest::newRow("cuCtxCreate=2") << "busy" << "Other programs" << true;
        QTest::newRow("cuModuleLoadData=221") << "no-compiler" << "cannot compile" << true;
        QTest::newRow("cuCtxCreate=hang") << "no-answer" << "hung" << true;
        QTest::newRow("cuInit=crash") << "no-answer" << "crashed" << true;
    }
    void faultsAreToldApart() {
        QFETCH(QString, remedy);
        const Machine machine =
            fromJson<Machine>(Field::parse(jsonText(toJson(detect(systemWith(QTest::currentDataTag())))), "profile"));
        QTEST(QString(nameOf(faultOf(machine))), "fault");
        VERIFY_CONTAINS(cudaRemedy(machine).text(), remedy);
        QTEST(firstSpecOn(machine).runtime.device == Device::Gpu, "offersGpu");
    }

    void oneFreeCardIsEnough() {
        System system = systemWith({});
        system.environment.insert("FAKE_CUDA_BUSY", "0");
        QCOMPARE(faultOf(detect(system)), CudaFault::None);
        system.environment.insert("FAKE_CUDA_BUSY", "0,1");
        QCOMPARE(faultOf(detect(system)), CudaFault::Busy);
    }

    void theLibraryAnswersWhereNvidiaSmiCrashes() {
        const Machine machine = detect(withSmi("exit 139\n"));
        QCOMPARE(machine.gpus.at(0).capability.text(), "8.9");
        QCOMPARE(machine.driver.text(), "528.33");
    }

    void theCardWithFreeMemoryIsPicked() {
        const Machine machine = detect(
            withSmi("name, driver_version, memory.total, uuid, pci.device_id, compute_cap, memory.free\n"
                    "NVIDIA GeForce RTX 4090, 610.10 [Deprecated], 24564 MiB, GPU-0, 0x268410DE, 8.9, 310 MiB\n"
                    "NVIDIA GeForce RTX 4090, 610.10 [Deprecated], 24564 MiB, GPU-1, 0x268410DE, 8.9, 24000 MiB\n"));
        QCOMPARE(machine.driver.text(), "610.10");
        QCOMPARE(firstSpecOn(machine).local.variables["CUDA_VISIBLE_DEVICES"], "1,0");
    }

    void aRecordingHasNothingPersonalAndCanBeReplayed() {
        const QString serial = "GPU-8f6b1c2e-0d3a-4b5c-9e7f-a1b2c3d4e5f6";
        const System system = withSmi("name, driver_version, memory.total, uuid, pci.device_id, compute_cap\n"
                                      "NVIDIA GeForce RTX 4060, 560.94, 8188 MiB, " +
                                      serial.toUtf8() + ", 0x288210DE, 8.9\n");
        m_sandbox.write("root/proc/sys/kernel/osrelease", "5.15.1-lihua-microsoft-standard-WSL2\n");
        Operation operation;
        const QByteArray text = blockOn(recordAnswers(system, &operation));
        for (const QString& personal :
             {serial, m_sandbox.path("root"), QCoreApplication::applicationDirPath(), QString("lihua")}) {
            QVERIFY2(!text.contains(personal.toUtf8()), text);
        }
        const Field recording = Field::parse(text, "recording");
        QCOMPARE(recording["found"]["cuda_test"]["fault"].text(), "none");
        QList<Gpu> replayed;
        for (const Field& program : recording["programs"].items()) {
            if (const QStringList words = program["words"].texts(); words[0] == "nvidia-smi") {
                replayed = readDriverAnswer(words[1].section('=', 1).split(','),
                                            {.output = program["output"].textOr().toUtf8()})
                               .gpus;
            }
        }
        QCOMPARE(replayed.at(0).capability.text(), "8.9");
    }
};

QTEST_GUILESS_MAIN(DriverTest)
#include "driver_test.moc"
