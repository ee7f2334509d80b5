#include "core/knowledge/recipe.h"
#include "core/knowledge/required_needs.h"
#include "core/plan/planner.h"
#include "core/plan/release_chart.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class PlannerTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = Catalog::load();
    const Machine m_rtx4060 = machineWith("NVIDIA GeForce RTX 4060", "8.9");
    const Machine m_rtx3090 = machineWith("NVIDIA GeForce RTX 3090", "8.6");
    const Machine m_rtx2080 = machineWith("NVIDIA GeForce RTX 2080 Ti", "7.5");

    Needs need(const QString& what) const {
        return what.contains(QRegularExpression("[=<>]"))
                   ? needsFromRequirements(requirementsOf(what.split(' ')), m_catalog)
                   : loadRecipe(what, m_catalog);
    }
    Plan plan(const QString& what, const Machine& machine, const ReachableHosts& reach = {}) const {
        return makePlan({m_catalog, need(what), {m_catalog.identifyGpus(machine)}, reach});
    }
    static QString routes(const Plan& plan) {
        QStringList texts;
        for (const Option& option : plan.options) {
            texts.append(
                (option.id + ' ' + option.spec.framework.version.text() + ' ' + option.spec.framework.cuda.text())
                    .trimmed());
        }
        return texts.join(", ");
    }

