#include "core/base/block_on.h"
#include "core/environment/environment.h"
#include "core/tools/cluster/cluster_check.h"
#include "core/tools/cluster/hosts.h"
#include "core/tools/cluster/rehearsal.h"
#include "tests/support/box_driver.h"
#include "tests/tools/config_cases.h"
#include "ui/doctor/cluster_box.h"
#include "ui/style/theme.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace rw;
using namespace rw::test;
using namespace std::chrono_literals;

namespace {

QString idsOf(const Cluster& cluster) {
    QStringList ids;
    for (const ClusterProblem& problem : cluster.problems) {
        ids.append(problem.id + (problem.status == Status::Warning ? "?" : ""));
    }
    return ids.join(' ');
}

void addRows(const QList<ConfigCase>& cases) {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("problems");
    for (const ConfigCase& each : cases) {
        QTest::newRow(each.name) << each.text << each.problems;
    }
}

QString loopback(quint16 port) {
    return "127.0.0.1:" + QString::number(port);
}

/// In place of TensorFlow: each node leaves a mark and hangs, except that FAILING dies once all have started.
const QByteArray hangingTensorFlow = R"(
import json, os, sys, time
role = json.loads(os.environ["TF_CONFIG"])["task"]["type"]
marks = os.environ["MARKS"]
open(os.path.join(marks, role), "w").close()
while role != os.environ.get("FAILING") or len(os.listdir(marks)) < 3:
    time.sleep(0.05)
print("ImportError: numpy is too new")
print("AttributeError: 'NoneType' object has no attribute 'UnimplementedError'")
sys.exit(1)
)";

} // namespace

class ClusterTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Environment m_environment;
    const ScopedVariable m_temporary{"TMPDIR", m_sandbox.path("tmp")};

    qsizetype nodesStarted() const { return QDir(m_sandbox.path("marks")).entryList(QDir::Files).size(); }
    int processesLeft() const { return processesMentioning(m_sandbox.path("tmp")); }

