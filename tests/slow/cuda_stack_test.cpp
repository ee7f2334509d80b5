#include "core/base/places.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

/// The tensorflow-1.14 recipe's GPU option, installed for real on a machine that need have no GPU.
class CudaSpecTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_prefix = m_sandbox.path("我的 env");

private slots:
    void cudaLoadsAndAMissingGpuIsNoSuccess() {
        const ScopedVariable hidden("CUDA_VISIBLE_DEVICES", "-1");
        const QString profile =
            m_sandbox.writeJson("machine.json", toJson(machineWith("NVIDIA GeForce RTX 2080 Ti", "7.5")));
        const Run run = wizard(
            {"install", "--recipe", "tensorflow-1.14", "--machine", profile, "--prefix", m_prefix, "--yes", "--json"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["device"].text() + ' ' + run.json()["outcome"].text(), "gpu cpu-only");
        QCOMPARE(run.entry("checks", "libraries")["status"].text(), "ok");
        VERIFY_CONTAINS(run.entry("checks", "libraries")["detail"].text(), "libcudnn.so.7");
        QCOMPARE(run.entry("checks", "gpu-compute")["status"].text(), "warning");
        QCOMPARE(run.entry("checks", "recipe-1")["status"].text(), "ok");
        QCOMPARE(python(m_prefix, "import ctypes; print(ctypes.CDLL('libcudnn.so.7').cudnnGetVersion())").output,
                 "7605\n");
    }

    void activatingSetsTheLibraryPath() {
        const QString script =
            R"sh(eval "$("$0" shell hook --shell bash)"; micromamba activate "$1"; printenv LD_LIBRARY_PATH)sh";
        const ScopedVariable root("MAMBA_ROOT_PREFIX", m_sandbox.path("root"));
        VERIFY_CONTAINS(runTool({"bash", "-c", script, places::tool("micromamba"), m_prefix}).all(),
                        m_prefix + "/lib/cuda-links");
    }

    void theExportedLibraryPathFindsCuda() {
        const QString exported = wizard({"export", "--prefix", m_prefix}).output;
        VERIFY_CONTAINS(exported, "- cudatoolkit=10.0.130\n  - cudnn=7.6.5.32\n");
        VERIFY_CONTAINS(exported, "LD_LIBRARY_PATH: \"$ORIGIN/../lib:/usr/lib/wsl/lib\"");
        // A program without Python's RPATH, as a framework linked with RUNPATH effectively is.
        const QString plain = m_prefix + "/bin/plain";
        QVERIFY(QFile::copy("/bin/bash", plain));
        const QString preload = "LD_PRELOAD=libcudart.so.10.0";
        VERIFY_CONTAINS(runTool({"env", preload, plain, "-c", ":"}).errors, "cannot be preloaded");
        QCOMPARE(runTool({"env", preload, "LD_LIBRARY_PATH=$ORIGIN/../lib", plain, "-c", ":"}).errors, "");
    }

    void aMissingLibraryFailsVerification() {
        QVERIFY(QFile::remove(m_prefix + "/lib/cuda-links/libcudnn.so.7"));
        const Run run = wizard({"verify", "--prefix", m_prefix, "--json"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.entry("checks", "libraries")["detail"].text(), "Cannot load libcudnn.so.7");
    }
};

QTEST_GUILESS_MAIN(CudaSpecTest)
#include "cuda_stack_test.moc"
