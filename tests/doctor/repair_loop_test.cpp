#include "core/backend/local_backend.h"
#include "core/base/block_on.h"
#include "core/environment/environment.h"
#include "core/environment/install/checkout.h"
#include "core/environment/install/snapshot.h"
#include "tests/support/made_up_project.h"
#include "tests/support/replay.h"

using namespace rw;
using namespace rw::test;

namespace {

QString tracebackIn(const QString& file, const QString& error) {
    return "Traceback (most recent call last):\n  File \"" + file + "\", line 2, in <module>\n" + error;
}

const QString lacksNumpy = tracebackIn("train.py", "ModuleNotFoundError: No module named 'numpy'");
const QString lacksFloat =
    tracebackIn("/env/lib/python3.8/site-packages/old.py", "AttributeError: module 'numpy' has no attribute 'float'");

} // namespace

/// The repair loop over an environment that has only its records, with the tools' output replayed.
class RepairLoopTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    LocalBackend m_backend;
    Environment m_environment;

    RepairHistory repair(const QString& log, Replay& replay, RepairRequest request = {}) {
        request.origin.prefix = m_environment.prefix();
        request.folder = m_sandbox.path("code");
        request.diagnoses = {blockOn(m_backend.diagnose({log}, request.origin, &replay))};
        return blockOn(m_backend.repair(request, &replay));
    }

    QByteArray state() const {
        return readFile(m_environment.lockPath()) + readFile(m_environment.stateFolder() + "/record.json") +
               QDir(m_environment.sitePackages()).entryList({"*-info"}).join(' ').toUtf8();
    }

    void installNewNumpyUnder(const QString& package) const {
        const QString site = m_environment.sitePackages() + '/';
        writeFile(site + "numpy-1.24.4.dist-info/METADATA", {});
        writeFile(site + package + "-1.0.dist-info/METADATA", "Requires-Dist: numpy");
        writeFile(site + package + "-1.0.dist-info/top_level.txt", package.toUtf8());
        Lock lock = m_environment.lock();
        lock.pip.append({"numpy", Version("1.24.4")});
        m_environment.saveLock(lock);
    }

