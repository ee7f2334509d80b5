#include "core/base/text.h"
#include "core/environment/environment.h"
#include "core/model/network_settings.h"
#include "core/network/settings_file.h"
#include "tests/support/loopback_server.h"
#include "tests/support/window_driver.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/style/theme.h"

#include <QDirIterator>

using namespace rw;
using namespace rw::test;

/// Installs and repairs that their sources and proxies let down, with real micromamba, uv and pip.
class SourcesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Json m_packages = Json::parse(R"([{"name": "easy", "version": "1.0"},
        {"name": "hard", "version": "1.0", "requires": ["easy"]}])");
    LoopbackIndex m_good{m_sandbox.path("good"), m_packages};
    LoopbackIndex m_altered{m_sandbox.path("altered"), m_packages};
    const QString m_prefix = m_sandbox.path("env");
    const QString m_module = m_prefix + "/lib/python3.8/site-packages/hard.py";

    Run installHardAgain(const QStringList& options) const {
        QFile::remove(m_module);
        QDir(m_sandbox.path("home/cache/uv")).removeRecursively();
        return wizard(QStringList{"install", "--prefix", m_prefix, "--yes", "--json"} + options);
    }

    /// The export, and every file that we keep about the environment.
    QString allThatIsKept() const {
        QString kept = wizard({"export", "--prefix", m_prefix}).output;
        for (QDirIterator files(m_prefix, {"record.json", "lock.json", "*repro*.sh", "activate*"},
                                QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            kept += readFile(files.next());
        }
        return kept;
    }

    /// The test's packages and one more.
    Json packagesWith(const QString& name, const QString& module) const {
        Json packages = m_packages;
        packages.push_back({{"name", name}, {"version", "4.30"}, {"module", module}});
        return packages;
    }

private slots:
    void anInstallSurvivesOneBadIndexAfterAnother() {
        const LoopbackIndex stalling(m_sandbox.path("stalling"), m_packages);
        const LoopbackIndex cutting(m_sandbox.path("cutting"), m_packages);
        m_sandbox.write("stalling/stall", "hard");
        m_sandbox.write("cutting/cut", "hard");
        QFile wheel(m_sandbox.path("altered/hard/hard-1.0-py2.py3-none-any.whl"));
        QVERIFY(wheel.open(QIODevice::ReadWrite) && wheel.seek(4) && wheel.write("\x15") == 1 && wheel.flush());
        const ScopedVariable patience("UV_HTTP_TIMEOUT", "3600");
        const QStringList indexes{deadAddress(), stalling.address(), cutting.address(), m_altered.address(),
                                  m_good.address()};
        m_sandbox.writeJson("home/settings/network.json",
                            {{"schema", 1}, {"pip", toJson(indexes)}, {"stall_seconds", 2}});

        const Run run = wizard(
            {"install", "--require", "hard", "--require", "python==3.8", "--prefix", m_prefix, "--yes", "--json"});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.entry("steps", "network")["detail"].text(), indexes[0] + ") failed. It cannot be reached");
        const QString detours = run.entry("steps", "sources")["detail"].text();
        VERIFY_CONTAINS(detours, indexes[1] + ") failed. It stopped sending. Moving on");
        VERIFY_CONTAINS(detours, indexes[2] + ") failed. It cut a file short. Trying it once more.");
        VERIFY_CONTAINS(detours, indexes[3] + ") failed. It sent a file that does not match");
        QCOMPARE(readFile(m_sandbox.path("stalling/requests")).count("hard-1.0"), 2);
        QCOMPARE(readFile(m_sandbox.path("good/requests")), "/hard/hard-1.0-py2.py3-none-any.whl\n");
        VERIFY_EXIT(python(m_prefix, "import easy, hard"), 0);
        const QString kept = allThatIsKept();
        QVERIFY(kept.contains("hard==1.0") && kept.contains("sha256") && !kept.contains("127.0.0.1"));
        VERIFY_EXIT(wizard({"sources", "--reset"}), 0);
    }

    void anAlteredFileIsNeverInstalled() {
        const Run run = installHardAgain({"--pip-source", m_altered.address()});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.json()["error"]["message"].text(), "does not match the expected hash");
        QVERIFY(!QFileInfo::exists(m_module));
    }

    void aDeadProxyStopsTheInstallEvenUnderYes() {
        const QString dead = deadAddress();
        const ScopedVariable proxy("https_proxy", dead);
        const Run run = installHardAgain({"--pip-source", m_good.address()});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.errors, "The proxy " + dead + ", from the variable https_proxy, does not work.");
        QVERIFY(!run.errors.contains("$ uv"));
        VERIFY_EXIT(installHardAgain({"--pip-source", m_good.address(), "--proxy", "none"}), 0);
    }

    void theProxyIsUsedAndItsPasswordIsKeptNowhere() {
        const LoopbackServer proxy("proxy", m_sandbox.path("proxy"), "li:s3cr/t");
        const ScopedVariable exceptions("no_proxy", "nothing.invalid");
        const QString address = proxy.address("http://li:s3cr%2Ft@");
        const Run run = installHardAgain({"--pip-source", m_good.address(), "--proxy", address});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(proxy.requests(), "hard-1.0-py2.py3-none-any.whl 200");
        QVERIFY(!run.all().contains("s3cr"));
        QCOMPARE(runTool({"grep", "-rlI", "s3cr", m_prefix, m_sandbox.path("home")}).output, "");
        QCOMPARE(wizard({"run", "--prefix", m_prefix, "--proxy", address, "--huggingface-source", m_good.address(),
                         "--", "printenv", "https_proxy", "HF_ENDPOINT"})
                     .output,
                 address + '\n' + m_good.address() + '\n');
    }

    void aRepairNamesADeadProxyAndFailsOver() {
        const LoopbackIndex broken(m_sandbox.path("broken"), packagesWith("pyyaml", "yaml"));
        const LoopbackIndex sound(m_sandbox.path("sound"), packagesWith("pyyaml", "yaml"));
        m_sandbox.write("broken/broken", "");
        const QString log = m_sandbox.write("yaml.log", python(m_prefix, "import yaml").all().toUtf8());
        const QString dead = deadAddress();
        const QStringList repair{"repair",
                                 log,
                                 "--prefix",
                                 m_prefix,
                                 "--yes",
                                 "--pip-source",
                                 dead + ',' + broken.address() + ',' + sound.address()};
        const Run stopped = wizard(repair + QStringList{"--proxy", dead});
        VERIFY_EXIT(stopped, 1);
        VERIFY_CONTAINS(stopped.output, "The proxy " + dead + ", from Repro Wizard's settings, does not work.");
        QVERIFY(!stopped.all().contains("$ uv") && !stopped.all().contains("no further fix"));

        const Run run = wizard(repair);
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.errors, dead + ") failed.");
        VERIFY_CONTAINS(run.errors, "Moving on to the next (" + sound.address());
        VERIFY_EXIT(python(m_prefix, "import yaml, hard"), 0);
    }

    void theWindowsRepairOffersToGoWithoutADeadProxy() {
        Json packages = packagesWith("pyyaml", "yaml");
        packages.push_back({{"name", "tqdm"}, {"version", "4.30"}});
        const LoopbackIndex index(m_sandbox.path("window"), packages);
        const QString log = python(m_prefix, "import tqdm").all();
        saveNetworkSettings(
            {.sources = {{Service::Pip, {Source::parse(Service::Pip, index.address())}}}, .proxy = deadAddress()});
        const auto restore = qScopeGuard([] { saveNetworkSettings({}); });
        applyTheme();
        WindowDriver driver("wsl2-ubuntu-20.04");
        DiagnosisBox& box = DoctorDialog::of(driver.window().currentPage(), driver.state())
                                .consult(Environment::at(m_prefix).location());
        box.examineText(log);
        QVERIFY2(driver.waitForText("Go without the proxy", std::chrono::seconds(20)),
                 qPrintable(driver.visibleText()));
        driver.answerMessageBox(true);
        QVERIFY2(driver.waitForText("Fix it and try again", std::chrono::minutes(2)), qPrintable(driver.visibleText()));
        driver.click("applyRepair");
        QVERIFY(QTest::qWaitFor([&] { return !box.isRunning(); }, std::chrono::minutes(2)));
        VERIFY_EXIT(python(m_prefix, "import tqdm"), 0);
    }

    void aProjectsPyTorchPageComesFromTheMirror() {
        const QString page = officialAddress(Service::Torch) + "/cu110/torch_stable.html";
        const LoopbackIndex mirror(m_sandbox.path("torch"), packagesWith("torchtiny", "torchtiny"));
        const QByteArray wheel = "torchtiny/torchtiny-4.30-py2.py3-none-any.whl";
        m_sandbox.write("torch/cu110/torch_stable.html", "<a href=\"../" + wheel + "\">torchtiny</a>");
        const Environment environment = Environment::at(m_prefix);
        Record record = environment.record();
        Lock lock = environment.lock();
        record.spec.packages.projectIndexes.append({page, true});
        lock.pip.append({"torchtiny", Version("4.30"), {sha256(readFile(m_sandbox.path("torch/" + wheel)))}});
        environment.save(record, lock);
        const LoopbackServer fence("proxy", m_sandbox.path("fence"), "li:pw");
        const ScopedVariable outside("https_proxy", fence.address("http://li:pw@"));

        const Run run = wizard({"install", "--prefix", m_prefix, "--yes", "--json", "--pip-source", m_good.address(),
                                "--torch-source", m_good.address() + "/empty," + mirror.address()});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.entry("steps", "sources")["detail"].text(), "The source of PyTorch builds");
        VERIFY_EXIT(python(m_prefix, "import torchtiny"), 0);
        QVERIFY2(!fence.requests().contains("CONNECT"), qPrintable(fence.requests()));
        VERIFY_EXIT(wizard({"sources", "--torch-source", mirror.address()}), 0);
        const QString kept = allThatIsKept();
        QVERIFY(kept.contains("--find-links " + page) && !kept.contains("127.0.0.1"));
        VERIFY_CONTAINS(wizard({"export", "--prefix", m_prefix, "--with-mirrors"}).output,
                        mirror.address() + "/cu110/torch_stable.html");
        VERIFY_EXIT(wizard({"sources", "--reset"}), 0);
    }

    void downloadsGoThroughASocksAndATlsProxy() {
        const LoopbackServer channel("channel", m_sandbox.path("channel"), m_sandbox.path("home/cache/mamba/pkgs"));
        const LoopbackServer socks("socks", m_sandbox.path("socks"), "li:s3cret");
        const LoopbackServer tls("tls-proxy", m_sandbox.path("tls"), "li:s3cret");
        const ScopedVariable trusted("REQUESTS_CA_BUNDLE", m_sandbox.path("tls/certificate.pem"));
        const ScopedVariable trustedByUv("SSL_CERT_FILE", m_sandbox.path("tls/certificate.pem"));
        const ScopedVariable exceptions("no_proxy", "nothing.invalid");
        for (const auto& [proxy, scheme] : {std::pair(&socks, "socks5h"), std::pair(&tls, "https")}) {
            const QString folder = m_sandbox.path(QString("home-") + scheme);
            const ScopedVariable home("REPRO_WIZARD_HOME", folder);
            const Run run = wizard({"install", "--require", "python==3.8", "--require", "hard", "--name", "proxied",
                                    "--yes", "--conda-source", channel.address(), "--pip-source", m_good.address(),
                                    "--proxy", proxy->address(scheme + QString("://li:s3cret@"))});
            VERIFY_EXIT(run, 0);
            // Our own check accounts for up to two requests to each.
            QVERIFY(proxy->requests().count(channel.address("")) > 2);
            VERIFY_CONTAINS(proxy->requests(), m_good.address().section('/', -1));
            QCOMPARE(runTool({"grep", "-rlI", "li:s3cret", folder}).output, "");
        }
    }

    void condaPackagesComeFromTheNextMirror() {
        const QString cache = m_sandbox.path("home/cache/mamba/pkgs");
        const LoopbackServer cutting("channel", m_sandbox.path("first"), cache);
        const LoopbackServer sound("channel", m_sandbox.path("second"), cache);
        m_sandbox.write("first/cut", "/libffi-");
        const LoopbackServer proxy("proxy", m_sandbox.path("conda-proxy"), "li:pw");
        const ScopedVariable exceptions("no_proxy", "localhost");
        const ScopedVariable home("REPRO_WIZARD_HOME", m_sandbox.path("another"));
        const Run run =
            wizard({"install", "--require", "python==3.8", "--name", "mirrored", "--yes", "--json", "--conda-source",
                    cutting.address().replace("127.0.0.1", "localhost") + ',' + sound.address(), "--proxy",
                    proxy.address("http://li:pw@")});
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.entry("steps", "sources")["detail"].text(), "Moving on to the next (" + sound.address());
        VERIFY_CONTAINS(proxy.requests(), sound.address() + "/linux-64/libffi-");
        QVERIFY2(!sound.requests().contains("/openssl-"), qPrintable(sound.requests()));
    }

    /// 3.5's pip saves nothing until it has everything; 2.7's saves as it goes.
    void oldPipKeepsItsDownloadsAcrossAChangeOfSource() {
        for (const QString version : {"3.5", "2.7"}) {
            const LoopbackIndex first(m_sandbox.path("cut" + version), m_packages);
            const LoopbackIndex second(m_sandbox.path("whole" + version), m_packages);
            m_sandbox.write("cut" + version + "/cut", "easy");
            const Run run =
                wizard({"install", "--require", "python==" + version, "--require", "hard", "--name", "old" + version,
                        "--yes", "--pip-source", first.address() + ',' + second.address()});
            VERIFY_EXIT(run, 0);
            QCOMPARE(readFile(m_sandbox.path("cut" + version + "/requests")).count("hard-1.0"), 1);
            QCOMPARE(readFile(m_sandbox.path("whole" + version + "/requests")),
                     "/easy/easy-1.0-py2.py3-none-any.whl\n");
        }
        QCOMPARE(QDir(m_sandbox.path("home/cache/work")).entryList({"*-rescued*"}), QStringList());
    }

    void theProxiesThatOldPipCannotUseAreExplained() {
        const LoopbackServer socks("socks", m_sandbox.path("old-socks"));
        const LoopbackServer tls("tls-proxy", m_sandbox.path("old-tls"), "li:pw");
        const ScopedVariable trusted("REQUESTS_CA_BUNDLE", m_sandbox.path("old-tls/certificate.pem"));
        const ScopedVariable exceptions("no_proxy", "nothing.invalid");
        const ScopedVariable impatient("PIP_RETRIES", "1");
        const QString prefix = m_sandbox.path("home/envs/old2.7");
        QVERIFY(QFile::remove(prefix + "/lib/python2.7/site-packages/hard.py"));
        for (const auto& [proxy, advice] : {std::pair(socks.address("socks5h://"), "cannot use a SOCKS proxy"),
                                            std::pair(tls.address("https://li:pw@"), "Write http:// there")}) {
            const Run run = wizard(
                {"install", "--prefix", prefix, "--yes", "--json", "--pip-source", m_good.address(), "--proxy", proxy});
            VERIFY_EXIT(run, 1);
            const QString message = run.json()["error"]["message"].text();
            VERIFY_CONTAINS(message, advice);
            QVERIFY(!message.contains("The source of"));
        }
    }
};

QTEST_MAIN(SourcesTest)
#include "sources_test.moc"
