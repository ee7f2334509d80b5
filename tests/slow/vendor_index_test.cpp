#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

/// Builds from vendors' indexes, which loopback servers stand in for, and the checks on a GPU, which a made-up
/// torch stands in for.
class VendorIndexTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_torch = readFile(fixture("fake_torch.py"));
    const QString m_profile =
        m_sandbox.writeJson("machine.json", toJson(machineWith("NVIDIA GeForce RTX 4060", "8.9")));

    /// The built-in catalog's row for a variant, moved to another index.
    QString catalogWith(const QString& file, const QString& framework, const QString& version, const QString& variant,
                        const QString& index) const {
        for (const Json& entry : Json::parse(readFile(":/catalog/" + file).toStdString()).value("frameworks", Json())) {
            for (Json build : entry["builds"]) {
                if (entry["name"] == Json(framework) && build["variant"] == Json(variant) &&
                    Specifier::parse(QString::fromStdString(build["releases"]))->admits(Version(version))) {
                    build["index"] = index;
                    const Json moved{{"name", framework}, {"builds", Json::array({build})}};
                    return m_sandbox.writeJson("catalog.json", {{"schema", 1}, {"frameworks", Json::array({moved})}});
                }
            }
        }
        return {};
    }

    Run install(const QString& name, const QString& catalog, const QStringList& what) const {
        return wizard(
            QStringList{"install", "--machine", m_profile, "--catalog", catalog, "--name", name, "--yes", "--json"} +
            what);
    }