private slots:
    void init() {
        m_environment = Environment::named(QTest::currentTestFunction());
        const Spec spec{.packages = {.python = Version("3.8"), .conda = {"python=3.8", "pip"}},
                        .runtime = {.variables = {{"PYTHONNOUSERSITE", "1"}}}};
        m_environment.save({.option = "cpu", .spec = spec}, {.conda = {{"python", "3.8.20", "h1_0"}}});
        for (const char* file : {"bin/python", "bin/python3.8", "lib/python3.8/site-packages/own.py",
                                 "conda-meta/python-3.8.20-h1_0.json", ".repro-wizard/activate"}) {
            writeFile(m_environment.prefix() + '/' + file, "{}");
        }
    }

    void aRepairWaitsForItsAnswerAndThenAmendsTheRequest() {
        Replay replay;
        replay.reply("pip compile", printing(toolOutput("uv-resolved")));
        const QByteArray before = state();
        QString difference;
        replay.onQuestion = [&](const Question& question) {
            difference = question.difference;
            QTimer::singleShot(0, &replay, [&] { replay.answer(state() == before); });
        };
        QCOMPARE(repair(lacksNumpy, replay).applied.size(), 1);
        QCOMPARE(difference, "+ numpy 1.16.6");
        const Record record = m_environment.record();
        QCOMPARE(textsOf(record.request.amendments.value(0).packages), QStringList{"numpy"});
        QCOMPARE(textsOf(record.spec.packages.requirements), QStringList{"numpy"});
        QCOMPARE(m_environment.lock().pipVersion("numpy"), Version("1.16.6"));
    }

    void withoutConsentNothingChangesAndAGuessIsNotEvenResolved() {
        Replay replay;
        const QByteArray before = state();
        QVERIFY(
            repair(tracebackIn("train.py", "ModuleNotFoundError: No module named 'wibble'"), replay).applied.isEmpty());
        QVERIFY(replay.commands.isEmpty());
        replay.reply("pip compile", printing(toolOutput("uv-resolved")));
        QVERIFY(repair(lacksNumpy, replay).applied.isEmpty());
        QVERIFY(replay.commandsWith("pip install").isEmpty());
        QCOMPARE(state(), before);
    }

    void aRepairThatBreaksWhatWorkedIsUndone() {
        installNewNumpyUnder("plotter");
        Replay replay;
        replay.consent = {Consent::ChangeEnvironment};
        replay.reply("pip compile", printing(toolOutput("uv-resolved")));
        replay.launcher = [&, replayed = replay.launcher](const Command& command) {
            const bool hasMoved = !replay.commandsWith("pip install").isEmpty();
            if (command.words.contains("probes/probe_project.py")) {
                writeFile(command.folder + "/probe-result.json",
                          hasMoved ? R"({"failures": [{"module": "plotter", "traceback": "ImportError: too old"}]})"
                                   : "{}");
            }
            return replayed(command);
        };
        const QByteArray before = state();
        VERIFY_CONTAINS(textOf(repair(lacksFloat, replay).failures),
                        "plotter would not import (ImportError: too old). The environment is as it was.");
        QCOMPARE(state(), before);
        // It was installed by hand, and the resolver was asked to fit it in.
        QVERIFY(replay.commandsWith("pip compile").first().inputs.first().second.contains("plotter"));
    }

    void aProxyThatDiesDuringARepairIsStillToBlame() {
        Replay replay;
        replay.consent = {Consent::ChangeEnvironment};
        replay.reply("pip compile", printing(toolOutput("uv-resolved")));
        replay.reply("pip-lock.txt", failing(toolOutput("uv-refused")));
        connect(&replay, &Operation::commandStarted, this, [&](const QString& text) {
            if (text.contains("pip-lock.txt")) {
                replay.network->proxy = "http://127.0.0.1:9";
            }
        });
        QList<Consent> asked;
        replay.onQuestion = [&](const Question& question) {
            asked.append(question.about);
            replay.answer(false);
        };
        const RepairHistory history = repair(lacksNumpy, replay);
        QCOMPARE(asked, QList{Consent::GoWithoutProxy});
        QVERIFY(history.proxyFailed);
        VERIFY_CONTAINS(textOf(history.failures), "The environment is as it was.");
    }

    void theLoopEndsWhenItRunsAndNotAfterACount() {
        Replay replay;
        replay.consent = {Consent::ChangeProject};
        QStringList logs;
        for (int number = 0; number < 12; ++number) {
            const QString file = m_sandbox.write(QString("code/m%1.py").arg(number), "import time\ntime.clock()\n");
            logs.append(tracebackIn(file, "AttributeError: module 'time' has no attribute 'clock'"));
        }
        for (const QString& log : logs.mid(1)) {
            replay.reply("train.py", failing(log));
        }
        const RepairHistory history = repair(logs.first(), replay, {.command = {"python", "train.py"}});
        QCOMPARE(history.applied.size(), 12);
        QVERIFY(history.remaining.isEmpty());
        QCOMPARE(m_environment.journal(ChangeKind::ProjectPatch).undo().edits.size(), 12);
        QCOMPARE(readFile(m_sandbox.path("code/m11.py")), "import time\ntime.clock()\n");
    }

    void aRepairThatDoesNotHelpIsTriedOnce() {
        Replay replay;
        replay.consent = {Consent::ChangeEnvironment};
        replay.reply("pip compile", printing(toolOutput("uv-resolved")));
        replay.reply("train.py", failing(lacksNumpy));
        QCOMPARE(repair(lacksNumpy, replay, {.command = {"python", "train.py"}}).remaining.size(), 1);
        QCOMPARE(replay.commandsWith("pip compile").size(), 1);
    }

    void aRepairNeverCostsAnInstalledPackage() {
        Record record = m_environment.record();
        record.request.needs.packages = {{.requirement = {"rich"}, .trust = Trust::Declared}};
        record.request.needs.project.emplace();
        m_environment.save(record, {.conda = m_environment.lock().conda, .pip = {{"rich", Version("9.0")}}});
        installNewNumpyUnder("rich");
        Replay replay;
        replay.consent = {Consent::ChangeEnvironment};
        for (int attempt = 0; attempt < 2; ++attempt) {
            replay.reply("pip compile", failing("No solution found: rich was not found in the package registry"));
        }
        replay.reply("pip compile", printing(toolOutput("uv-resolved")));
        const QByteArray before = state();
        VERIFY_CONTAINS(textOf(repair(lacksFloat, replay).failures), "would lose rich");
        QCOMPARE(state(), before);
    }

    void anEditedRecordIsRefusedAsDamaged() {
        const QString path = m_environment.stateFolder() + "/record.json";
        Json record = Field::open(path).json();
        record["stack"]["requirements"] = {"--index-url=x"};
        writeFile(path, jsonText(record));
        Replay replay;
        VERIFY_CONTAINS(failureOf([&] { repair(lacksNumpy, replay); }), "record.json is damaged");
    }

    void aSnapshotThatCannotBePutBackIsKept() {
        m_sandbox.write("live/site/module.py", "before");
        const Snapshot snapshot{m_sandbox.path("store"), {m_sandbox.path("live/site")}};
        snapshot.take();
        QDir(m_sandbox.path("live")).removeRecursively();
        const QString failure = failureOf([&] { snapshot.restore(); });
        snapshot.take();
        QCOMPARE(readFile(failure.section("contents are in ", 1).chopped(1) + "/module.py"), "before");
    }

    void rebuildingAGitDependencyKeepsTheUsersEdits() {
        const MadeUpProject upstream(m_sandbox.path("layers"), {{"layers.py", "first"}});
        const QString first = upstream.commit("2019-01-01");
        const Addition addition{.name = "layers", .source = "file://" + upstream.folder()};
        const QString folder = checkoutFolder(m_environment, addition);
        Operation operation;
        QCOMPARE(provideCheckout(addition, folder, {}, &operation), first);
        const QString second = upstream.commit("2019-02-01", {{"layers.py", "second"}});
        QCOMPARE(provideCheckout(addition, folder, {}, &operation), second);
        writeFile(folder + "/layers.py", "mine");
        QCOMPARE(provideCheckout(addition, folder, {}, &operation), second);
        QCOMPARE(readFile(folder + "/layers.py"), "mine");
    }
};

QTEST_GUILESS_MAIN(RepairLoopTest)
#include "repair_loop_test.moc"