private slots:
    void verdicts_data() {
        QTest::addColumn<QString>("requirement");
        QTest::addColumn<QString>("capability");
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("libraries need machine code") << "tensorflow-gpu==1.15.0" << "8.0" << "550.1" << "unsupported";
        QTest::newRow("7.0 code runs on 7.5") << "tensorflow==2.2.0" << "7.5" << "550.1" << "supported";
        QTest::newRow("8.0 code runs on 8.9") << "tensorflow==2.6.0" << "8.9" << "550.1" << "supported";
        QTest::newRow("the framework may use PTX") << "tensorflow==2.2.0" << "5.0" << "550.1" << "caveats";
        QTest::newRow("no PTX low enough") << "tensorflow==2.3.1" << "5.0" << "550.1" << "unsupported";
        QTest::newRow("3.7 code does not run on 3.5") << "torch==1.4.0" << "3.5" << "470.1" << "unsupported";
        QTest::newRow("a reported exception") << "tensorflow==2.19.0" << "12.0" << "580.1" << "unsupported";
        QTest::newRow("driver at the floor") << "tensorflow==1.14.0" << "6.1" << "410.48" << "supported";
        QTest::newRow("driver below the floor") << "tensorflow==1.14.0" << "6.1" << "410.47" << "unsupported";
        QTest::newRow("no driver") << "tensorflow==1.14.0" << "6.1" << "" << "unsupported";
        QTest::newRow("unknown card") << "torch==1.7.1" << "" << "550.1" << "unknown";
        QTest::newRow("unknown generation") << "torch==2.8.0" << "12.7" << "700.1" << "unknown";
        QTest::newRow("newer than the catalog") << "torch==9.1.0" << "8.6" << "700.1" << "unknown";
        QTest::newRow("no such release") << "tensorflow==1.16" << "7.5" << "550.1" << "unknown";
    }
    void verdicts() {
        QFETCH(QString, requirement);
        QFETCH(QString, capability);
        QFETCH(QString, driver);
        const Plan result = plan(requirement, machineWith("Some card", capability, driver));
        QTEST(QString(nameOf(result.requested.verdict)), "verdict");
        QVERIFY(!result.requested.reasons.isEmpty() && !result.options.isEmpty());
        QVERIFY(result.options.first().verdict != Verdict::Unknown);
    }

    void recipesAreRefusedOnAnRtx4060() {
        for (const char* recipe : {"tensor2tensor", "tensorflow-1.14"}) {
            const Plan result = plan(recipe, m_rtx4060);
            QCOMPARE(result.requested.verdict, Verdict::Unsupported);
            VERIFY_CONTAINS(textOf(result.requested.reasons), "CUDA 10.0 is older than this GPU");
            QCOMPARE(result.requested.ladder.at(CudaRung).status, Status::Bad);
            VERIFY_CONTAINS(textOf(result.advice), "RTX 2080 Ti");
            QCOMPARE(result.option("cpu")->evidence, Evidence::Tested);
            QCOMPARE(result.option("cpu")->spec.runtime.variables["CUDA_VISIBLE_DEVICES"], "-1");
        }
    }

    void recipesGetCuda10OnAnRtx2080TiOnEveryUbuntu() {
        for (const char* recipe : {"tensor2tensor", "tensorflow-1.14"}) {
            for (const char* glibc : {"2.27", "2.31", "2.35", "2.39"}) {
                Machine machine = m_rtx2080;
                machine.glibc = Version(glibc);
                machine.wsl = 2;
                const Spec spec = plan(recipe, machine).options.first().spec;
                QCOMPARE(spec.packages.python.text() + ' ' + spec.framework.cuda.text() + ' ' +
                             spec.framework.cudnn.text(),
                         "3.7 10.0 7.6");
                QVERIFY(spec.packages.conda.contains("cudatoolkit=10.0") && spec.packages.conda.contains("cudnn=7.6"));
                QVERIFY(textsOf(spec.packages.requirements).first().startsWith("tensorflow-gpu==") &&
                        spec.packages.excludes.contains("tensorflow"));
            }
        }
    }

    void anotherVariantComesBeforeAnotherRelease() {
        const Plan result = plan("torch==1.7.1 torchvision==0.8.2", m_rtx3090);
        QCOMPARE(routes(result), "gpu 1.7.1 11.0, gpu-nearest 1.8.1 11.1, cpu 1.7.1");
        QCOMPARE(result.options[0].route, Route::OtherVariant);
        QCOMPARE(textsOf(result.options[0].spec.packages.requirements).mid(0, 2),
                 (QStringList{"torch==1.7.1+cu110", "torchvision==0.8.2"}));
        QVERIFY(textsOf(result.options[1].spec.packages.requirements).contains("torchvision==0.9.1"));
        VERIFY_CONTAINS(textOf(result.options[1].caveats), "torchvision==0.8.2 becomes torchvision==0.9.1");
    }

    void theNearestReleaseKeepsTheApi() {
        QCOMPARE(routes(plan("torch==1.4.0", m_rtx3090)), "gpu-nearest 1.7.1 11.0, cpu 1.4.0");
        QCOMPARE(routes(plan("tensorflow==2.1.0", m_rtx4060)), "gpu-nearest 2.4.4 11.0, cpu 2.1.0");
        QCOMPARE(routes(plan("torch==1.4.0 python==2.7", m_rtx3090)), "cpu 1.4.0");
        QCOMPARE(
            plan("tensorflow==2.17.0", machineWith("GTX 970", "5.2")).options.first().spec.framework.version.series(),
            "2.16");
    }

    void aReleaseReportedToFailIsNotRecommended() {
        QCOMPARE(routes(plan("tensorflow==2.10.0", machineWith("H100", "9.0"))), "gpu-nearest 2.15.1 12.2, cpu 2.10.0");
    }

    void aFutureReleaseIsNeverRefusedOnBorrowedFacts() {
        const RequestedVerdict requested = plan("torch==9.1.0", machineWith("GTX 970", "5.2")).requested;
        QVERIFY(requested.verdict == Verdict::Unknown && requested.inferred);
        VERIFY_CONTAINS(textOf(requested.reasons), "newer than the catalog");
    }

    void tensorFlow1HasThreeWaysOut() {
        const Plan result = plan("tensor2tensor", m_rtx4060);
        QCOMPARE(routes(result), "nvidia-tensorflow 1.15.5 11.8, compat-v1 2.11.1 11.2, cpu 1.15.5");
        const Option& nvidia = result.options[0];
        QCOMPARE(nvidia.evidence, Evidence::Reported);
        QCOMPARE(nvidia.spec.packages.python.text(), "3.8");
        QVERIFY(nvidia.spec.packages.excludes.contains("tensorflow") &&
                nvidia.spec.packages.excludes.contains("tensorflow-gpu"));
        QVERIFY(textsOf(result.options[1].spec.packages.requirements).contains("tensorflow-datasets==4.8.3"));
        QCOMPARE(result.options[1].spec.framework.converter, "tf_upgrade_v2");
    }

    void pinsForTheOldReleaseDoNotBlockANewOne() {
        const Plan result = plan("tensorflow-1.14", m_rtx4060);
        QVERIFY(textsOf(result.option("cpu")->spec.packages.requirements).contains("numpy==1.16.6"));
        for (const char* id : {"nvidia-tensorflow", "compat-v1"}) {
            QVERIFY(textsOf(result.option(id)->spec.packages.requirements).filter("numpy==").isEmpty());
            VERIFY_CONTAINS(textOf(result.option(id)->caveats), "numpy==1.16.6 becomes numpy<");
        }
    }

    void contribRulesOutTensorFlow2() {
        Needs needs = need("tensorflow==1.14.0");
        VERIFY_CONTAINS(textOf(makePlan({m_catalog, needs, {m_rtx3090}, {}}).option("compat-v1")->caveats),
                        "tf.contrib");
        needs.uses = {"tf.contrib"};
        QCOMPARE(routes(makePlan({m_catalog, needs, {m_rtx3090}, {}})), "nvidia-tensorflow 1.15.5 11.8, cpu 1.14.0");
    }

    void adviceSaysWhatToChange() {
        Machine bionic = m_rtx4060;
        bionic.glibc = Version("2.27");
        QVERIFY(plan("tensor2tensor", bionic).option("nvidia-tensorflow") == nullptr);
        VERIFY_CONTAINS(textOf(plan("tensor2tensor", bionic).advice), "Ubuntu 20.04 or later");
        VERIFY_CONTAINS(textOf(plan("torch==2.7.1", bionic).advice), "Ubuntu 20.04 or later");
        Machine wsl1 = m_rtx2080;
        wsl1.wsl = 1;
        QCOMPARE(routes(plan("tensor2tensor", wsl1)), "cpu 1.15.5");
        VERIFY_CONTAINS(textOf(plan("tensor2tensor", wsl1).advice), "wsl --set-version");
        VERIFY_CONTAINS(textOf(plan("torch==2.1.0", machineWith("T4", "7.5", "440.100")).advice),
                        "driver 450.80.02 or later");
    }

    void underWslTheWindowsDriverFloorCounts() {
        Machine machine = machineWith("GTX 1080", "6.1", "411.00");
        QCOMPARE(plan("tensorflow==1.14.0", machine).requested.verdict, Verdict::Supported);
        machine.wsl = 2;
        QCOMPARE(plan("tensorflow==1.14.0", machine).requested.verdict, Verdict::Unsupported);
    }

    void aClosedNetworkChangesOptionsButNotTheVerdict() {
        const ReachableHosts closed{.registriesOnly = true};
        const Plan lost = plan("torch==1.7.1", m_rtx3090, closed);
        QCOMPARE(lost.requested.verdict, Verdict::Caveats);
        QCOMPARE(routes(lost), "gpu-nearest 1.13.1 11.7, cpu 1.7.1");
        VERIFY_CONTAINS(textOf(lost.advice), "cannot be reached");
        const Option fallback = plan("torch==2.0.1", m_rtx4060, closed).options.first();
        QCOMPARE(textsOf(fallback.spec.packages.requirements).first() + fallback.spec.framework.index, "torch==2.0.1");
        VERIFY_CONTAINS(textOf(fallback.caveats), "PyPI's build is used instead");
    }

    void cuda9ComesFromTheSystemOrIsNamed() {
        Machine machine = machineWith("GTX 1080 Ti", "6.1");
        const Plan without = plan("tensorflow-gpu==1.12.0", machine);
        QCOMPARE(routes(without), "gpu-nearest 1.13.2 10.0, compat-v1 2.11.1 11.2, cpu 1.12.0");
        VERIFY_CONTAINS(textOf(without.advice), "CUDA 9.0 + cuDNN 7, which conda-forge does not have");
        machine.systemCudas = {{Version("9.1"), "/nine-one", Version("7.6.5")},
                               {Version("9.0"), "/nine", Version("7.6.5")}};
        const Spec spec = plan("tensorflow-gpu==1.12.0", machine).options.first().spec;
        QCOMPARE(spec.local.libraryFolders, QStringList{"/nine"});
        QCOMPARE(spec.packages.conda, (QStringList{"python=3.6", "pip"}));
    }

    void otherHardwareGetsTheCpuOrAReason() {
        Machine amd = machineWith("", "");
        amd.otherGpuVendors = {"AMD"};
        VERIFY_CONTAINS(textOf(plan("torch==1.13.1", amd).requested.reasons), "only AMD");
        QCOMPARE(plan("torch==1.13.1", machineWith("AMD Radeon RX 6800", "")).requested.verdict, Verdict::Unsupported);
        Machine old = m_rtx2080;
        old.avx = false;
        QCOMPARE(plan("tensorflow==1.12.0", old).options.last().spec.framework.version.series(), "1.5");
        QVERIFY(plan("tensor2tensor", old).options.isEmpty());
        Machine arm = machineWith("", "");
        arm.arch = "aarch64";
        QCOMPARE(routes(plan("tensorflow==2.13.0", arm)), "cpu 2.13.0");
        QVERIFY(plan("tensorflow==1.15.5", arm).options.isEmpty());
        VERIFY_CONTAINS(textOf(plan("tensorflow==1.15.5", arm).requested.reasons), "aarch64");
    }

    void ofSeveralGpusOneIsBound() {
        Machine machine = m_rtx3090;
        machine.gpus.append({"GTX 1080 Ti", Version("6.1"), 4096, "GPU-1080"});
        const Needs needs = need("tensor2tensor");
        QCOMPARE(bestGpu({m_catalog, needs, {machine}, {}}), 1);
        QCOMPARE(bestGpu({m_catalog, need("torch==1.13.1"), {machine}, {}}), 0);
        QCOMPARE(makePlan({m_catalog, needs, {machine, 1}, {}}).options[0].spec.local.variables["CUDA_VISIBLE_DEVICES"],
                 "1");
        machine.gpus = m_rtx2080.gpus + m_rtx2080.gpus;
        QVERIFY(plan("tensor2tensor", machine).options[0].spec.local.variables.isEmpty());
    }

    void aRangeMeansItsNewestReleaseThatWorks() {
        QCOMPARE(plan("tensorflow>=1.13,<2", m_rtx2080).requested.version.text(), "1.15.5");
        QCOMPARE(plan("tensorflow>=2", machineWith("GTX 970", "5.2")).requested.version.series(), "2.16");
    }

    void theUsersOwnPinOutranksTheCatalogs() {
        const Option option = plan("tensorflow==1.15.2 numpy==1.21.6", m_rtx2080).options.first();
        QVERIFY(textsOf(option.spec.packages.constraints).filter("numpy").isEmpty() &&
                textsOf(option.spec.packages.constraints).contains("protobuf<3.21"));
        VERIFY_CONTAINS(textOf(option.caveats), "numpy==1.21.6 is kept as asked");
    }

    void theChartShowsWhereSupportBegins() {
        QMap<QString, Verdict> verdicts;
        for (const ChartCell& cell : releaseChart({m_catalog, need("tensor2tensor"), {m_rtx4060}, {}})) {
            verdicts[cell.series] = cell.verdict;
        }
        QCOMPARE((QList{verdicts["1.0"], verdicts["2.3"], verdicts["2.4"], verdicts["2.5"]}),
                 (QList{Verdict::Unsupported, Verdict::Unsupported, Verdict::Caveats, Verdict::Supported}));
    }
};

QTEST_GUILESS_MAIN(PlannerTest)
#include "planner_test.moc"