private slots:
    void nvidiasBuildBringsNoSecondTensorFlow() {
        const LoopbackIndex vendor(m_sandbox.path("nvidia"), Json::parse(R"([
            {"name": "nvidia-tensorflow", "version": "1.15.5+nv22.12", "module": "tensorflow", "source": "BUILD = 'nvidia'", "requires": ["nvidia-cublas-cu11"]},
            {"name": "nvidia-cublas-cu11", "version": "11.11"}])"));
        const LoopbackIndex ordinary(m_sandbox.path("ordinary"), Json::parse(R"([
            {"name": "nvidia-tensorflow", "version": "0.0.1.dev5"}, {"name": "tensorflow", "version": "2.13.1", "source": "BUILD = 'official'"},
            {"name": "paper-code", "version": "1.0", "requires": ["tensorflow>=1.15"]}])"));
        const ScopedVariable index("PIP_INDEX_URL", ordinary.address());
        const Run run =
            install("nvidia", catalogWith("tensorflow.json", "nvidia-tensorflow", "1.15.5", "cu118", vendor.address()),
                    {"--require", "tensorflow-gpu==1.15.2", "--require", "paper-code"});
        // The made-up TensorFlow imports, but cannot compute.
        QVERIFY2(run.json()["option"].textOr() == "nvidia-tensorflow", qPrintable(run.all()));
        QCOMPARE(run.entry("checks", "imports")["status"].text(), "ok");
        QVERIFY(!run.all().contains("pyindex"));
        QCOMPARE(python(m_sandbox.path("home/envs/nvidia"),
                        "import sys, tensorflow; print(sys.version[:3], tensorflow.BUILD)")
                     .output,
                 "3.8 nvidia\n");
        const QString exported = wizard({"export", "--name", "nvidia", "--yes"}).output;
        VERIFY_CONTAINS(
            exported,
            "- nvidia-cublas-cu11==11.11\n      - nvidia-tensorflow==1.15.5+nv22.12\n      - paper-code==1.0\nvariables");
        VERIFY_CONTAINS(exported, "PIP_NO_DEPS=1");
    }

    void onlyTheEnvironmentsOwnPythonBuildsAPackage() {
        const LoopbackIndex ordinary(m_sandbox.path("sources"), Json::parse(R"([
            {"name": "ready", "version": "1.0"}, {"name": "raw", "version": "1.0"},
            {"name": "raw", "version": "2.0", "source_only": true, "requires": ["ready"]}])"));
        const ScopedVariable index("PIP_INDEX_URL", ordinary.address());
        for (const QString name : {"ready", "raw"}) {
            const Json recipe{{"schema", 1}, {"id", name}, {"python", "3.8"}, {"packages", Json::array({name})}};
            const Run run =
                wizard({"install", "--recipe", m_sandbox.writeJson("recipe.json", recipe), "--name", name, "--yes"});
            VERIFY_EXIT(run, 0);
            QCOMPARE(run.errors.contains("takes Python 3.8 itself"), name == "raw");
            QVERIFY2(!run.errors.contains("Failed to"), qPrintable(run.errors));
        }
        VERIFY_CONTAINS(wizard({"export", "--name", "raw"}).output, "raw==2.0\n      - ready==1.0");
        QCOMPARE(readFile(m_sandbox.path("sources/builders")).replace("3.8\n", ""), "");
    }

    void pyPIsBuildStandsInWhenTheVendorIsDown() {
        const LoopbackIndex ordinary(
            m_sandbox.path("pypi"),
            Json::parse(R"([{"name": "torch", "version": "2.0.1"}, {"name": "numpy", "version": "1.0"}])"));
        const ScopedVariable index("PIP_INDEX_URL", ordinary.address());
        const QString down = ordinary.address() + "/gone";
        const Run run = install("fallback", catalogWith("torch.json", "torch", "2.0.1", "cu118", down),
                                {"--require", "torch==2.0.1"});
        VERIFY_CONTAINS(run.entry("steps", "index")["detail"].text(), "PyPI's build is used instead");
        QCOMPARE(run.entry("checks", "versions")["status"].text(), "ok");
        VERIFY_CONTAINS(wizard({"export", "--name", "fallback", "--yes"}).output, "torch==2.0.1\n");

        const Run refused =
            install("none", catalogWith("torch.json", "torch", "1.7.1", "cu110", down), {"--require", "torch==1.7.1"});
        VERIFY_EXIT(refused, 1);
        VERIFY_CONTAINS(refused.errors, "PyPI has no build that suits");
        QVERIFY(!QFileInfo::exists(m_sandbox.path("home/envs/none")));
    }

    void pyTorchsIndexNeitherHidesTheMirrorNorEndsTheDates() {
        const Json builds{{{"name", "torch"},
                           {"version", "1.7.1+cu110"},
                           {"source", m_torch},
                           {"requires", {"six"}},
                           {"folder", "cu110"},
                           {"host", "localhost"}},
                          {{"name", "six"}, {"version", "1.15.0"}, {"folder", "cu110"}, {"host", "localhost"}}};
        const LoopbackIndex broken(m_sandbox.path("broken"), builds);
        const LoopbackIndex vendor(m_sandbox.path("bucket"), builds);
        m_sandbox.write("broken/broken", "");
        m_sandbox.write("bucket/bucket", "");
        const LoopbackIndex mirror(m_sandbox.path("mirror"), Json::parse(R"([
            {"name": "six", "version": "1.15.0", "date": "2020-05-21"}, {"name": "numpy", "version": "1.19.4", "date": "2020-11-02"},
            {"name": "helper", "version": "1.0", "date": "2020-06-01"}, {"name": "helper", "version": "2.0", "date": "2025-06-01"},
            {"name": "other", "version": "1.0", "date": "2020-06-01"}])"));
        const MadeUpProject project(
            m_sandbox.path("paper"),
            {{"requirements.txt", "torch==1.7.1\nhelper\nother==0.9\n"}, {"train.py", "import torch, helper\n"}});
        const Run run =
            install("dated", catalogWith("torch.json", "torch", "1.7.1", "cu110", vendor.address() + "/cu110"),
                    {project.folder(), "--date", "2021-01-01", "--pip-source", mirror.address(), "--torch-source",
                     broken.address() + ',' + vendor.address()});
        VERIFY_CONTAINS(run.all(), "The source of PyTorch builds");
        const QString exported = wizard({"export", "--name", "dated", "--yes"}).output;
        QVERIFY2(exported.contains("helper==1.0\n"), qPrintable(run.all().right(3000)));
        VERIFY_CONTAINS(exported, "torch==1.7.1+cu110\n");
        VERIFY_CONTAINS(readFile(m_sandbox.path("mirror/requests")), "six-1.15.0");
        QVERIFY(!readFile(m_sandbox.path("bucket/requests")).contains("six-"));
    }

    void oldPipTakesTheVendorsBuildOfTheSameVersion() {
        const LoopbackIndex vendor(m_sandbox.path("cu100"),
                                   Json::parse(R"([{"name": "torch", "version": "1.1.0", "source": "CUDA = 10"}])"));
        const LoopbackIndex ordinary(m_sandbox.path("cu90"), Json::parse(R"([
            {"name": "torch", "version": "1.1.0", "source": "CUDA = 9"}, {"name": "numpy", "version": "1.16.6"},
            {"name": "future", "version": "0.18"}, {"name": "typing", "version": "3.7"}])"));
        const ScopedVariable index("PIP_INDEX_URL", ordinary.address());
        const Run run = wizard({"install", "--machine",
                                m_sandbox.writeJson("turing.json", toJson(machineWith("GeForce RTX 2080 Ti", "7.5"))),
                                "--catalog", catalogWith("torch.json", "torch", "1.1.0", "cu100", vendor.address()),
                                "--name", "old", "--yes", "--require", "torch==1.1.0", "--require", "python==2.7"});
        const Run shown = python(m_sandbox.path("home/envs/old"), "import torch; print(torch.CUDA)");
        QVERIFY2(shown.output == "10\n", qPrintable(run.all().right(2500) + shown.all()));
    }

    void aSoundGpuIsVerified() {
        const LoopbackIndex vendor(m_sandbox.path("torch"),
                                   Json::array({{{"name", "torch"}, {"version", "1.7.1+cu110"}, {"source", m_torch}}}));
        const ScopedVariable gpu("FAKE_GPU", "sound");
        const Run run = install("torch", catalogWith("torch.json", "torch", "1.7.1", "cu110", vendor.address()),
                                {"--require", "torch==1.7.1"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["outcome"].text(), "gpu");
        QCOMPARE(run.entry("checks", "gpu-speed")["status"].text(), "ok");
    }

    void aFaultyGpuIsNot_data() {
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("detail");
        QTest::newRow("wrong-matmul") << "failed" << "gpu-compute" << "matrix product gave wrong numbers";
        QTest::newRow("wrong-convolution") << "failed" << "gpu-compute" << "convolution gave wrong numbers";
        QTest::newRow("wrong-step") << "failed" << "gpu-compute" << "training step gave wrong numbers";
        QTest::newRow("uncounted") << "cpu-only" << "gpu-compute" << "finds no GPU";
        QTest::newRow("nan") << "failed" << "gpu-compute" << "NaN";
        QTest::newRow("hang") << "failed" << "gpu-compute" << "time limit";
        QTest::newRow("error") << "failed" << "gpu-compute" << "CUBLAS_STATUS_EXECUTION_FAILED";
        QTest::newRow("crash-on-import") << "failed" << "imports" << "segmentation fault";
        QTest::newRow("absent") << "cpu-only" << "gpu-compute" << "finds no GPU";
    }
    void aFaultyGpuIsNot() {
        QFETCH(QString, outcome);
        QFETCH(QString, check);
        QFETCH(QString, detail);
        const ScopedVariable gpu("FAKE_GPU", QTest::currentDataTag());
        const Run run = wizard({"verify", "--name", "torch", "--json", "--verbose", "--time-limit",
                                detail == "time limit" ? "10" : "120"});
        VERIFY_EXIT(run, outcome == "failed" ? 1 : 0);
        QCOMPARE(run.json()["outcome"].text(), outcome);
        VERIFY_CONTAINS(run.entry("checks", check)["detail"].text(), detail);
        QCOMPARE(run.errors.contains("Fatal Python error: Segmentation fault"), check == "imports");
    }
};

QTEST_GUILESS_MAIN(VendorIndexTest)
#include "vendor_index_test.moc"
