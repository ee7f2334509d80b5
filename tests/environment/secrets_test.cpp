#include "core/backend/local_backend.h"
#include "core/base/block_on.h"
#include "core/base/secrets.h"
#include "core/environment/environment.h"
#include "core/environment/install/direct_urls.h"
#include "core/model/lock_file.h"
#include "core/network/private_index.h"
#include "core/packages/tool_commands.h"
#include "tests/support/loopback_server.h"
#include "tests/support/made_up_project.h"
#include "ui/panels/needs_editor.h"

#include <QCheckBox>

using namespace rw;
using namespace rw::test;

/// Passwords, tokens and the private indexes that they open, as far as nothing is downloaded.
class SecretsTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Spec m_spec{
        .framework = {.index = "https://li:HUSH1@vendor.example/whl"},
        .packages = {
            .python = Version("3.8"),
            .requirements = {parseOrExplain("tool==1")},
            .projectIndexes = {{"https://li:HUSH2@lab.example/simple"}, {"https://li:HUSH3@lab.example/simple"}},
            .additions = {{Addition::Kind::Address, "tool", "https://lab.example/tool.whl?private_token=HUSH4"}}}};

    static bool othersCanRead(const QString& path) {
        return QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
    }

    QString project(const QString& requirements) const {
        return MadeUpProject(m_sandbox.path("project"), {{"requirements.txt", requirements.toUtf8()}}).folder();
    }

