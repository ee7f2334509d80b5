#include "core/environment/install/pack_file.h"
#include "core/knowledge/required_needs.h"
#include "core/plan/planner.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

/// A teacher's lock or pack, given to students with other machines.
class LockedPlanTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    QString profile(const Machine& machine) const { return m_sandbox.writeJson("machine.json", toJson(machine)); }

    LockFile teachersLock(const QString& requirement) const {
        const Catalog catalog = Catalog::load();
        const Needs needs = needsFromRequirements(requirementsOf({requirement}), catalog);
        Spec spec =
            makePlan(
                {catalog, needs, {machineWith("NVIDIA GeForce GTX 1080 Ti", "6.1")}, ReachableHosts::fromEnvironment()})
                .choose({})
                .spec;
        spec.local.variables["CUDA_VISIBLE_DEVICES"] = "GPU-of-the-teacher";
        spec.local.code.folder = "/home/teacher/paper";
        spec.packages.projectIndexes = {{"https://teacher:secret@index.example/simple"}};
        const Lock lock{{{"python", "3.7.12", "h0_cpython", "ab", Version("2.28")}},
                        {{"six", Version("1.15.0"), {"cd"}}}};
        return portableLock("课 1", Message::verbatim("Lesson"), "x86_64", spec, lock);
    }

    Run planFor(const QByteArray& lock, const Machine& machine) const {
        return wizard({"plan", m_sandbox.write("given", lock), "--machine", profile(machine), "--json"});
    }

    static QStringList optionsOf(const Run& run) {
        return run.json()["options"].list([](const Field& option) { return option["id"].text(); });
    }

private slots:
    void holdsNothingOfTheTeachersMachine() {
        const QByteArray text = lockFileText(teachersLock("tensorflow==1.15.5"));
        QVERIFY(text.contains("index.example"));
        QVERIFY(!text.contains("teacher") && !text.contains("secret"));
    }

    void judgesEachGpuAgain() {
        const QByteArray lock = lockFileText(teachersLock("tensorflow==1.15.5"));
        const Run turing = planFor(lock, machineWith("NVIDIA GeForce RTX 2080", "7.5"));
        VERIFY_EXIT(turing, 0);
        QCOMPARE(optionsOf(turing), QStringList({"gpu", "cpu"}));
        QVERIFY(turing.entry("options", "gpu")["commands"].texts().filter("compile").isEmpty());

        const Run ada = planFor(lock, machineWith("NVIDIA GeForce RTX 4060", "8.9"));
        QCOMPARE(ada.json()["requested"]["gpu"].text(), "unsupported");
        QCOMPARE(optionsOf(ada), QStringList{"cpu"});
        QCOMPARE(ada.entry("options", "cpu")["variables"]["CUDA_VISIBLE_DEVICES"].text(), "-1");
        VERIFY_CONTAINS(ada.json()["advice"].texts().join(' '), "Starting from the project or recipe");
    }

    void fallsBackToTheCpuOnlyWhereTheBuildStarts() {
        const Machine noGpu = machineWith({}, {}, {});
        QCOMPARE(optionsOf(planFor(lockFileText(teachersLock("tensorflow==1.15.5")), noGpu)), QStringList{"cpu"});
        const QByteArray needsDriver = lockFileText(teachersLock("tensorflow==1.13.1"));
        VERIFY_EXIT(planFor(needsDriver, noGpu), 3);
        QCOMPARE(optionsOf(planFor(needsDriver, machineWith("NVIDIA GeForce RTX 4060", "8.9"))), QStringList{"cpu"});
    }

    void judgesTheLockedBuildAndNotTheRelease() {
        const Machine ampere = machineWith("NVIDIA GeForce RTX 3090", "8.6");
        const Run afresh = wizard({"plan", "--require", "torch==1.7.1", "--machine", profile(ampere), "--json"});
        QVERIFY(afresh.json()["requested"]["gpu"].text() != "unsupported");
        const Run locked = planFor(lockFileText(teachersLock("torch==1.7.1")), ampere);
        QCOMPARE(locked.json()["requested"]["gpu"].text(), "unsupported");
    }

    void refusesASystemThatCannotRunThePackages() {
        const QByteArray lock = lockFileText(teachersLock("six"));
        Machine machine = machineWith({}, {});
        QCOMPARE(optionsOf(planFor(lock, machine)), QStringList{"cpu"});
        machine.glibc = Version("2.27");
        VERIFY_EXIT(planFor(lock, machine), 3);
        VERIFY_CONTAINS(planFor(lock, machine).output, "need glibc 2.28");
        machine.arch = "aarch64";
        VERIFY_CONTAINS(planFor(lock, machine).output, "for x86_64 processors");
    }

    void refusesALockThatIsNotSound() {
        const QByteArray lock = lockFileText(teachersLock("six"));
        const Machine machine = machineWith({}, {});
        VERIFY_EXIT(planFor("\xEF\xBB\xBF" + QByteArray(lock).replace("\n", "\r\n"), machine), 0);
        const QList<std::pair<QByteArray, QString>> cases{
            {lock.first(lock.size() / 2), "not valid JSON"},
            {QByteArray(lock).replace("1.15.0", "1.16.0"), "checksum does not match"},
            {QByteArray(lock).replace("\"schema\": 1", "\"schema\": 2"), "needs a newer Repro Wizard"}};
        for (const auto& [bytes, reason] : cases) {
            const Run run = planFor(bytes, machine);
            VERIFY_EXIT(run, 2);
            VERIFY_CONTAINS(run.errors, reason);
        }
        LockFile smuggling = teachersLock("six");
        smuggling.lock.pip[0].name = "six\n--index-url x";
        VERIFY_CONTAINS(planFor(lockFileText(smuggling), machine).errors, "packages.pip[0].name");
    }

    void refusesAPackThatIsNotSound() {
        const QString path = m_sandbox.path("a.tar");
        Operation operation;
        const LockFile lock = teachersLock("six");
        const QString wheel = m_sandbox.write("wheel", QByteArray(100'000, 'w'));
        QMap<QString, QString> files{
            {"wheels/six-" + lock.lock.pip.first().version.text() + "-py3-none-any.whl", wheel}};
        writePack(path, lock, files, &operation);
        const QByteArray pack = readFile(path);
        files["wheels/stowaway-1-py3-none-any.whl"] = wheel;
        writePack(path, lock, files, &operation);
        VERIFY_CONTAINS(planFor(readFile(path), machineWith({}, {})).errors,
                        "stowaway-1-py3-none-any.whl, which its lock does not name");
        const Machine machine = machineWith({}, {});
        VERIFY_EXIT(planFor(pack, machine), 0);
        VERIFY_CONTAINS(planFor(pack.first(pack.size() / 2), machine).errors, "damaged or cut short");
        VERIFY_CONTAINS(planFor(QByteArray(pack).replace("\"schema\": 1", "\"schema\": 7"), machine).errors, "newer");
        const QString altered = m_sandbox.write("b.tar", QByteArray(pack).replace("wwww", "wwwv"));
        VERIFY_CONTAINS(failureOf([&] { readPack(altered, {}, &operation); }), "does not match its checksum");
    }
};

QTEST_GUILESS_MAIN(LockedPlanTest)
#include "locked_plan_test.moc"
