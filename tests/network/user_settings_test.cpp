#include "core/model/reachable_hosts.h"
#include "core/packages/tool_environment.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class UserSettingsTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

private slots:
    void initTestCase() {
        for (const char* name :
             {"PIP_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL", "MAMBA_SSL_VERIFY", "CONDA_SSL_VERIFY"}) {
            qunsetenv(name);
        }
    }

    void pipsIndexReachesUv() {
        const ScopedVariable file(
            "PIP_CONFIG_FILE",
            m_sandbox.write(
                "pip.conf",
                "\xef\xbb\xbf# mine\r\n[global]\r\nindex_url : http://127.0.0.1:1/a%20b,c\r\n[install]\r\ntrusted-host =\r\n  one:8081\r\n  two\r\n"));
        QCOMPARE(installerEnvironment({}).value("UV_DEFAULT_INDEX"), "http://127.0.0.1:1/a%20b,c");
        QCOMPARE(installerEnvironment({}).value("UV_INSECURE_HOST"), "one:8081 two");
        const ScopedVariable variable("PIP_INDEX_URL", "http://127.0.0.1:2/");
        QCOMPARE(installerEnvironment({}).value("UV_DEFAULT_INDEX"), "http://127.0.0.1:2/");
    }

    void theUsersPackagesStayOut() {
        const ScopedVariable path("PYTHONPATH", "/opt/ros/lib");
        const ScopedVariable target("PIP_TARGET", "/elsewhere");
        const QProcessEnvironment environment = installerEnvironment({});
        QVERIFY(!environment.contains("PYTHONPATH") && !environment.contains("PIP_TARGET"));
        QCOMPARE(environment.value("PYTHONNOUSERSITE"), "1");
    }

    void condasOwnCertificatesWin() {
        const ScopedVariable bundle("REQUESTS_CA_BUNDLE", m_sandbox.write("campus.pem", "x"));
        const ScopedVariable home("HOME", m_sandbox.path("user"));
        QCOMPARE(installerEnvironment({}).value("MAMBA_SSL_VERIFY"), m_sandbox.path("campus.pem"));
        m_sandbox.write("user/.condarc", "ssl_verify: /etc/lab.pem\n");
        QVERIFY(!installerEnvironment({}).contains("MAMBA_SSL_VERIFY"));
    }

    void aClosedNetworkAllowsOnlyLoopback() {
        const ReachableHosts reach = ReachableHosts::fromEnvironment();
        QVERIFY(reach.allows("") && reach.allows("http://127.0.0.1:8000/x") && reach.allows("http://localhost/"));
        QVERIFY(!reach.allows("https://vendor.example/whl") && !reach.allows("https://127.0.0.1.example/"));
    }
};

QTEST_GUILESS_MAIN(UserSettingsTest)
#include "user_settings_test.moc"