private slots:
    void everyPlaceInAnAddressIsCovered_data() {
        QTest::addColumn<QString>("masked");
        QTest::addColumn<QString>("stripped");
        QTest::newRow("https://li:pw@h/t/tk-1/conda-forge") << "https://****@h/t/****/conda-forge"
                                                            << "https://h/conda-forge";
        QTest::newRow("https://h/conda/t/tk-1") << "https://h/conda/t/****" << "https://h/conda";
        QTest::newRow("(https://h/a.whl?k=1&raw=true&s=2#sha256=3)")
            << "(https://h/a.whl?k=****&raw=true&s=****#sha256=3)" << "(https://h/a.whl?raw=true#sha256=3)";
        QTest::newRow("'http://h/a?dG9rZW4=' http://h/b?x=it's")
            << "'http://h/a?****' http://h/b?x=****" << "'http://h/a' http://h/b";
    }
    void everyPlaceInAnAddressIsCovered() {
        QTEST(maskSecrets(QTest::currentDataTag()), "masked");
        QTEST(maskSecrets(maskSecrets(QTest::currentDataTag())), "masked");
        QTEST(stripSecrets(QTest::currentDataTag()), "stripped");
    }

    void whatOnlyLooksLikeOneStays() {
        for (const QString text : {"https://h/packages/source/t/tqdm/tqdm-4.0.tar.gz", "https://discuss.h/t/topic/1",
                                   "https://h/a.whl?raw=true", "file:///home/t/code/", "Is it https://h/a? Yes"}) {
            QCOMPARE(maskSecrets(text), text);
            QVERIFY(!holdsSecret(text));
        }
        QVERIFY(!holdsSecret("ssh://git@h/a.git"));
        QCOMPARE(maskSecrets("retries exceeded with url: /a.whl?k=1 (x)"),
                 "retries exceeded with url: /a.whl?k=**** (x)");
    }

    void theRecordKeepsThemApart() {
        const Environment environment = Environment::at(m_sandbox.path("kept"));
        const QString path = environment.stateFolder() + "/record.json";
        environment.begin({{{.title = Message::verbatim("mine"), .fingerprint = "a"}}, "cpu", m_spec});
        QVERIFY(!readFile(path).contains("HUSH") && !othersCanRead(path + ".private"));
        QVERIFY(toJson(environment.record().spec) == toJson(m_spec));

        QVERIFY(QFile::remove(path + ".private"));
        QCOMPARE(environment.record().spec.framework.index, "https://****@vendor.example/whl");

        Json released = Field::open(path).json();
        released["stack"] = toJson(m_spec);
        writeFile(path, jsonText(released));
        QVERIFY(toJson(environment.record().spec) == toJson(m_spec));
        QVERIFY(!readFile(path).contains("HUSH") && !othersCanRead(path + ".private"));
        QVERIFY(toJson(environment.record().spec) == toJson(m_spec));
    }

    void noCommandLineHoldsOne() {
        for (const char* python : {"2.7", "3.8"}) {
            Spec spec = m_spec;
            spec.packages.python = Version(python);
            const ToolCommands tools(spec, m_sandbox.path("prefix"), {});
            const Addition addition = spec.packages.additions.first();
            for (const Command& command :
                 {tools.solvePip(Relaxer(spec)), tools.findWheel("tool"), tools.downloadEarly({}), tools.installPip(),
                  tools.installAddition(addition, addition.source, false), tools.buildWheels({addition.source})}) {
                QVERIFY2(!(command.words.join(' ') + command.shellText()).contains("HUSH"),
                         qPrintable(command.words.join(' ')));
                VERIFY_CONTAINS(command.inputs.value(command.inputs.size() - 1).second.join(' '), "HUSH");
            }
            tools.writePackageLists({});
            QVERIFY(!othersCanRead(tools.folder()) && !othersCanRead(tools.folder() + "/uv.toml"));
        }
    }

    void aLockSaysWhereTheLoginIsMissing() {
        const QByteArray text = lockFileText(portableLock("a", Message::verbatim("a"), "x86_64", m_spec, {}));
        QVERIFY(!text.contains("HUSH"));
        const LockFile read = parseLockFile(text, "lock");
        VERIFY_CONTAINS(textOf(read.lock.notes), "The login for https://lab.example/tool.whl,");
        QCOMPARE(lockFileText(read), text);
    }

    void pipsNoteOfTheAddressIsStripped() {
        const QString note =
            m_sandbox.writeJson("site/a-1.dist-info/direct_url.json", {{"url", "http://h/a.whl?k=HUSH"}});
        const QString list =
            m_sandbox.write("site/a-1.dist-info/RECORD", "a-1.dist-info/direct_url.json,sha256=x,9\na.py,y,1\n");
        stripDirectUrls(m_sandbox.path("site"));
        QCOMPARE(Field::foreign(readFile(note), note)["url"].text(), "http://h/a.whl");
        QCOMPARE(readFile(list), "a-1.dist-info/direct_url.json,,\na.py,y,1\n");
    }

    void aCondaTokenIsNotShown() {
        const QString channel = deadAddress() + "/t/HUSH/conda-forge";
        for (const QStringList& words :
             {QStringList{"plan", "--require", "six", "--commands"}, {"sources"}, {"sources", "--json"}}) {
            const Run run = wizard(words + QStringList{"--conda-source", channel});
            VERIFY_CONTAINS(run.output, "/t/****/conda-forge");
            QVERIFY(!run.all().contains("HUSH"));
        }
        VERIFY_EXIT(wizard({"sources", "--reset"}), 0);
    }

    void mirrorsAndVendorsAreNotPrivate() {
        for (const char* place :
             {"pypi.tuna.tsinghua.edu.cn/simple", "mirrors.aliyun.com/pypi/simple/", "pypi.douban.com",
              "mirrors.zju.edu.cn/pypi", "download.pytorch.org/whl/torch_stable.html",
              "storage.googleapis.com/jax-releases/jax_cuda_releases.html", "pypi.org/simple"}) {
            QVERIFY2(!isPrivateIndex(QString("https://") + place), place);
        }
        for (const char* place :
             {"pypi.org.lab.example/simple", "pypi.org@lab.example/simple", "gitlab.zju.edu.cn/pypi",
              "storage.googleapis.com/lab-wheels/index.html", "test.pypi.org/simple"}) {
            QVERIFY2(isPrivateIndex(QString("https://") + place), place);
        }
    }

    void anUndecidedOrUnreachableIndexStopsTheWork() {
        const QString index = deadAddress() + "/simple";
        const QString folder = project("--index-url " + QString(index).replace("://", "://li:HUSH@") + "\nlabtools\n");
        for (const QString command : {"install", "export"}) {
            for (const bool allowed : {false, true}) {
                const Run run = wizard(QStringList{command, folder, "--name", "stopped", "--yes"} +
                                       (allowed ? QStringList{"--allow-index", index} : QStringList()));
                VERIFY_EXIT(run, allowed ? 1 : 2);
                VERIFY_CONTAINS(run.errors, "--allow-index " + index);
                VERIFY_CONTAINS(run.errors, "--ignore-index " + index);
                QVERIFY(!run.all().contains("HUSH") && !QFileInfo::exists(m_sandbox.path("home/envs/stopped")));
            }
        }
    }

    void theWindowCanAllowOrIgnoreIt() {
        QWidget window;
        const auto backend = std::make_shared<LocalBackend>();
        WizardState state(backend, &window);
        state.setMachine({machineWith({}, {})}, true);
        Operation operation;
        const auto read = [&](const QString& requirements) {
            const RequestInput input{project(requirements)};
            state.setRequest(input, blockOn(backend->inspect(input, &operation)));
        };
        const auto refusal = [&] {
            return failureOf([&] { blockOn(backend->checkInstall(state.query(), m_sandbox.path("new"), &operation)); });
        };
        for (const char* harmless :
             {"-i https://pypi.douban.com/simple\nlabtools\n", "-i https://lab.example\nsix\n"}) {
            read(harmless);
            QCOMPARE(refusal(), "");
        }
        read("-f https://lab.example/wheels\nlabtools\n");
        VERIFY_CONTAINS(refusal(), "may be the home of labtools");
        QStringList fingerprints;
        for (const QString choice : {"ignoreIndex-1", "allowIndex-1"}) {
            NeedsEditor editor(state);
            editor.refresh();
            auto* box = editor.findChild<QCheckBox*>(choice);
            QVERIFY(box != nullptr);
            box->click();
            QTRY_VERIFY(state.isPlanned());
            QCOMPARE(refusal(), "");
            QCOMPARE(state.needs().project->indexes.first().allowed, choice.startsWith("allow"));
            fingerprints.append(state.needs().fingerprint);
        }
        QCOMPARE_NE(fingerprints.first(), fingerprints.last());
    }
};

QTEST_MAIN(SecretsTest)
#include "secrets_test.moc"
