#include "core/base/places.h"
#include "core/network/user_settings.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

/// Types an option's `by_hand` lines into a shell that has real conda and pip, and nothing of the wizard.
class ByHandTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    Run typed(const QStringList& what, const QString& option, const QString& then) const {
        const Field plan = wizard(QStringList{"plan", "--json"} + what).entry("options", option);
        const QStringList lines =
            QStringList{"source conda/etc/profile.d/conda.sh", "set -e"} + plan["by_hand"].texts();
        return runTool({"env", "HOME=" + m_sandbox.path("."), "CONDA_SSL_VERIFY=" + systemCertificates(), "bash", "-c",
                        lines.join('\n') + '\n' + then},
                       m_sandbox.path("."));
    }

private slots:
    void initTestCase() {
        VERIFY_EXIT(runTool({places::tool("micromamba"), "create", "-y", "--override-channels", "-c", "conda-forge",
                             "--ssl-verify", systemCertificates(), "-p", m_sandbox.path("conda"), "conda"}),
                    0);
    }

    void aPyTorchProjectTrains() {
        const MadeUpProject project(
            m_sandbox.path("paper"),
            {{"requirements.txt", "torch==1.4.0\ntorchvision\nscipy\n"},
             {"train.py", "import numpy, scipy.sparse, torch, torchvision\nw = torch.ones(1, requires_grad=True)\n"
                          "(w * w).backward()\nprint('gradient', numpy.float(w.grad))\n"}});
        const Run run = typed({project.folder(), "--date", "2020-03-01"}, "cpu", "python paper/train.py");
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.output, "gradient 2.0");
    }

    void tensor2tensorTrainsAndLoadsItsCuda() {
        const QString common = " --problem=algorithmic_reverse_binary40_test --data_dir=data";
        const Run run =
            typed({"--recipe", "tensor2tensor", "--card", "2080 Ti"}, "gpu",
                  "python -c 'import ctypes; ctypes.CDLL(\"libcudnn.so.7\"); ctypes.CDLL(\"libcublas.so.10.0\")'\n"
                  "grep -q 'kwargs or {}' \"$CONDA_PREFIX\"/lib/*/site-packages/tensor2tensor/rl/gym_utils.py\n"
                  "t2t-datagen --tmp_dir=tmp" +
                      common +
                      "\nt2t-trainer --output_dir=model --model=transformer "
                      "--hparams_set=transformer_tiny --hparams=batch_size=256 --train_steps=5 --schedule=train" +
                      common);
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.all(), "Loss for final step");
    }
};

QTEST_GUILESS_MAIN(ByHandTest)
#include "by_hand_test.moc"
