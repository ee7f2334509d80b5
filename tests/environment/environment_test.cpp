#include "core/environment/activation.h"
#include "core/environment/prefix_claim.h"
#include "core/environment/settle_packages.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class EnvironmentTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Record m_record{
        {{.title = Message::verbatim("mine"), .fingerprint = "a"}},
        "gpu",
        {.packages = {.python = Version("3.7")}, .runtime = {Device::Gpu, {{"ODD", "it's $(x) \"%1\""}}}}};

    Environment begun(const QString& name) const {
        const Environment environment = Environment::at(m_sandbox.path(name));
        environment.begin(m_record);
        return environment;
    }

private slots:
    void onlyTheSameRequestResumes() {
        const Environment environment = begun("resumed");
        Record other = m_record;
        other.option = "cpu";
        QVERIFY(!checkPrefix(environment, other, false));
        m_sandbox.write("resumed/bin/python", {});
        QVERIFY(checkPrefix(environment, m_record, false));
        QVERIFY(checkPrefix(environment, other, true));
        VERIFY_CONTAINS(failureOf([&] { checkPrefix(environment, other, false); }), "holds another environment");
        other.request.needs.fingerprint = "b";
        VERIFY_CONTAINS(failureOf([&] { checkPrefix(environment, other, true); }), "holds another environment");
    }

    void aMovedEnvironmentIsRefused() {
        begun("here");
        QVERIFY(QDir().rename(m_sandbox.path("here"), m_sandbox.path("there")));
        VERIFY_CONTAINS(failureOf([&] { Environment::at(m_sandbox.path("there")).record(); }), "once moved");
    }

    void aClaimIsExclusiveUntilReleased() {
        const Environment environment = begun("claimed");
        const auto claim = [&] { const PrefixClaim second(environment); };
        {
            const PrefixClaim first(environment);
            VERIFY_CONTAINS(failureOf(claim), "in progress");
        }
        QCOMPARE(failureOf(claim), "");
    }

    void activationSetsAndRestores() {
        const Environment environment = begun("it's 我的 env");
        for (const char* library :
             {"libcudnn.so.7", "libcurl.so.4", "python3.7/site-packages/nvidia/cublas/lib/libcublas.so.12"}) {
            writeFile(environment.prefix() + "/lib/" + library, {});
        }
        writeActivation(environment, m_record.spec);
        QCOMPARE(QDir(cudaLinksFolder(environment)).entryList(QDir::Files),
                 (QStringList{"libcublas.so.12", "libcudnn.so.7"}));

        const ScopedVariable mine("LD_LIBRARY_PATH", "/mine");
        const Run inside =
            wizard({"run", "--prefix", environment.prefix(), "--", "printenv", "ODD", "LD_LIBRARY_PATH"});
        QVERIFY(inside.output.startsWith(m_record.spec.runtime.variables["ODD"] + '\n' + cudaLinksFolder(environment) +
                                         ':'));
        QVERIFY(inside.output.endsWith(":/mine\n"));
        const QString script =
            R"(. "$0/activate.d/repro-wizard.sh"; . "$0/deactivate.d/repro-wizard.sh"; echo "${ODD-unset} $LD_LIBRARY_PATH")";
        QCOMPARE(runTool({"sh", "-c", script, environment.prefix() + "/etc/conda"}).output, "unset /mine\n");
    }

    void runActsAsTheCommandItself() {
        const Environment environment = begun("run");
        writeActivation(environment, m_record.spec);
        const Run run = wizard(
            {"run", "--prefix", "run", "--", "sh", "-c", R"(pwd; echo "$@"; exit 42)", "sh", "--json", "--lang", "-x"},
            m_sandbox.path("."));
        QCOMPARE(run.status, 42);
        QCOMPARE(run.output, QFileInfo(environment.prefix()).path() + "\n--json --lang -x\n");
        VERIFY_EXIT(wizard({"run", "--prefix", environment.prefix(), "--", "no-such-command"}), 127);
    }

    void halfInstalledPackagesAreRedone() {
        const Environment environment = begun("half");
        const Lock lock{{{"zlib", "1.3", "h0"}}, {{"my-pkg", Version("1.0")}}};
        const QString meta = m_sandbox.write("half/conda-meta/zlib-1.3-h0.json", "{\"name\": \"zl");
        QVERIFY(!settleCondaPackages(environment, lock) && !QFileInfo::exists(meta));
        writeFile(meta, "{}");
        QVERIFY(settleCondaPackages(environment, lock));

        const QString record = m_sandbox.write("site/My_Pkg-1.0.dist-info/RECORD", "a.py,sha256=x,1\n");
        m_sandbox.write("site/My_Pkg-1.0.dist-info/INSTALLER", "uv");
        const QString module = m_sandbox.write("site/a.py", "1");
        QVERIFY(settlePipPackages(m_sandbox.path("site"), lock));
        QFile::remove(module);
        QVERIFY(!settlePipPackages(m_sandbox.path("site"), lock) && !QFileInfo::exists(record));
    }
};

QTEST_GUILESS_MAIN(EnvironmentTest)
#include "environment_test.moc"
