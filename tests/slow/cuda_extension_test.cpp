#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

namespace {

const Files paper{
    {"requirements.txt", "torch==1.4.0\n"},
    {"ops/setup.py",
     "from setuptools import setup\nfrom torch.utils.cpp_extension import BuildExtension, CUDAExtension\n"
     "setup(name='twice', ext_modules=[CUDAExtension('twice', ['twice.cu'])], cmdclass={'build_ext': BuildExtension})\n"},
    {"ops/twice.cu", "#include <torch/extension.h>\n__global__ void kernel(float* x) { x[threadIdx.x] *= 2; }\n"
                     "void run(at::Tensor x) { kernel<<<1, x.numel()>>>(x.data_ptr<float>()); }\n"
                     "PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def(\"run\", &run); }\n"}};

} // namespace

/// A project's own CUDA code compiles and links for a card that this machine need not have.
class CudaExtensionTest : public QObject {
    Q_OBJECT

private slots:
    void itIsBuiltForTheCard_data() {
        QTest::addColumn<QString>("code");
        QTest::newRow("8.9") << "code=sm_86";
        QTest::newRow("12.0") << "code=sm_120";
    }
    void itIsBuiltForTheCard() {
        QFETCH(QString, code);
        const Sandbox sandbox;
        const MadeUpProject project(sandbox.path("paper"), paper);
        const Machine machine = machineWith("Some card", QTest::currentDataTag(), "581.29");
        const Run run = wizard({"install", project.folder(), "--machine",
                                sandbox.writeJson("machine.json", toJson(machine)), "--name", "paper", "--yes"});
        VERIFY_EXIT(run, 0);
        const Run found = python(sandbox.path("home/envs/paper"), "import torch, twice; print(twice.__file__)");
        QVERIFY2(found.status == 0, qPrintable(run.all().split('\n').filter("error").join('\n')));
        VERIFY_CONTAINS(runTool({"grep", "-rh", "--include=build.ninja", "gencode", project.folder()}).output, code);
    }
};

QTEST_GUILESS_MAIN(CudaExtensionTest)
#include "cuda_extension_test.moc"
