#include "core/backend/local_backend.h"
#include "core/base/block_on.h"
#include "core/base/language.h"
#include "core/base/places.h"
#include "core/environment/environment.h"
#include "core/environment/install/preview.h"
#include "core/network/network_check.h"
#include "core/network/proxy.h"
#include "core/network/sample.h"
#include "core/network/settings_file.h"
#include "core/network/trouble.h"
#include "core/packages/tool_environment.h"
#include "core/project/fetch/git_clone.h"
#include "tests/support/loopback_server.h"
#include "tests/support/window_driver.h"
#include "ui/dialogs/sources_dialog.h"
#include "ui/style/theme.h"

using namespace rw;
using namespace rw::test;

/// Sources, proxies and git mirrors, against servers on loopback.
class NetworkTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Operation m_operation;
    /// Takes whatever is meant for a host outside loopback, and refuses it.
    const LoopbackServer m_fence{"proxy", m_sandbox.path("fence"), "li:pw"};

    ScopedVariable fencedIn() const { return {"https_proxy", m_fence.address("http://li:pw@")}; }

    QString git(const QString& repository, const QStringList& words) const {
        const QStringList start{"git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"};
        return runTool(start + words, m_sandbox.path(repository)).output.trimmed();
    }

    void commitAll(const QString& repository, const QString& submoduleCommit = {}) const {
        git(repository, {"init"});
        git(repository, {"add", "."});
        if (!submoduleCommit.isEmpty()) {
            git(repository, {"update-index", "--add", "--cacheinfo", "160000," + submoduleCommit + ",tools"});
        }
        git(repository, {"commit", "-m", "Begin"});
    }

    ProxyHealth health(const QString& address, bool underWsl2 = false) {
        return blockOn(checkProxy({address, Message::verbatim("here")}, underWsl2, &m_operation));
    }

