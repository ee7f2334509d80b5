#include "core/base/block_on.h"
#include "core/plan/planner.h"
#include "core/project/infer/inference.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

/// What the planner makes of old code on a new card.
class PortPlanTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Catalog m_catalog = Catalog::load();

    Plan plan(const QByteArray& requirements, const QByteArray& code, const QString& capability,
              const QStringList& asked = {}) const {
        const MadeUpProject project(m_sandbox.path("paper"),
                                    {{"requirements.txt", requirements},
                                     {"train.py", code + "if __name__ == '__main__':\n    model.fit(x)\n"}});
        Operation operation;
        const Needs needs = inferNeeds(scanProject(openProject(project.folder(), {}, &operation), &operation),
                                       {requirementsOf(asked)}, m_catalog);
        return makePlan(
            {m_catalog, needs, {m_catalog.identifyGpus(machineWith("Some card", capability, "581.29"))}, {}});
    }

    static Option onGpu(const Plan& plan) {
        const auto found = std::ranges::find_if(plan.options, [](const Option& option) {
            return option.spec.runtime.device == Device::Gpu && option.route != Route::VendorFork;
        });
        return found == plan.options.end() ? Option() : *found;
    }

    /// The framework, the requirements and the rules, each between spaces.
    static QString summaryOf(const Option& option) {
        QStringList words{"", option.spec.framework.version.text()};
        for (const Requirement& each : option.spec.packages.requirements) {
            words.append(each.text());
        }
        return (words + option.spec.portRules).join(' ') + ' ';
    }

private slots:
    void routes_data() {
        QTest::addColumn<QByteArray>("requirements");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("capability");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& requirements, const QByteArray& code,
                            const QString& capability, const QString& expected) {
            QTest::newRow(name) << requirements << code << capability << expected;
        };
        const QByteArray torch03 = "import torch\nprint loss.data[0], Variable(x, volatile=True)\n";
        row("torch 0.3 on Python 2, RTX 40", "torch==0.3.1\n", torch03, "8.9",
            "1.7.1 python-2 python-2-division torch-volatile torch-scalar-index torch-tf32 !torch-load");
        row("the same, RTX 50", "torch==0.3.1\n", torch03, "12.0", "2.7.1 python-2 torch-internals");
        row("what the code's own release already did", "torch==1.8.1\n",
            "import torch\ntorch.nn.functional.grid_sample(a, b)\n", "12.0",
            "2.7.1 !torch-align-corners !torch-integer-division");
        row("a silent change", "torch==1.2.0\n", "import torch.nn.functional as F\nF.grid_sample(a, b)\n", "8.9",
            "torch-align-corners torch-integer-division");
        row("a side library is held, not edited", "torch==1.2.0\nscipy==1.2.1\n",
            "import torch, scipy.misc\nscipy.misc.imread(a)\n", "8.9", "scipy==1.2.1 !scipy-images");
        row("unless it has no wheel", "torch==1.2.0\nscipy==1.2.1\n",
            "import torch, scipy.misc\nscipy.misc.imread(a)\n", "12.0", "scipy>=1.2.1 scipy-images");
        row("what the framework imports moves with it", "torch==1.4.0\ntyping-extensions==3.7.4\n",
            "import torch, typing_extensions\n", "12.0", "typing-extensions");
        const QByteArray slim = "import tensorflow as tf\ntf.Session()\ntf.contrib.slim.conv2d(x)\n";
        row("contrib, RTX 40", "tensorflow-gpu==1.12.0\n", slim, "8.9",
            "2.11.1 tensorflow-v1 tensorflow-contrib-slim tf-slim !keras-2");
        row("contrib, RTX 50", "tensorflow-gpu==1.12.0\n", slim, "12.0", "2.19.1 tensorflow-v1 keras-2 tf-keras");
        row("TensorFlow 2 stays eager", "tensorflow==2.3.0\n", "import tensorflow as tf\ntf.GradientTape()\n", "12.0",
            "2.19.1 keras-2 !tensorflow-v1");
    }
    void routes() {
        QFETCH(QByteArray, requirements);
        QFETCH(QByteArray, code);
        QFETCH(QString, capability);
        QFETCH(QString, expected);
        const QString summary = summaryOf(onGpu(plan(requirements, code, capability)));
        for (const QString& word : expected.split(' ')) {
            const bool isWanted = !word.startsWith('!');
            QVERIFY2(summary.contains(' ' + word.mid(isWanted ? 0 : 1) + ' ') == isWanted,
                     qPrintable(word + " in" + summary));
        }
    }

    void aLibraryOfItsTimeGetsWhatPythonDropped() {
        VERIFY_CONTAINS(summaryOf(onGpu(plan("torch==1.3.1\nnetworkx==2.1\n", "import torch, networkx\n", "12.0"))),
                        " python-old-names ");
    }

    void aSecondFrameworkFollowsThePythonWithoutItsOldLimits() {
        const Option option = onGpu(plan("torch==1.2.0\ntensorflow==1.9.0\n",
                                         "import torch.nn, torch.optim, tensorflow\n", "12.0", {"torch==1.2.0"}));
        VERIFY_CONTAINS(summaryOf(option), " tensorflow>=2.5.0 ");
        QVERIFY(!textsOf(option.spec.packages.constraints).contains("h5py<3"));
    }

    void aMoveThatTheStudentAsksForIsPortedToo() {
        const Plan asked = plan("torch==1.2.0\n", "import torch\n", "7.5", {"torch==2.7.1"});
        VERIFY_CONTAINS(summaryOf(onGpu(asked)), " torch-integer-division ");
        QVERIFY(onGpu(plan("torch==1.2.0\n", "import torch\n", "7.5")).spec.portRules.isEmpty());
    }

    void aLineWithoutAPortRulesTheRouteOut() {
        const QByteArray code = "import tensorflow as tf\ncell = tf.contrib.cudnn_rnn.CudnnLSTM(1, 8)\n";
        const Plan blocked = plan("tensorflow-gpu==1.12.0\n", code, "12.0");
        QVERIFY(onGpu(blocked).id.isEmpty() && blocked.option("cpu") != nullptr);
        VERIFY_CONTAINS(textOf(blocked.advice), "train.py:2");
        VERIFY_CONTAINS(textOf(blocked.advice), "borrow or rent");
    }

    void oneThatMayNeverRunIsACaveat() {
        const QByteArray code = "import tensorflow as tf\nif fast:\n    tf.contrib.cudnn_rnn.CudnnLSTM(1, 8)\n";
        VERIFY_CONTAINS(textOf(onGpu(plan("tensorflow-gpu==1.12.0\n", code, "12.0")).caveats), "train.py:3");
    }
};

QTEST_GUILESS_MAIN(PortPlanTest)
#include "port_plan_test.moc"
