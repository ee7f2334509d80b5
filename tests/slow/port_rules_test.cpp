#include "core/environment/environment.h"
#include "core/environment/layer.h"
#include "tests/support/port_examples.h"

using namespace rw;
using namespace rw::test;

namespace {

using Outputs = QMap<QString, QString>;

const char* const stacks = R"([
  {"id": "python-2", "python": "2.7", "framework": "torch==1.0.1", "packages": ["torchvision==0.2.2", "numpy==1.16.6"]},
  {"id": "old", "python": "3.6", "framework": "tensorflow==1.15.0", "packages": ["protobuf==3.19.6", "keras==2.2.4", "h5py==2.10.0",
     "numpy==1.16.2", "scipy==1.2.3", "scikit-learn==0.19.2", "pandas==0.25.3", "networkx==2.3", "pillow==6.2.2",
     "pyyaml==5.1.2", "gym==0.17.3", "scikit-image==0.15.0", "gast==0.2.2"]},
  {"id": "new", "python": "3.11", "framework": "tensorflow==2.19.1", "packages": ["tf-slim", "tensorflow-probability==0.25.0",
     "tf-keras==2.19.0", "numpy==2.1.3", "scipy==1.15.3", "scikit-learn==1.6.1",
     "pandas==2.2.3", "networkx==3.4.2", "pillow==11.2.1", "pyyaml==6.0.2", "gym==0.26.2", "scikit-image==0.25.2",
     "jax==0.6.2", "matplotlib==3.10.3"]},
  {"id": "new-torch", "python": "3.11", "conda": ["pytorch-cpu=2.7.1", "torchvision=0.22", "libblas=*=*openblas"]}
])";

} // namespace

/// Each rule's example runs as it is on real old releases, and ported on real new ones. Both must show the same.
class PortRulesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    Outputs run(const QString& stack, const Files& examples, const QStringList& variables, const QStringList& modules) {
        const MadeUpProject folder(m_sandbox.path("examples"), examples);
        const QString result = m_sandbox.write("result.json", "{}");
        const Run ran =
            wizard(QStringList{"run", "--name", stack, "--", "env"} + variables +
                   QStringList{"python", TESTS_FOLDER "/support/run_examples.py", folder.folder(), result} + modules);
        if (ran.status != 0) {
            throw Failure(Message::verbatim(ran.all().right(3000)));
        }
        return Field::foreign(readFile(result), result).textMap();
    }

private slots:
    void initTestCase() {
        for (Json recipe : Json::parse(stacks)) {
            recipe["schema"] = 1;
            const QString file = m_sandbox.writeJson("recipe.json", recipe);
            VERIFY_EXIT(wizard({"install", "--recipe", file, "--name", Field::open(file)["id"].text(), "--yes"}), 0);
        }
        // It imports only with its rule, so a recipe that asked for it would be incomplete.
        VERIFY_EXIT(wizard({"run", "--name", "new", "--", "pip", "install", "tensorflow-estimator==2.15.0"}), 0);
        for (const char* stack : {"new", "new-torch"}) {
            writeLayer(m_sandbox.path("home/envs/") + stack + "/lib/python3.11/site-packages");
        }
    }

    void aPortComputesTheSame_data() {
        QTest::addColumn<QString>("ids");
        QTest::addColumn<QString>("oldStack");
        QTest::addColumn<QString>("newStack");
        QTest::addColumn<QStringList>("modules");
        QTest::newRow("PyTorch") << "^torch" << "python-2" << "new-torch" << QStringList{"torch"};
        QTest::newRow("Python 2") << "^python-2" << "python-2" << "new" << QStringList();
        QTest::newRow("TensorFlow") << "^(tensorflow|keras)" << "old" << "new" << QStringList{"tensorflow"};
        QTest::newRow("the rest") << "^(?!torch|python-2|tensorflow|keras)" << "old" << "new" << QStringList();
    }
    void aPortComputesTheSame() {
        QFETCH(QString, ids);
        QFETCH(QString, oldStack);
        QFETCH(QString, newStack);
        QFETCH(QStringList, modules);
        QList<PortExample> examples = portExamples();
        examples.removeIf([&](const PortExample& each) {
            return each.isUnseenHere || !each.rule->id.contains(QRegularExpression(ids));
        });
        Files before;
        Files after;
        QStringList variables;
        for (const PortExample& each : std::as_const(examples)) {
            before[each.rule->id + ".py"] = each.before;
            after[each.rule->id + ".py"] = ported(each.before, each.rule->id);
            for (const auto& [name, value] : each.rule->variables.asKeyValueRange()) {
                variables.append(name + '=' + value);
            }
        }
        const Outputs original = run(oldStack, before, {}, modules);
        const Outputs unported = run(newStack, before, {}, modules);
        const Outputs port = run(newStack, after, variables, modules);
        QStringList faults;
        for (const PortExample& each : std::as_const(examples)) {
            const QString& id = each.rule->id;
            const QString expected = each.prints.isEmpty() ? original[id] : each.prints;
            if (expected.startsWith("FAILED") || (port[id] == expected) == each.rule->differs) {
                faults.append(id + ": " + expected + "\nbut ported: " + port[id]);
            }
            // NumPy 2 has np.bool again.
            if (unported[id] == expected && id != "numpy-bool") {
                faults.append(id + " shows the same without its rule");
            }
        }
        for (const QString& fault : std::as_const(faults)) {
            qWarning().noquote() << fault;
        }
        QVERIFY(faults.isEmpty() && !examples.isEmpty());
    }
};

QTEST_GUILESS_MAIN(PortRulesTest)
#include "port_rules_test.moc"