private slots:
    void initTestCase() {
        applyTheme();
        for (const char* name : {"PIP_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "http_proxy", "https_proxy",
                                 "HTTP_PROXY", "HTTPS_PROXY", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"}) {
            qunsetenv(name);
        }
        qputenv("HOME", m_sandbox.path("user").toUtf8());
        qputenv("PIP_CONFIG_FILE", "/dev/null");
    }

    void cleanup() {
        saveNetworkSettings({});
        m_operation.network.reset();
    }

    void rulesRewriteWholeNamesOnly() {
        const NetworkSettings settings{
            .gitRules = {RewriteRule::parse("https://proxy.example"),
                         RewriteRule::parse("https://github.com/a/b.git = https://copy.example/mirrors/b/")}};
        QCOMPARE(settings.routesTo("https://github.com/A/b"),
                 QStringList({"https://copy.example/mirrors/b", "https://proxy.example/https://github.com/A/b",
                              "https://github.com/A/b"}));
        QCOMPARE(settings.rewritten("https://github.com/a/b/archive/1.zip"),
                 "https://copy.example/mirrors/b/archive/1.zip");
        QCOMPARE(settings.rewritten("https://github.com/a/b-addons"),
                 "https://proxy.example/https://github.com/a/b-addons");
        for (const char* untouched : {"https://github.com.example/a/b", "https://github.com/../x"}) {
            QCOMPARE(settings.rewritten(untouched), untouched);
        }
        VERIFY_CONTAINS(failureOf([] { RewriteRule::parse("gitee"); }), "no git mirror rule");
    }

    void aCloneWithASubmoduleGoesThroughTheMirrorAndTheProxy() {
        const QString origin = deadAddress("https://");
        m_sandbox.write("git/lab/tools/helper.py", "import os\n");
        commitAll("git/lab/tools");
        m_sandbox.write("git/lab/paper/.gitmodules", "[submodule \"tools\"]\n path = tools\n url = ../tools\n");
        commitAll("git/lab/paper", git("git/lab/tools", {"rev-parse", "HEAD"}));
        const LoopbackServer mirror("git", m_sandbox.path("git"));
        const QString copies = mirror.address("https://");
        const LoopbackServer tlsProxy("tls-proxy", m_sandbox.path("tls"), "li:pw");
        const QByteArray both =
            readFile(m_sandbox.path("git/certificate.pem")) + readFile(m_sandbox.path("tls/certificate.pem"));
        const ScopedVariable trusted("REQUESTS_CA_BUNDLE", m_sandbox.write("bundle.pem", both));
        const LoopbackServer proxy("proxy", m_sandbox.path("git-proxy"), "li:pw");
        const auto clone = [&](const QString& name) {
            return cloneRepository({origin + "/lab/paper"}, m_sandbox.path(name), {}, &m_operation);
        };
        VERIFY_CONTAINS(failureOf([&] { clone("direct"); }), "could not be cloned");

        const ScopedVariable exceptions("no_proxy", "nothing.invalid");
        NetworkSettings settings{.proxy = proxy.address("http://li:pw@"),
                                 .gitRules = {{origin + '/', copies + '/'}, {origin + "/lab/paper", copies + "/gone"}}};
        m_operation.network = settings;
        QCOMPARE(textOf(clone("mirrored").warnings), "");
        QCOMPARE(readFile(m_sandbox.path("mirrored/tools/helper.py")), "import os\n");
        QCOMPARE(git("mirrored", {"remote", "get-url", "origin"}), origin + "/lab/paper");
        QCOMPARE(git("mirrored/tools", {"remote", "get-url", "origin"}), origin + "/lab/tools");
        VERIFY_CONTAINS(proxy.requests(), mirror.address("CONNECT ") + " 200");
        QCOMPARE(runTool({"grep", "-rl", copies, m_sandbox.path("mirrored")}).output, "");

        const auto clonePlain = [&] {
            cloneRepository({mirror.address() + "/lab/paper"}, m_sandbox.path("plain"), {}, &m_operation);
        };
        VERIFY_CONTAINS(failureOf(clonePlain), "only https:// addresses");

        settings.proxy = tlsProxy.address("https://li:pw@");
        m_operation.network = settings;
        QCOMPARE(textOf(clone("encrypted").warnings), "");
        VERIFY_CONTAINS(tlsProxy.requests(), mirror.address("CONNECT ") + " 200");

        settings.proxy = deadAddress("socks5://");
        m_operation.network = settings;
        VERIFY_CONTAINS(failureOf([&] { clone("socks"); }), "cannot use a SOCKS proxy");
    }

    void eachKindOfBadProxyIsNamed() {
        const LoopbackServer http("proxy", m_sandbox.path("http"), "li:pw");
        const LoopbackServer socks("socks", m_sandbox.path("socks-proxy"));
        const LoopbackServer silent("silent", m_sandbox.path("silent"));
        const LoopbackServer stranger("stranger", m_sandbox.path("tls-proxy"));
        QCOMPARE(health(http.address("http://li:pw@")).status, Status::Good);
        QCOMPARE(health(socks.address("socks5h://")).status, Status::Warning);
        const QList<std::pair<QString, QString>> faults{{deadAddress("http://li:secret@"), "Nothing answers there"},
                                                        {http.address("http://li:secret@"), "password"},
                                                        {http.address("http://li:secret/1@"), "not of the form"},
                                                        {http.address("https://"), "Write http:// there"},
                                                        {silent.address(), "says nothing"},
                                                        {socks.address(), "speaks SOCKS"},
                                                        {stranger.address("https://"), "not trusted"}};
        for (const auto& [address, explanation] : faults) {
            const ProxyHealth found = health(address);
            QCOMPARE(found.status, Status::Bad);
            VERIFY_CONTAINS(found.text.text(), explanation);
            VERIFY_CONTAINS(found.text.text(), "127.0.0.1:" + address.section(':', -1));
            QVERIFY(!found.text.text().contains("secret"));
        }
        VERIFY_CONTAINS(health(deadAddress(), true).text.text(), "networkingMode=mirrored");
    }

    void anUntrustedCertificateIsExplainedAndNeverAccepted() {
        const LoopbackServer stranger("stranger", m_sandbox.path("stranger"));
        const QString address = stranger.address("https://");
        VERIFY_CONTAINS(blockOn(fetchSample(address, {}, {}, &m_operation)).problem.text(), "not trusted");
        VERIFY_CONTAINS(failureOf([&] { cloneRepository({address + "/a"}, m_sandbox.path("a"), {}, &m_operation); }),
                        "not trusted");
        QCOMPARE(stranger.requests(), "");
        const ScopedVariable trusted("PIP_CERT", m_sandbox.path("stranger/certificate.pem"));
        QCOMPARE(blockOn(fetchSample(address, {}, {}, &m_operation)).status, Status::Good);
    }

    void oldPipsProxyErrorsAreRecognised() {
        QCOMPARE(troubleIn("ValueError: check_hostname requires server_hostname"), Trouble::ProxyScheme);
        QCOMPARE(troubleIn("OSError: Missing dependencies for SOCKS support."), Trouble::Socks);
        QCOMPARE(troubleIn("error: command 'gcc' failed with exit status 1"), Trouble::None);
    }

    void theChoiceBeatsTheUsersFilesAndKeepsTheRest() {
        const ScopedVariable pip(
            "PIP_CONFIG_FILE",
            m_sandbox.write("pip.conf", "[global]\nproxy = 127.0.0.1:1\nindex-url = http://127.0.0.1:2\n"));
        const ScopedVariable conda(
            "CONDARC",
            m_sandbox.write("condarc", "proxy_servers: {https: 127.0.0.1:3}\nchannel_alias: http://127.0.0.1:4/\n"));
        QCOMPARE(proxiesInForce({}).size(), 2);
        QProcessEnvironment variables = installerEnvironment({.proxy = NetworkSettings::noProxy});
        QVERIFY(!variables.contains("https_proxy") && variables.value("MAMBA_NO_RC") == "true");
        QCOMPARE(variables.value("PIP_CONFIG_FILE"), "/dev/null");
        QCOMPARE(variables.value("PIP_INDEX_URL"), "http://127.0.0.1:2");
        VERIFY_CONTAINS(variables.value("MAMBA_MIRRORED_CHANNELS"), "127.0.0.1:4/conda-forge");

        variables = installerEnvironment({.sources = {{Service::Pip, {Source::parse(Service::Pip, "default")}}}});
        QVERIFY(!variables.contains("UV_DEFAULT_INDEX") && !variables.contains("PIP_INDEX_URL"));
        QCOMPARE(variables.value("https_proxy"), "http://127.0.0.1:1");
    }

    void aPyTorchMirrorServesPyTorchAlone() {
        const NetworkSettings settings{
            .sources = {{Service::Torch, {Source::parse(Service::Torch, "http://localhost/w/")}}}};
        QCOMPARE(settings.vendorIndex("torch", "https://vendor.example/whl/cu110/"), "http://localhost/w/cu110");
        QCOMPARE(settings.vendorIndex("jax", "https://vendor.example/cuda"), "https://vendor.example/cuda");
        const QString official = officialAddress(Service::Torch);
        QCOMPARE(settings.projectIndex(official + "/lts/1.8/torch_lts.html"),
                 "http://localhost/w/lts/1.8/torch_lts.html");
        QCOMPARE(settings.projectIndex(QString(official).replace("https", "http") + "/cpu"), "http://localhost/w/cpu");
        for (const QString& other :
             {official + "x/cpu", official + "/../x", QString("https://vendor.example/whl/cpu")}) {
            QCOMPARE(settings.projectIndex(other), other);
        }
        QCOMPARE(NetworkSettings().projectIndex(official + "/cpu"), official + "/cpu");
    }

    void theReviewShowsTheSourcesInUse() {
        const Spec spec{
            .packages = {.python = Version("3.8"), .conda = {"python=3.8"}, .requirements = {parseOrExplain("six")}}};
        NetworkSettings network;
        const auto shown = [&network](const Spec& wanted, qsizetype number) {
            return previewOf(wanted, {}, Environment::named("shown"), network).commands.at(number).text;
        };
        QVERIFY(shown(spec, 6).startsWith("uv pip install"));
        network = {.sources = {{Service::Pip, {Source::parse(Service::Pip, "https://li:secret@localhost/s")}},
                               {Service::Conda, {Source::parse(Service::Conda, "https://li:secret@localhost/c")}}},
                   .proxy = "http://li:secret@localhost:1"};
        const ScopedVariable overruled("UV_INDEX", "https://localhost/own");
        VERIFY_CONTAINS(shown(spec, 0), "MAMBA_MIRRORED_CHANNELS='{\"conda-forge\":[\"https://****@localhost/c\"]}'");
        VERIFY_CONTAINS(shown(spec, 4),
                        "requirements.in && env -u UV_INDEX UV_DEFAULT_INDEX='https://****@localhost/s' "
                        "https_proxy='http://****@localhost:1' http_proxy=");
        Spec old = spec;
        old.packages.python = Version("2.7");
        VERIFY_CONTAINS(shown(old, 4), "PIP_INDEX_URL='https://****@localhost/s'");

        network = {};
        const ScopedVariable bare("https_proxy", "li:se/cret@localhost:1");
        QVERIFY(shown(spec, 5).startsWith("https_proxy='****@localhost:1' micromamba install"));
    }

    void theToolsOwnSourcesAreMeasuredAndNoMirrorIsContacted() {
        const LoopbackIndex server(m_sandbox.path("all"), Json::array());
        m_sandbox.write("all/numpy/index.html", "<a data-upload-time='2019-01-01'>");
        m_sandbox.write("all/conda-forge/noarch/repodata.json", "{}");
        m_sandbox.write("all/openai-community/gpt2/resolve/main/vocab.json", QByteArray(100'000, ' '));
        const ScopedVariable uv("UV_CONFIG_FILE",
                                m_sandbox.write("uv.toml", "index-url = '" + server.address().toUtf8() + "'"));
        const ScopedVariable python("PATH", QFileInfo(TEST_PYTHON).path());
        const ScopedVariable conda("MAMBA_CHANNEL_ALIAS", server.address());
        const ScopedVariable hub("HF_ENDPOINT", "https://hub.invalid");
        const ScopedVariable fence = fencedIn();
        const Run run = wizard({"sources", "--fastest", "--save", "--json", "--huggingface-source",
                                deadAddress() + ',' + server.address()});
        VERIFY_EXIT(run, 0);
        QStringList answered;
        QSet<QString> official;
        for (const Field& each : run.json()["measurements"].items()) {
            const QString name = each["service"].text() + ' ' + each["source"].text();
            if (each["status"].text() == "ok") {
                answered.append(name);
                QCOMPARE(each["upload_times"].flagOr(), name == "pip own");
            } else if (name == "pip default" || name == "conda default") {
                official.insert(QUrl(each["address"].text()).host() + ":443");
            }
        }
        QCOMPARE(answered, QStringList({"pip own", "conda own", "huggingface " + server.address()}));
        QCOMPARE(run.json()["huggingface"].texts(), QStringList{server.address()});
        QSet<QString> asked;
        for (const QString& request : m_fence.requests().split('\n').filter("CONNECT")) {
            asked.insert(request.section(' ', 1, 1));
        }
        QCOMPARE(official.size(), 2);
        QCOMPARE(asked, official);
    }

    void oneAddressTakesOnePlaceAmongTheFastest() {
        NetworkSettings settings;
        const SourceReport report{.measurements = {{Service::Pip, {"own"}, "a", Status::Good},
                                                   {Service::Pip, {"default"}, "a", Status::Good},
                                                   {Service::Pip, {"tuna"}, "b", Status::Good}}};
        report.preferFastest(settings);
        QCOMPARE(settings.choices(Service::Pip), QList<Source>({{"own"}, {"tuna"}}));
    }

    void theToolchainScriptKnowsTheMirrorsAndRefusesAnotherMicromamba() {
        const auto script = [&](const QString& mirror, const QString& function) {
            return runTool({"env", "REPRO_WIZARD_DEV_CACHE=" + m_sandbox.path("dev"),
                            "REPRO_WIZARD_DEV_MIRROR=" + mirror, "bash", "-ec", "source \"$0\"; " + function,
                            QString(TESTS_FOLDER) + "/../packaging/toolchain.sh"});
        };
        QCOMPARE(script("NJU", "conda_channel").output, Source::parse(Service::Conda, "nju").address + '\n');
        const LoopbackIndex mirror(m_sandbox.path("dev"), Json::array());
        m_sandbox.write("dev/" + script({}, "printf %s $micromamba_package").output, "another program");
        const Run run = script(mirror.address(), "get_micromamba");
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.errors, "wrong checksum");
        QCOMPARE(QDir(m_sandbox.path("dev")).entryList({"micromamba*"}), QStringList());
    }

    void theCommandSavesWhatIsValidAndShowsNoPassword() {
        const QString file = places::settings() + "/network.json";
        const Run set =
            wizard({"sources", "--mirror", "TUNA,sjtu,default", "--proxy", "li:secret@127.0.0.1:1", "--json"});
        QCOMPARE(set.json()["pip"].texts(), QStringList({"tuna", "default"}));
        QCOMPARE(set.json()["torch"].texts(), QStringList({"sjtu", "default"}));
        QVERIFY(!(set.all() + wizard({"sources"}).all()).contains("secret"));
        QVERIFY(!QFile::permissions(file).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QCOMPARE(savedNetworkSettings().usable(Service::Pip).first().choice, "default");

        const QByteArray before = readFile(file);
        for (const QString option :
             {"--pip-source=sjtu", "--proxy=li:secret/1@host:1", "--mirror=", "--git-mirror=a=b"}) {
            const Run refused = wizard({"sources", option});
            VERIFY_EXIT(refused, 2);
            QVERIFY(!refused.all().contains("secret"));
        }
        QCOMPARE(readFile(file), before);
        writeFile(file, before.left(before.indexOf("secret") + 6));
        const Run damaged = wizard({"sources"});
        VERIFY_CONTAINS(damaged.errors, "sources --reset");
        QVERIFY(!damaged.all().contains("secret"));
        VERIFY_EXIT(wizard({"sources", "--reset"}), 0);
    }

    void theDialogFindsTheBestSourceAndSavesIt() {
        const LoopbackIndex fast(m_sandbox.path("fast"), Json::array());
        const LoopbackIndex dated(m_sandbox.path("dated"), Json::array());
        m_sandbox.write("fast/numpy/index.html", QByteArray(500'000, ' '));
        m_sandbox.write("dated/numpy/index.html", "<a data-upload-time='2019-01-01'>" + QByteArray(20'000, ' '));
        const QString dead = deadAddress();
        const ScopedVariable fence = fencedIn();
        SourcesDialog dialog(std::make_shared<LocalBackend>());
        dialog.show();
        QTRY_VERIFY(dialog.findChild<QPushButton*>("saveSources")->isEnabled());
        const auto type = [&](const char* name, const QString& text) {
            dialog.findChild<QComboBox*>(name)->setEditText(text);
        };
        const auto click = [&](const char* name) {
            dialog.findChild<QPushButton*>(name)->click();
            return QTest::qWaitFor([&] { return dialog.findChild<QPushButton*>("findFastest")->isEnabled(); },
                                   std::chrono::seconds(30));
        };
        type("pip1", "nowhere");
        QVERIFY(click("saveSources") && dialog.isVisible());
        type("pip1", dead);
        type("pip2", fast.address());
        type("pip3", dated.address());
        QVERIFY(click("findFastest") && click("saveSources") && !dialog.isVisible());
        QCOMPARE(savedNetworkSettings().choices(Service::Pip),
                 QList<Source>({{dated.address()}, {fast.address()}, {Source::own}}));

        const Run run = wizard({"sources", "--fastest", "--json"});
        for (const Field& each : run.json()["measurements"].items()) {
            QCOMPARE(each["status"].text() == "ok", each["source"].text().startsWith("http"));
            QCOMPARE(each["upload_times"].flagOr(), each["source"].text() == dated.address());
        }
    }

    void theWindowOffersToGoWithoutADeadProxy() {
        const QString dead = deadAddress("http://li:secret@");
        saveNetworkSettings({.proxy = dead});
        const ScopedVariable exceptions("no_proxy", "nothing.invalid");
        WindowDriver driver("wsl2-ubuntu-20.04");
        driver.type("projectPlace", deadAddress() + "/lab/paper");
        QCOMPARE(driver.look("sources-start"), "");
        driver.click("sources");
        QCOMPARE(driver.find<QComboBox>("proxy")->currentText().count("secret"), 0);
        driver.click("saveSources");
        QCOMPARE(savedNetworkSettings().proxy, dead);

        driver.window().next();
        QVERIFY(driver.waitForText("Go without the proxy", std::chrono::seconds(10)));
        VERIFY_CONTAINS(driver.answerMessageBox(false), "Nothing answers there");
        QVERIFY(driver.waitForText("does not work", std::chrono::seconds(10)));
        driver.window().next();
        QVERIFY(driver.waitForText("Go without the proxy", std::chrono::seconds(10)));
        driver.answerMessageBox(true);
        QVERIFY(driver.waitForText("could not be cloned", std::chrono::seconds(10)));
        QCOMPARE(savedNetworkSettings().proxy, dead);
    }

    void theDialogIsWholeInBothLanguages() {
        const ScopedVariable fence = fencedIn();
        for (const Language language : {Language::Chinese, Language::English}) {
            setLanguage(language);
            SourcesDialog dialog(std::make_shared<LocalBackend>());
            dialog.show();
            QTRY_VERIFY(dialog.findChild<QPushButton*>("saveSources")->isEnabled());
            auto* button = dialog.findChild<QPushButton*>("findFastest");
            button->click();
            QTRY_VERIFY_WITH_TIMEOUT(button->isEnabled(), 30'000);
            QTest::qWait(60);
            QVERIFY(dialog.width() <= 1280 && dialog.height() <= 680);
            for (const QComboBox* box : dialog.findChildren<QComboBox*>()) {
                QVERIFY(box->fontMetrics().horizontalAdvance(box->currentText()) < box->lineEdit()->width());
            }
            if (const QString folder = qEnvironmentVariable("REPRO_WIZARD_SCREENSHOTS"); !folder.isEmpty()) {
                dialog.grab().save(folder + "/sources-" + languageCode(language) + ".png");
            }
        }
    }
};

QTEST_MAIN(NetworkTest)
#include "network_test.moc"
