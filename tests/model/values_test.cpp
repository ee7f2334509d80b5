#include "core/backend/local_backend.h"
#include "core/base/block_on.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

namespace {

template <typename Value>
QByteArray written(const Value& value) {
    return jsonText({{"value", toJson(value)}});
}

template <typename Value>
Value readBack(const Value& value) {
    Value read{};
    readInto(read, Field::foreign(written(value), "value")["value"]);
    return read;
}

template <typename Value>
bool survives(const Value& value) {
    return written(readBack(value)) == written(value);
}

/// It compiles only for a type that can be written and read.
template <typename Value>
void requireJsonForm() {
    if constexpr (!OneOf<Value, void, Operation*>) {
        [[maybe_unused]] const auto function = &readBack<Value>;
    }
}

template <typename Result, typename... Arguments>
int takesAndGivesValues(QCoro::Task<Result> (Backend::* /*method*/)(Arguments...)) {
    requireJsonForm<Result>();
    (requireJsonForm<Arguments>(), ...);
    return 1;
}

int countChecked(auto... methods) {
    return (takesAndGivesValues(methods) + ...);
}

} // namespace

class ValuesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    LocalBackend m_backend;
    Operation m_operation;

private slots:
    void everyArgumentAndResultOfTheBackendHasAJsonForm() {
        const int checked = countChecked(
            &Backend::offerings, &Backend::describeMachine, &Backend::recordMachine, &Backend::classify,
            &Backend::inspect, &Backend::plan, &Backend::chart, &Backend::locate, &Backend::suggestName,
            &Backend::checkInstall, &Backend::previewInstall, &Backend::install, &Backend::verify, &Backend::exportTo,
            &Backend::run, &Backend::commandFor, &Backend::openTerminal, &Backend::setKernel, &Backend::readLog,
            &Backend::entries, &Backend::trial, &Backend::pendingChanges, &Backend::appliedChanges,
            &Backend::applyChanges, &Backend::undoChanges, &Backend::diagnose, &Backend::forumReport,
            &Backend::logKeywords, &Backend::repair, &Backend::environments, &Backend::measure, &Backend::remove,
            &Backend::measureCache, &Backend::clearCache, &Backend::savedNetwork, &Backend::saveNetwork,
            &Backend::checkSources, &Backend::menuEntry, &Backend::checkData, &Backend::checkCluster,
            &Backend::testHosts, &Backend::rehearse, &Backend::planBuild, &Backend::saveBuildScript, &Backend::build,
            &Backend::undoBuildPatches, &Backend::open, &Backend::packages, &Backend::changePackages, &Backend::history,
            &Backend::share, &Backend::useIn, &Backend::foreignEnvironments, &Backend::storage, &Backend::startRun,
            &Backend::runs, &Backend::readRun, &Backend::gpuUseOfRun, &Backend::stopRun, &Backend::listFolder);
        QCOMPARE(checked, readFile(TESTS_FOLDER "/../core/model/backend.h").count("virtual Task<"));
        QVERIFY(survives(Question{Consent::ChangeProject, Message::tr("Apply it?"), {}, "+ six"}));
        QVERIFY(survives(Step{"pip", Message::tr("Reach %1").arg("host"), Status::Warning, {}, 1200}));
        QVERIFY(survives(Progress{Progress::Unit::Actions, 3, qint64{1} << 40}));
    }

    void aRequestThatWentThroughJsonPlansTheSame() {
        const MadeUpProject project(
            m_sandbox.path("paper"),
            {{"requirements.txt",
              "torch==1.7.1\ntqdm; python_version > '3'\ngit+https://git.example.org/lab/工具.git\n"},
             {"model.py", "import torch, cv2, _wibble_\n"}});
        for (const RequestInput& input :
             {RequestInput{.project = project.folder()}, RequestInput{.recipe = "tensor2tensor"},
              RequestInput{.project = fixture("released/schema-1/tensor2tensor.lock.json")}}) {
            const PlanQuery query{blockOn(m_backend.inspect(readBack(input), &m_operation)),
                                  machineWith("GeForce RTX 2080 Ti", "7.5")};
            const Plan plan = blockOn(m_backend.plan(query, &m_operation));
            QVERIFY(!plan.options.isEmpty());
            QVERIFY(survives(query) && survives(plan));
            QCOMPARE(written(blockOn(m_backend.plan(readBack(query), &m_operation))), written(plan));
        }
    }

    void otherResultsComeBackAsTheyWere() {
        QVERIFY(survives(blockOn(m_backend.offerings(&m_operation))));
        QVERIFY(
            survives(blockOn(m_backend.diagnose({"ModuleNotFoundError: No module named 'cv2'"}, {}, &m_operation))));
        QVERIFY(survives(blockOn(m_backend.checkCluster({.builds = true, .chief = "10.0.0.1:2222"}, &m_operation))));
        QCOMPARE(readBack(FileEdit{.before = QByteArray("\xbc\0\r\n", 4)}).before, QByteArray("\xbc\0\r\n", 4));
    }

    void aLaterOverrideReplacesAnEarlierOne() {
        Overrides overrides;
        overrides.setLeftOut("NumPy", true);
        overrides.require({"numpy>=1.16", "numpy<1.19", "six"});
        QCOMPARE(textsOf(overrides.requirements), QStringList({"numpy>=1.16", "numpy<1.19", "six"}));
        QVERIFY(overrides.without.isEmpty());
        overrides.require({"numpy==1.20"});
        QCOMPARE(textsOf(overrides.requirements), QStringList({"six", "numpy==1.20"}));
    }

    void cancellingEndsAnOpenQuestionAndWorkOnTheSide() {
        Operation operation;
        const auto side = operation.aside();
        operation.onQuestion = [&](const Question&) { QTimer::singleShot(0, &operation, &Operation::cancel); };
        VERIFY_CONTAINS(failureOf([&] { blockOn(operation.ask({})); }), "Cancelled");
        QVERIFY(side->isCancelled());
        QVERIFY(!m_operation.isCancelled());
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "values_test.moc"