private slots:
    void initTestCase() {
        applyTheme();
        makeFolder(m_sandbox.path("tmp"));
        m_environment = Environment::at(m_sandbox.path("hanging"));
        m_environment.begin({{{.title = Message::verbatim("mine"), .fingerprint = "a"}},
                             "cpu",
                             {.packages = {.python = Version("3.7")}}});
        m_sandbox.write("modules/tensorflow.py", hangingTensorFlow);
        const QStringList exports{"export", "PATH=" + QFileInfo(TEST_PYTHON).path(),
                                  "PYTHONPATH=" + m_sandbox.path("modules"), "MARKS=" + m_sandbox.path("marks")};
        // Without this file, an upgrade would replace the activation.
        writeFile(m_environment.stateFolder() + "/limits.txt", {});
        writeFile(m_environment.activatePath(), shellJoin(exports).toUtf8());
    }

    void init() {
        QDir(m_sandbox.path("marks")).removeRecursively();
        makeFolder(m_sandbox.path("marks"));
    }

    void everySpellingGivesTheSameCommands_data() { addRows(spellings()); }
    void everySpellingGivesTheSameCommands() {
        QFETCH(QString, text);
        const Cluster cluster = checkCluster(text);
        QTEST(idsOf(cluster), "problems");
        QVERIFY(cluster.hasCommands());
        QCOMPARE(cluster.configFor(cluster.nodes.at(1)), goodConfigWith(" ", ""));
    }

    void eachMistakeIsNamed_data() { addRows(otherClusters()); }
    void eachMistakeIsNamed() {
        QFETCH(QString, text);
        const Cluster cluster = checkCluster(text);
        QTEST(idsOf(cluster), "problems");
        QCOMPARE(cluster.hasCommands(), cluster.status() != Status::Bad);
    }

    void commentsAndTrailingCommasAreExplained() {
        for (const QString& text : {"# mine\n" + goodConfig, goodConfigWith("]}", "], }")}) {
            VERIFY_CONTAINS(checkCluster(text).problems.at(0).text.text(), "no comments, and no comma");
        }
    }

    void whatCannotBeJudgedIsRefused() {
        const auto refusal = [](const QString& text) { return failureOf([&] { checkCluster(text); }); };
        VERIFY_CONTAINS(refusal(" \n"), "is empty");
        VERIFY_CONTAINS(refusal(QString(9000, '[')), "nested too deeply");
        VERIFY_CONTAINS(refusal("TF_CONFIG='" + goodConfigWith(": 0", ": '$RANK'") + "'"), "depends on $RANK");
        VERIFY_CONTAINS(refusal("config = " + goodConfigWith(": 0", ": FLAGS.rank")), "depends on FLAGS.rank");
        VERIFY_CONTAINS(refusal("config = {'cluster': config}"), "depends on config");
    }

    void builtCommandsSurviveARealShell() {
        const Run run = wizard({"cluster", "--chief", "a:2222", "--worker", "b：2222，c:2222", "--ps", "[fd00::1]:2222",
                                "--command", "cd / && printenv TF_CONFIG", "--json"});
        VERIFY_EXIT(run, 0);
        QStringList tasks;
        for (const Field& node : run.json()["nodes"].items()) {
            const QString received = runTool({"sh", "-c", node["command"].text()}).output;
            QCOMPARE(checkCluster(received).status(), Status::Good);
            const Field task = Field::foreign(received.toUtf8(), "TF_CONFIG")["task"];
            tasks.append(task["type"].text() + QString::number(task["index"].count()));
        }
        QCOMPARE(tasks.join(' '), "chief0 worker0 worker1 ps0");
    }

    void theCommandReadsTheVariableOrAFile() {
        const ScopedVariable variable("TF_CONFIG", goodConfigWith(": 0", ": 1"));
        const Run run = wizard({"cluster"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.output, "the last worker is number 0");
        VERIFY_EXIT(wizard({"cluster", m_sandbox.write("good.json", "\xef\xbb\xbf" + goodConfig.toUtf8())}), 0);
        VERIFY_EXIT(wizard({"cluster", m_sandbox.path("good.json"), "--ps", "a:2222"}), 2);
        VERIFY_EXIT(wizard({"cluster", "--rehearse"}), 2);
    }

    void hostsAreListeningClosedOrSilent() {
        QTcpServer listening;
        QVERIFY(listening.listen(QHostAddress::LocalHost));
        QTcpSocket closed;
        QVERIFY(closed.bind(QHostAddress::LocalHost));
        // A server whose queue is full ignores callers, as a firewall does.
        QTcpServer full;
        full.setListenBacklogSize(0);
        QVERIFY(full.listen(QHostAddress::LocalHost));
        full.pauseAccepting();
        QTcpSocket filler;
        filler.connectToHost(QHostAddress::LocalHost, full.serverPort());
        QVERIFY(filler.waitForConnected());

        const Cluster cluster =
            buildCluster(loopback(listening.serverPort()), loopback(closed.localPort()), loopback(full.serverPort()));
        Operation operation;
        QStringList kinds;
        for (const HostAnswer& answer : blockOn(testHosts(cluster.nodes, &operation, 500ms))) {
            kinds.append(nameOf(answer.kind));
        }
        QCOMPARE(kinds.join(' '), "listening closed silent");
        QTimer::singleShot(50ms, &operation, &Operation::cancel);
        VERIFY_CONTAINS(failureOf([&] { blockOn(testHosts(cluster.nodes, &operation, 600s)); }), "Cancelled");
    }

    void examplesAndClosedNetworksAreRuledOut() {
        const QList<Node> nodes = buildCluster("localhost:2222", "gpu-2:2222", "example.com:2222").nodes;
        QVERIFY(reasonToSkip(nodes[0], {.registriesOnly = true}).isEmpty());
        QVERIFY(reasonToSkip(nodes[1], {}).isEmpty());
        VERIFY_CONTAINS(reasonToSkip(nodes[1], {.registriesOnly = true}).text(), "REGISTRIES_ONLY");
        VERIFY_CONTAINS(reasonToSkip(nodes[2], {}).text(), "no real address");
    }

    void aFailingNodeEndsTheRehearsalWithItsCause() {
        const ScopedVariable failing("FAILING", "ps");
        const Run run = wizard({"cluster", "--rehearse", "--prefix", m_environment.prefix(), "--json"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.json()["error"]["message"].text(), "ps failed");
        VERIFY_CONTAINS(run.json()["error"]["message"].text(), "The cause: ImportError: numpy is too new");
        QCOMPARE(nodesStarted(), 3);
        QCOMPARE(processesLeft(), 0);
    }

    void withoutAPrivateNetworkNoNodeStarts() {
        // A user namespace without a map may make no further one, as on a system that forbids them.
        const QStringList forbidding{"unshare", "--user"};
        const QStringList words{wizardProgram(), "cluster", "--rehearse", "--prefix", m_environment.prefix()};
        const bool isForbiddenAlready = runTool(forbidding + QStringList{"true"}).status != 0;
        VERIFY_EXIT(runTool(isForbiddenAlready ? words : forbidding + words), 1);
        QCOMPARE(nodesStarted(), 0);
    }

    void aRehearsalThatHangsIsStoppedAtItsLimit() {
        Operation operation;
        VERIFY_CONTAINS(failureOf([&] { blockOn(rehearse(m_environment, &operation, 2s)); }),
                        "did not finish in 2 seconds");
        QCOMPARE(processesLeft(), 0);
        QVERIFY(QDir(m_sandbox.path("tmp")).isEmpty());
    }

    void theBoxChecksAndConnectsOnlyOnRequest() {
        BoxDriver<ClusterBox> driver;
        QVERIFY(!driver.find<QPushButton>("rehearse")->isEnabled());
        VERIFY_CONTAINS(driver.text(), "first install or open an environment");
        driver.type("tfConfig", goodConfigWith("\"", "'").replace(": 0", ": 1"));
        driver.click("checkCluster");
        QTRY_VERIFY(driver.text().contains("JSON needs double quotes"));
        QCOMPARE(driver.look("cluster-mistakes"), "");

        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        driver.click("buildConfig");
        driver.type("chief", loopback(server.serverPort()));
        driver.pressEnter();
        QTRY_VERIFY(driver.text().contains("is valid. Nodes: 1, all on one machine."));
        QVERIFY(driver.isOpen());
        QCOMPARE(driver.look("cluster-built"), "");
        QVERIFY(!server.hasPendingConnections());
        driver.click("testHosts");
        QTRY_VERIFY(driver.text().contains("listening: 1 of 1"));
        QCOMPARE(driver.look("cluster-hosts"), "");
    }

    void theBoxStopsARehearsalOnRequestAndWhenDestroyed() {
        {
            BoxDriver<ClusterBox> driver;
            driver.box().setEnvironment(m_environment.location());
            driver.click("rehearse");
            QTRY_COMPARE_WITH_TIMEOUT(nodesStarted(), 3, 30s);
            QVERIFY(processesLeft() > 3);
            QCOMPARE(driver.look("cluster-rehearsing"), "");
            driver.click("stopCluster");
            QTRY_VERIFY(!driver.box().isRunning());
            QCOMPARE(processesLeft(), 0);
            {
                const ScopedVariable failing("FAILING", "worker");
                driver.click("rehearse");
                QTRY_VERIFY_WITH_TIMEOUT(driver.text().contains("worker failed"), 30s);
                QCOMPARE(driver.look("cluster-failed"), "");
            }
            init();
            driver.click("rehearse");
            QTRY_COMPARE_WITH_TIMEOUT(nodesStarted(), 3, 30s);
        }
        QTRY_COMPARE(processesLeft(), 0);
        QTRY_VERIFY(QDir(m_sandbox.path("tmp")).isEmpty());
    }
};

QTEST_MAIN(ClusterTest)
#include "cluster_test.moc"
