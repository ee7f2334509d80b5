#include "core/base/saved_language.h"
#include "core/environment/environment.h"
#include "tests/support/released_home.h"

using namespace rw;
using namespace rw::test;

/// What releases stored must open. end_to_end/released_files_test installs from the same files.
class ReleasedRecordsTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    ReleasedHome m_home{m_sandbox, "schema-1"};

    /// The changes from `released` to `saved`, but for new keys that hold nothing.
    static QString changes(const Json& released, const Json& saved) {
        QStringList found;
        for (const Json& change : Json::diff(released, saved)) {
            if (change["op"] != "add" || !(change["value"].is_null() || change["value"] == false)) {
                found.append(jsonText(change));
            }
        }
        return found.join('\n');
    }

private slots:
    void settingsOpen() {
        QCOMPARE(savedLanguage(), Language::Chinese);
        const Field sources = wizard({"sources", "--json"}).json();
        QCOMPARE(sources["pip"].texts(), QStringList({"tuna", "own"}));
        QCOMPARE(sources["proxy"].text(), "http://127.0.0.1:7890");
        QCOMPARE(sources["git_mirrors"].texts().size(), 1);
    }

    void aRecordGetsARequestAndLosesOnlyItsConsent() {
        for (const char* name : {"paper", "boards", "class", "unfinished"}) {
            const Environment environment = Environment::named(name);
            const QString path = environment.stateFolder() + "/record.json";
            Json released = Field::open(path).json();
            const Record record = environment.record();
            environment.begin(record);
            Json saved = Field::open(path).json();
            QCOMPARE(jsonText(toJson(environment.record().request)), jsonText(toJson(record.request)));
            saved.erase("request");
            released["stack"]["code"].erase("may_run");
            QCOMPARE(changes(released, saved), "");
        }
        const Needs needs = Environment::named("paper").record().request.needs;
        QCOMPARE(needs.packages.size(), 2);
        QCOMPARE(needs.packages.last().requirement.text(), "tqdm");
    }

    void anUnfinishedInstallCanBeRepairedForItsOwnGpu() {
        const QString log = m_sandbox.write("run.log", "ModuleNotFoundError: No module named 'yaml'\n");
        VERIFY_EXIT(wizard({"repair", log, "--name", "unfinished", "--yes"}), 0);
        const Spec spec = Environment::named("unfinished").record().spec;
        QCOMPARE(spec.frameworkPackage().text(), "tensorflow-gpu==1.14.0");
        QVERIFY(textsOf(spec.packages.requirements).contains("pyyaml"));
        QCOMPARE(spec.local.variables["CUDA_VISIBLE_DEVICES"], "1");
    }

    void theBackupOfAPatchedFileComesBack() {
        VERIFY_EXIT(wizard({"repair", "--name", "paper", "--undo"}), 0);
        VERIFY_CONTAINS(readFile(m_sandbox.path("student/paper/train.py")), "time.clock()");
    }

    void aLockIsWrittenAgainWhole() {
        const QString path = m_sandbox.path("student/tensor2tensor.lock.json");
        const Run run = wizard({"export", path, "--machine",
                                m_sandbox.writeJson("machine.json", toJson(machineWith("GeForce RTX 2080 Ti", "7.5"))),
                                "--format", "lock"});
        VERIFY_EXIT(run, 0);
        Json released = Field::open(path).json();
        released["stack"]["code"].erase("may_run");
        released["stack"]["variables"]["TF_FORCE_GPU_ALLOW_GROWTH"] =
            "true"; // The catalog's settings apply to locks too.
        released["sha256"] = run.json()["sha256"].text();
        QCOMPARE(changes(released, run.json().json()), "");
    }
};

QTEST_GUILESS_MAIN(ReleasedRecordsTest)
#include "released_records_test.moc"
