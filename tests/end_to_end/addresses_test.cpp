#include "core/environment/environment.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

/// Packages that come from somewhere else than the index, and settings that would send them somewhere else.
class AddressesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    static Run install(const QString& what, const QString& name) {
        return wizard({"install", what, "--name", name, "--yes"});
    }

private slots:
    void eachComesFromWhereTheProjectSays() {
        const MadeUpProject tools(
            m_sandbox.path("mono"),
            {{"setup.py", "raise SystemExit(1)\n"},
             {"tools/labtools.py", "WHO = 'authors'\n"},
             {"tools/setup.py",
              "from setuptools import setup\nsetup(name='labtools', version='1', py_modules=['labtools'])\n"}});
        tools.commit("2020-01-01");
        const LoopbackIndex server(m_sandbox.path("served"),
                                   {{{"name", "six"}, {"version", "9.9"}, {"source", "WHO = 'project'"}},
                                    {{"name", "labdata"}, {"version", "1.0"}, {"source", "WHO = 'first'"}}});
        const QString forked = "six-9.9-py2.py3-none-any.whl";
        const QString served = "labdata/labdata-1.0-py2.py3-none-any.whl";
        const QStringList lines{"-e git+file://" + tools.folder() + "#egg=labtools&subdirectory=tools",
                                "wheels/" + forked, "labdata @ " + server.address() + '/' + served};
        const MadeUpProject paper(m_sandbox.path("paper"),
                                  {{"train.py", "import labtools, six, labdata\n"},
                                   {".python-version", "3.8"},
                                   {"requirements.txt", lines.join('\n').toUtf8()},
                                   {"wheels/" + forked, readFile(m_sandbox.path("served/six/" + forked))}});
        VERIFY_EXIT(install(paper.folder(), "e"), 0);
        const Environment environment = Environment::named("e");
        writeFile(environment.prefix() + "/src/labtools/tools/labtools.py", "WHO = 'my edit'\n");
        QCOMPARE(
            python(environment.prefix(), "import labtools, six, labdata; print(labtools.WHO, six.WHO, labdata.WHO)")
                .output,
            "my edit project first\n");
        QCOMPARE(wizard({"packages", "--name", "e", "--json"}).json()["difference"].texts(), QStringList());
        VERIFY_CONTAINS(wizard({"export", "--name", "e"}).output, "#subdirectory=tools");

        const QString pack = m_sandbox.path("class.pack");
        VERIFY_EXIT(wizard({"export", "--name", "e", "--format", "pack", "--output", pack}), 0);
        QVERIFY(!install(pack, "packed").all().contains("left out"));
        QCOMPARE(python(Environment::named("packed").prefix(), "import six; print(six.WHO)").output, "project\n");

        // A lock holds the hash of a file at an address, and so refuses another.
        const QString lock = m_sandbox.path("class.lock.json");
        VERIFY_EXIT(wizard({"export", "--name", "e", "--format", "lock", "--output", lock}), 0);
        const LoopbackIndex other(m_sandbox.path("other"),
                                  {{{"name", "labdata"}, {"version", "1.0"}, {"source", "WHO = 'second'"}}});
        writeFile(m_sandbox.path("served/" + served), readFile(m_sandbox.path("other/" + served)));
        const ScopedVariable uncached("UV_NO_CACHE", "1");
        VERIFY_CONTAINS(install(lock, "f").all(), "labdata is left out");
        VERIFY_EXIT(python(Environment::named("f").prefix(), "import labdata"), 1);
    }

    void theUsersOtherSettingsNeitherChooseNorMovePackages() {
        const ScopedVariable lowest("UV_RESOLUTION", "lowest-direct");
        VERIFY_CONTAINS(
            wizard({"export", "--require", "python==3.8", "--require", "six", "--format", "requirements", "--yes"})
                .output,
            "six==1.1");
        const ScopedVariable settings(
            "PIP_CONFIG_FILE",
            m_sandbox.write("pip.conf", "[global]\ntarget = " + m_sandbox.path("elsewhere").toUtf8()));
        VERIFY_EXIT(wizard({"install", "--require", "python==2.7", "--require", "six", "--name", "old", "--yes"}), 0);
        QVERIFY(!QFile::exists(m_sandbox.path("elsewhere")));
    }
};

QTEST_GUILESS_MAIN(AddressesTest)
#include "addresses_test.moc"
