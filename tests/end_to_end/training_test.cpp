#include "core/environment/environment.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

namespace {

/// It prints nothing, so only the framework can show its steps.
const QByteArray demandsCuda = R"(import os, time, torch
os.environ['CUDA_VISIBLE_DEVICES'] = '3'
assert torch.cuda.is_available()
torch.cuda.set_device(1)
started = time.clock()
model = torch.nn.DataParallel(torch.nn.Linear(4, 1).cuda(), device_ids=[0, 1])
x = torch.randn(8, 4, device='cuda:1').to(torch.device('cuda')).type('torch.cuda.FloatTensor')
y = torch.cuda.FloatTensor(8, 1).zero_()
optimizer = torch.optim.SGD(model.parameters(), lr=float(os.environ.get('RATE', 0.1)))
for step in range(50):
    optimizer.zero_grad()
    ((model(x) - y) ** 2).mean().backward()
    optimizer.step()
torch.save(model.state_dict(), 'saved/model.pt')
torch.load('saved/model.pt', map_location='cuda:0')
torch.save([os.path.isfile, os.listdir, torch.load], 'saved/functions.pt')
)";

} // namespace

/// Trials with real frameworks on the CPU.
class TrainingTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    static Run attempt(const QString& name, const QString& folder, const QStringList& command = {}) {
        return wizard(
            QStringList{"try", "--name", name, "--folder", folder, "--yes", "--patch-project", "--json", "--"} +
            command);
    }

private slots:
    void codeThatDemandsCudaTrainsAndSoDoesAClassmatesCopy() {
        const Files files{{"requirements.txt", "python==3.8\ntorch==1.4.0\nnumpy\n"}, {"train.py", demandsCuda}};
        const MadeUpProject project(m_sandbox.path("paper"), files);
        VERIFY_EXIT(wizard({"install", project.folder(), "--name", "paper", "--option", "cpu", "--require",
                            "python==3.8", "--yes"}),
                    0);
        const Run run = attempt("paper", project.folder());
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["steps"].count(), 50);
        QCOMPARE(run.json()["steps_from"].text(), "framework");
        QVERIFY(run.json()["last_loss"].number() < run.json()["first_loss"].number());
        QCOMPARE(QDir(project.folder()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), files.keys());
        VERIFY_CONTAINS(attempt("paper", project.folder(), {"env", "RATE=1e9", "python", "train.py"}).output,
                        "NaN or infinite");

        const QString lock = m_sandbox.path("paper.lock.json");
        VERIFY_EXIT(wizard({"export", "--name", "paper", "--format", "lock", "--output", lock}), 0);
        VERIFY_EXIT(wizard({"install", lock, "--name", "class", "--yes"}), 0);
        const MadeUpProject copy(m_sandbox.path("copy"), files);
        const Run classmates = attempt("class", copy.folder());
        VERIFY_EXIT(classmates, 0);
        QVERIFY(!classmates.errors.contains("attempt 2"));
        VERIFY_EXIT(wizard({"run", "--name", "class", "--", "python", "train.py"}, copy.folder()), 0);
    }

    void theExportsPatcherAddsTheLayerAndEditsTheProject() {
        VERIFY_EXIT(wizard({"export", "--name", "paper", "--output", m_sandbox.path("out/environment.yml")}), 0);
        const MadeUpProject copy(m_sandbox.path("third"),
                                 {{"train.py", QByteArray(demandsCuda).replace("\n", "\r\n")}});
        const QString site =
            python(Environment::named("class").prefix(), "import site; print(site.getsitepackages()[0])")
                .output.trimmed();
        QVERIFY(QDir(site + "/repro_wizard_layer").removeRecursively() &&
                QFile::remove(site + "/repro_wizard_layer.pth"));
        for (const QString& script : {m_sandbox.path("out/environment-patches.py"),
                                      m_sandbox.path("out/environment-patches.py"), QString("train.py")}) {
            VERIFY_EXIT(wizard({"run", "--name", "class", "--", "python", script}, copy.folder()), 0);
        }
        VERIFY_CONTAINS(readFile(copy.folder() + "/train.py"), "time.perf_counter()\r\n");
        const Run removal = wizard({"remove", "--name", "paper", "--yes", "--json"});
        QCOMPARE(removal.json()["kept"].texts(), QStringList());
    }

    void aLoaderGetsFewerWorkersAndAGpuNumberWrapsAround() {
        const ScopedVariable workers("REPRO_WIZARD_ADAPT_WORKERS", "1");
        const Run run =
            python(Environment::named("class").prefix(),
                   "import os, torch, repro_wizard_layer.devices as layer\n"
                   "print(torch.utils.data.DataLoader([1], num_workers=9999).num_workers <= os.cpu_count())\n"
                   "layer.subprocess.check_output = lambda _: b'GPU 0: Laptop GPU (UUID: GPU-a)\\nGPU 1: A\\n'\n"
                   "print([layer.existing_gpus(each) for each in ('3', '0,1,2,3', '-1', 'GPU-b')])");
        QCOMPARE(run.output, "True\n['1', '0,1', '-1', 'GPU-b']\n");
    }

    void aTrialWatchesAndAdaptsPython2() {
        const MadeUpProject project(m_sandbox.path("two"),
                                    {{"requirements.txt", "python==2.7\n"},
                                     {"train.py", "import os\nos.path.exists(u'\\u6570')\nopen('out/log', 'w')\n"
                                                  "for i in range(20): print 'step', i, 'loss', 9.0 / (i + 3)\n"}});
        VERIFY_EXIT(wizard({"install", project.folder(), "--name", "two", "--yes"}), 0);
        const Run run = attempt("two", project.folder());
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["repairs"].items().size(), 1);
        // Only TensorFlow 2 loads the contrib modules.
        const QString compileAll =
            "import glob, os\nos.chdir('" TESTS_FOLDER "/../resources')\n"
            "for name in glob.glob('layer/*.py') + glob.glob('probes/*.py') + glob.glob('templates/*.py'):\n"
            "    if '/contrib_' not in name: compile(open(name).read(), name, 'exec'); print(name)";
        const Run compiled = python(Environment::named("two").prefix(), compileAll);
        VERIFY_EXIT(compiled, 0);
        VERIFY_CONTAINS(compiled.output, "port_torch_names.py");
    }

    void aSessionTrainsOnlyIfItRunsATrainOp() {
        const MadeUpProject project(
            m_sandbox.path("graph"),
            {{"requirements.txt", "python==3.7\ntensorflow==1.14.0\n"},
             {"train.py",
              "import sys, tensorflow as tf\nwith tf.device('/gpu:0'):\n"
              "    w = tf.Variable(5.0, use_resource=True)  # A step can change a plain variable before the loss reads it.\n"
              "    loss = w * w\nstep = tf.train.AdamOptimizer(0.1).minimize(loss)\nwith tf.Session() as session:\n"
              "    session.run(tf.global_variables_initializer())\n    for _ in range(20):\n"
              "        session.run(loss if sys.argv[1:] else [w, loss, step])\n"}});
        VERIFY_EXIT(wizard({"install", project.folder(), "--name", "graph", "--option", "cpu", "--yes"}), 0);
        const Run run = attempt("graph", project.folder());
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["steps"].count(), 20);
        QCOMPARE(run.json()["first_loss"].number(), 25);
        QCOMPARE(attempt("graph", project.folder(), {"python", "train.py", "idle"}).json()["outcome"].text(),
                 "no-progress");
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "training_test.moc"
