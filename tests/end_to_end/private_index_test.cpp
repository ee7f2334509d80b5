#include "core/base/block_on.h"
#include "core/packages/resolver.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

/// A project's private source, while a stranger has the same names on the public index.
class PrivateIndexTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const LoopbackIndex m_lab{m_sandbox.path("lab"), Json::parse(R"([
        {"name": "labtools", "version": "1.0", "source": "WHOSE = 'lab'", "requires": ["lab-core", "common"]},
        {"name": "lab-core", "version": "1.0", "source": "WHOSE = 'lab'"}, {"name": "extra", "version": "1.0"}])")};
    const LoopbackIndex m_public{m_sandbox.path("public"), Json::parse(R"([
        {"name": "labtools", "version": "1.0", "source": "WHOSE = 'stranger'"},
        {"name": "labtools", "version": "9.0", "source": "WHOSE = 'stranger'"},
        {"name": "lab-core", "version": "9.0", "source": "WHOSE = 'stranger'"},
        {"name": "common", "version": "1.0"}])")};

    QString source(bool isPage) const {
        m_sandbox.write("lab/wheels.html", "<a href='labtools/labtools-1.0-py2.py3-none-any.whl'>a</a>"
                                           "<a href='lab-core/lab_core-1.0-py2.py3-none-any.whl'>b</a>");
        return m_lab.address() + (isPage ? "/wheels.html" : "");
    }

    Run install(const QString& name, const QString& requirements, const QStringList& words) const {
        const MadeUpProject project(m_sandbox.path(name), {{"requirements.txt", requirements.toUtf8()}});
        return wizard(
            QStringList{"install", project.folder(), "--name", name, "--yes", "--pip-source", m_public.address()} +
            words);
    }

    QString whose(const QString& name, const QString& module) const {
        return python(m_sandbox.path("home/envs/" + name), "import " + module + " as it; print(it.WHOSE)").all();
    }

private slots:
    void itsNamesComeFromIt_data() {
        QTest::addColumn<QString>("python");
        QTest::addColumn<bool>("isPage");
        QTest::newRow("uv-index") << "3.8" << false;
        QTest::newRow("uv-page") << "3.8" << true;
        QTest::newRow("pip-index") << "2.7" << false;
        QTest::newRow("pip-page") << "3.5" << true;
    }
    void itsNamesComeFromIt() {
        QFETCH(QString, python);
        QFETCH(bool, isPage);
        const QString name = QTest::currentDataTag();
        const ScopedVariable own(isPage ? "UV_EXTRA_INDEX_URL" : "UV_INDEX", m_public.address());
        const QString line = (isPage ? "-f " : "--extra-index-url ") + source(isPage).replace("://", "://li:HUSH@");
        VERIFY_EXIT(
            install(name, line + "\nlabtools\n", {"--require", "python==" + python, "--allow-index", source(isPage)}),
            0);
        QCOMPARE(whose(name, "labtools") + whose(name, "lab_core"), "lab\nlab\n");
        QCOMPARE(readIfPresent(m_sandbox.path("public/requests")).count("/lab"), 0);
    }

    void alsoBesideAVendorsIndex() {
        const LoopbackIndex vendor(m_sandbox.path("vendor"), Json::parse(R"([
            {"name": "labtools", "version": "5.0"}, {"name": "common", "version": "0.1"}])"));
        Spec spec{.framework = {.index = vendor.address()},
                  .packages = {.python = Version("3.8"),
                               .conda = {"python=3.8", "pip"},
                               .requirements = requirementsOf({"labtools", "common>=1"}),
                               .projectIndexes = {{source(false)}}}};
        const ScopedVariable index("PIP_INDEX_URL", m_public.address());
        Operation operation;
        const auto resolve = [&] {
            return blockOn(Resolver(spec, {spec, m_sandbox.path("mixed"), {}}, &operation).resolve());
        };
        const Lock lock = resolve();
        QCOMPARE(lock.pipVersion("labtools").text() + ' ' + lock.pipVersion("lab-core").text(), "1.0 1.0");
        spec.packages.requirements = requirementsOf({"labtools>=9"});
        VERIFY_CONTAINS(failureOf(resolve), "has labtools, but in no version that fits");
    }

    void itCanBeIgnored() {
        VERIFY_EXIT(install("ignored", "-i " + source(false) + "\nlabtools\n",
                            {"--require", "python==3.8", "--ignore-index", source(false)}),
                    0);
        QCOMPARE(whose("ignored", "labtools"), "stranger\n");
    }

    void noSecretIsLeftWhereOthersCanRead() {
        const QString lines = "-i " + source(false).replace("://", "://li:HUSH@") + "\nlabtools\nextra @ " +
                              m_lab.address() + "/extra/extra-1.0-py2.py3-none-any.whl?private_token=HUSH\n";
        const Run run = install("secret", lines, {"--require", "python==3.8", "--allow-index", source(false)});
        VERIFY_EXIT(run, 0);
        const QString prefix = m_sandbox.path("home/envs/secret");
        VERIFY_EXIT(python(prefix, "import extra"), 0);
        const QString pack = m_sandbox.path("secret.pack.tar");
        const Run packed = wizard(
            {"export", "--name", "secret", "--format", "pack", "--output", pack, "--pip-source", m_public.address()});
        VERIFY_EXIT(packed, 0);
        QVERIFY(!(run.all() + packed.all()).contains("HUSH") && !readIfPresent(pack).contains("private_token"));
        VERIFY_CONTAINS(wizard({"export", "--name", "secret"}).output, "The login must be supplied");
        const Run search = runTool({"find", prefix, m_sandbox.path("home/cache"), "!", "-perm", "-o+r", "-prune", "-o",
                                    "-type", "f", "-exec", "grep", "-lE", "[:=]HUSH", "{}", "+"});
        QCOMPARE(search.all(), "");
    }
};

QTEST_GUILESS_MAIN(PrivateIndexTest)
#include "private_index_test.moc"
