#include "core/knowledge/recipe.h"
#include "core/knowledge/required_needs.h"
#include "core/plan/planner.h"
#include "core/plan/replan.h"
#include "core/plan/request_of_spec.h"
#include "core/project/infer/inference.h"
#include "tests/support/made_up_project.h"

#include <set>

using namespace rw;
using namespace rw::test;

class ReplanTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Catalog m_catalog = Catalog::load();
    const ReachableHosts m_everywhere;
    const Target m_turing{machineWith("GeForce RTX 2080 Ti", "7.5")};

    Needs needsOf(const QStringList& requirements) const {
        Overrides overrides;
        overrides.require(requirements);
        return needsFromRequirements(overrides.requirements, m_catalog);
    }

    QList<Record> recordsFor(const Needs& needs, const Target& target) const {
        const Plan plan = makePlan({m_catalog, needs, target, m_everywhere});
        QList<Record> records;
        for (const Option& option : plan.options) {
            records.append({{needs}, option.id, option.spec, rationaleOf(plan, &option, target)});
        }
        return records;
    }

    Record limited(const Record& record, const QString& limit) const {
        return replan(record, {.limits = {parseOrExplain(limit)}}, m_catalog, m_everywhere);
    }

    /// What decides the packages and how they run, with each list in one order.
    static QString essence(Spec spec) {
        spec.packages.downloadMb = 0;
        Json json = toJson(spec);
        for (Json& value : json) {
            if (value.is_array()) {
                const std::set<Json> sorted(value.begin(), value.end());
                value = sorted;
            }
        }
        return jsonText(json);
    }

private slots:
    void anUnchangedRequestPlansToTheSameSpec() {
        const MadeUpProject project(
            m_sandbox.path("paper"),
            {{"requirements.txt", "torch==1.7.1\ntorchvision==0.8.2\nnumpy==1.19.2\ntorch-scatter\n"},
             {"model.py", "import torch, numpy, cv2, yaml, torch_scatter\nnumpy.float(1)\n"}});
        Operation operation;
        const ProjectScan scan = scanProject(openProject(project.folder(), {}, &operation), &operation);
        const QList<Needs> requests =
            builtInRecipes(m_catalog) + QList{inferNeeds(scan, {}, m_catalog), needsOf({"torch==1.4.0", "numpy<1.19"}),
                                              needsOf({"tensorflow==2.4.0"}), needsOf({"theano"}), needsOf({"six"})};
        qsizetype compared = 0;
        for (const Target& target :
             {m_turing, Target{machineWith("GeForce RTX 4060", "8.9")},
              Target{machineWith("GeForce RTX 5060", "12.0", "581.29")}, Target{machineWith({}, {})}}) {
            for (const Needs& needs : requests) {
                for (Record record : recordsFor(needs, target)) {
                    QCOMPARE(jsonText(toJson(replan(record, {}, m_catalog, m_everywhere).spec)),
                             jsonText(toJson(record.spec)));
                    // The same for a lock or an old record, whose request is made from its spec.
                    record.request = requestOfSpec(record.spec, m_catalog, target);
                    const QString again = essence(replan(record, {}, m_catalog, m_everywhere).spec);
                    QVERIFY2(again == essence(record.spec), qPrintable(again + essence(record.spec)));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 30);
    }

    void aLimitOutranksAPinAndIsNotUndone() {
        const Record held =
            limited(recordsFor(needsOf({"torch==1.7.1", "numpy==1.24.4"}), m_turing).first(), "numpy<1.24");
        QVERIFY(textsOf(held.spec.packages.requirements).contains("numpy"));
        QCOMPARE(textsOf(held.spec.packages.held), QStringList{"numpy<1.24"});
        QCOMPARE(textsOf(limited(held, "six<2").spec.packages.held), QStringList({"numpy<1.24", "six<2"}));
        VERIFY_CONTAINS(failureOf([&] { limited(held, "numpy>=2"); }), "would undo an earlier repair");
    }

    void theFrameworkMovesWithItsCompanionsAndKeepsPython() {
        const Record before =
            recordsFor(needsOf({"torch==1.4.0", "torchvision==0.5.0", "python==3.7"}), m_turing).first();
        const Record after = limited(before, "torch>=1.6");
        QCOMPARE(after.spec.framework.version, Version("1.6.0"));
        QCOMPARE(after.spec.packages.python, Version("3.7"));
        QVERIFY(textsOf(after.spec.packages.requirements).contains("torchvision==0.7.0"));
        VERIFY_CONTAINS(after.rationale.headline.text(), "1.6.0");
        // A later repair leaves it there.
        QVERIFY(limited(after, "six<2").spec.hasSameRelease(after.spec));
    }

    void pythonMovesWhenARepairOrTheFrameworkNeedsIt() {
        const Record before = recordsFor(needsOf({"torch==1.4.0", "python==3.6"}), m_turing).first();
        const Spec newerPython = limited(before, "python>=3.8").spec;
        QCOMPARE(newerPython.packages.python, Version("3.8"));
        QCOMPARE(newerPython.framework.version, Version("1.4.0"));
        QVERIFY(newerPython.packages.conda.contains("python=3.8") &&
                !newerPython.packages.conda.contains("python=3.6"));
        QCOMPARE(limited(before, "torch>=2").spec.packages.python, Version("3.8"));
    }

    void anotherPythonNeverCrossesABreakInTheApi() {
        const Record before = recordsFor(needsOf({"tensorflow==1.15.5"}), m_turing).first();
        VERIFY_CONTAINS(failureOf([&] { limited(before, "python>=3.8"); }), "python>=3.8 cannot be had");
    }

    void aMoveIsPlannedForTheEnvironmentsOwnGpu() {
        Target server{machineWith("Tesla K80", "3.7", "470.57"), 1};
        server.machine.gpus.append({"GeForce RTX 3090", Version("8.6")});
        const Record before = recordsFor(needsOf({"torch==1.8.1", "python==3.7"}), server).first();
        // The first card runs 1.4 and the second does not.
        VERIFY_CONTAINS(failureOf([&] { limited(before, "torch<1.5"); }), "cannot be had");
        const Record after = limited(before, "torch>=1.9");
        QCOMPARE(after.spec.local.variables["CUDA_VISIBLE_DEVICES"], "1");
        QVERIFY(after.spec.framework.cuda >= Version("11.0"));
        VERIFY_CONTAINS(after.rationale.headline.text(), "RTX 3090");
    }

    void aBuildThatTheCatalogLacksKeepsItsSpec() {
        Record built = recordsFor(needsOf({"tensorflow==1.15.5"}), m_turing).first();
        built.spec.packages.requirements.first() = parseOrExplain("tensorflow==1.15.5+source");
        const Spec after = limited(built, "six<2").spec;
        QCOMPARE(after.frameworkPackage().text(), "tensorflow==1.15.5+source");
        QCOMPARE(textsOf(after.packages.held), QStringList{"six<2"});
    }
};

QTEST_GUILESS_MAIN(ReplanTest)
#include "replan_test.moc"
