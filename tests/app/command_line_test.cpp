#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QByteArray m_profile = R"({"schema": 1, "os": {"id": "ubuntu", "version": "20.04", "wsl": 2, "glibc": "2.31"},
        "cpu": {"arch": "x86_64", "avx": true}, "driver": "560.94",
        "gpus": [{"name": "NVIDIA GeForce RTX 4060", "compute_capability": "8.9", "memory_mib": 8188}]})";

    Run plan(const QByteArray& profile, const QStringList& more = {}) const {
        return wizard(
            QStringList{"plan", "--recipe", "tensor2tensor", "--machine", m_sandbox.write("machine.json", profile)} +
            more);
    }

private slots:
    void detectPrintsAProfileThatPlanReads() {
        const Run detected = wizard({"--json", "detect"});
        VERIFY_EXIT(detected, 0);
        QCOMPARE(detected.json()["cpu"]["arch"].text(), "x86_64");
        QCOMPARE(plan(detected.output.toUtf8(), {"--json"}).entry("options", "cpu")["python"].text(), "3.7");
    }

    void planFollowsTheContractInBothLanguages() {
        for (const char* language : {"en", "zh_CN"}) {
            const Run run = plan(m_profile, {"--json", "--lang", language});
            VERIFY_EXIT(run, 0);
            const Field requested = run.json()["requested"];
            QCOMPARE(requested["framework"].text() + ' ' + requested["version"].text() + ' ' + requested["gpu"].text(),
                     "tensorflow 1.15.5 unsupported");
            VERIFY_CONTAINS(requested["reasons"].texts().first(),
                            language == QString("en") ? "compute capability" : "算力");
            const Field cpu = run.entry("options", "cpu");
            QCOMPARE(cpu["device"].text() + ' ' + cpu["evidence"].text() + ' ' + cpu["framework"]["name"].text(),
                     "cpu tested tensorflow");
            QVERIFY(!cpu["cuda"].required().exists() && !cpu["cudnn"].required().exists());
            VERIFY_CONTAINS(cpu["commands"].texts().join('\n'), "tensor2tensor==1.15.7");
            VERIFY_CONTAINS(cpu["patches"].items().at(0)["diff"].text(), "kwargs or {}");
        }
        QVERIFY(!QFileInfo::exists(m_sandbox.path("home")));
    }

    void noOptionIsExit3() {
        const QByteArray arm = QByteArray(m_profile).replace("x86_64", "aarch64");
        VERIFY_EXIT(plan(arm), 3);
        VERIFY_EXIT(wizard({"install", "--recipe", "tensor2tensor", "--machine", m_sandbox.path("machine.json"),
                            "--name", "x", "--yes"}),
                    3);
    }

    void aMalformedProfileNamesTheField_data() {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        const auto row = [](const char* field, const QByteArray& good, const QByteArray& bad) {
            QTest::newRow(field) << good << bad;
        };
        row("os.wsl", R"("wsl": 2)", R"("wsl": 3)");
        row("os.glibc", R"("glibc")", R"("libc")");
        row("cpu.avx", "true", R"("yes")");
        row("driver", R"("560.94")", R"("new")");
        row("gpus", R"("gpus")", R"("gpu")");
        row("gpus[0].compute_capability", R"("8.9")", R"("89")");
        row("gpus[0].memory_mib", "8188", "-1");
    }
    void aMalformedProfileNamesTheField() {
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        const Run run = plan(QByteArray(m_profile).replace(good, bad));
        VERIFY_EXIT(run, 2);
        VERIFY_CONTAINS(run.errors, '"' + QString(QTest::currentDataTag()) + '"');
    }

    void badUsageIsExplained_data() {
        QTest::addColumn<QString>("words");
        const auto row = [](const char* explanation, const QString& words) { QTest::newRow(explanation) << words; };
        row("one of PROJECT, --recipe ID and --require SPEC", "plan");
        row("\"torch=1.7\" is not a pip requirement", "plan --require torch=1.7");
        row("tensor2tensor, tensorflow-1.14", "plan --recipe t2t");
        row("no file", "plan --recipe tensor2tensor --machine missing.json");
        row("no GPU number 9", "plan --recipe tensor2tensor --gpu 9");
        row("Unknown option", "detect --jsno");
        row("--lang takes", "detect --lang fr");
        row("neither a command nor a project", "instal");
        row("is not a folder", "inspect missing");
        row("is not a day", "inspect . --date soon");
        row("goes only with a project", "plan --recipe tensor2tensor --without six");
        row("--name NAME or --prefix DIR", "install --recipe tensor2tensor");
        row("environment's name", "install --recipe tensor2tensor --name ../x --yes");
        row("The options are", "install --recipe tensor2tensor --name x --option fast --yes");
        row("Add --yes", "install --recipe tensor2tensor --name x");
        row("no environment made by", "verify --name x");
        row("--gpu goes only with", "install --name x --gpu 1");
        row("--card goes only with", "export --name x --card 4090");
        row("no export format", "export --name x --format zip");
    }
    void badUsageIsExplained() {
        QFETCH(QString, words);
        const Run run = wizard(words.split(' '));
        VERIFY_EXIT(run, 2);
        VERIFY_CONTAINS(run.errors, QTest::currentDataTag());
        QVERIFY(run.output.isEmpty() && !QFileInfo::exists(m_sandbox.path("home/envs")));
    }

    void aForeignPrefixIsLeftUntouched() {
        for (const QString name : {"thesis/chapter1.tex", "hidden/.git", "conda/conda-meta/history"}) {
            const QString file = m_sandbox.write(name, "mine");
            const QString prefix = m_sandbox.path(name.section('/', 0, 0));
            for (const QString& target : {prefix, file, file + "/below"}) {
                const Run run = wizard({"install", "--recipe", "tensor2tensor", "--prefix", target, "--yes", "--json"});
                VERIFY_EXIT(run, 2);
                QCOMPARE(run.json()["error"]["kind"].text(), "bad-input");
            }
            QCOMPARE(QDir(prefix).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 1);
            QCOMPARE(readFile(file), "mine");
        }
    }

    void diskSpaceIsCheckedFirst() {
        const QString recipe =
            m_sandbox.writeJson("huge.json", {{"schema", 1}, {"id", "huge"}, {"download_mb", 900000000}});
        const Run run = wizard({"install", "--recipe", recipe, "--prefix", m_sandbox.path("huge"), "--yes"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.errors, "not enough disk space");
        QVERIFY(!QFileInfo::exists(m_sandbox.path("huge")));
    }

    void withoutADisplayTheWayToOneIsExplained() {
        for (const char* display : {"DISPLAY=", "DISPLAY=:987"}) {
            const Run run = runTool({"env", "-u", "QT_QPA_PLATFORM", "-u", "WAYLAND_DISPLAY", "-u", "XDG_SESSION_TYPE",
                                     "-u", "SSH_CONNECTION", display, wizardProgram()});
            VERIFY_EXIT(run, 2);
            VERIFY_CONTAINS(run.errors, "wsl --update");
            VERIFY_CONTAINS(run.errors, "repro-wizard plan");
        }
    }

    void helpIsEverywhere() {
        VERIFY_CONTAINS(wizard({"--help"}).output, "install WHAT ENV");
        VERIFY_CONTAINS(wizard({"install", "--help", "--lang=zh_CN"}).output, "环境");
        VERIFY_CONTAINS(wizard({"recipes"}).output, "tensorflow-1.14");
    }

    void longNamesInHelpStandApartFromTheirDescriptions() {
        VERIFY_CONTAINS(wizard({"--help"}).output, "[-- COMMAND...]  write an environment");
        VERIFY_CONTAINS(wizard({"install", "--help"}).output, "--huggingface-source LIST  sources");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
