#include "core/environment/activation.h"
#include "core/model/saved_files.h"
#include "core/patch/package_patches.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class EnvironmentYmlTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Environment m_environment;

    Run exportTo(const QStringList& more) const {
        return wizard(QStringList{"export", "--prefix", m_environment.prefix()} + more);
    }

private slots:
    void initTestCase() {
        m_environment = Environment::at(m_sandbox.path("my env 1"));
        const Spec spec{.framework = {.index = "https://li:secret@vendor.example/whl", .libraries = {"libcudnn.so.7"}},
                        .packages = {.python = Version("3.6"),
                                     .conda = {"python=3.6", "pip", "cudnn>=7"},
                                     .excludes = {"tensorflow"}},
                        .runtime = {Device::Gpu, {{"FLAG", "no"}}},
                        .patches = {{.id = "p",
                                     .appliesTo = *Requirement::parse("pkg"),
                                     .file = "pkg.py",
                                     .find = "old",
                                     .replace = "new"}},
                        .local = {.variables = {{"CUDA_VISIBLE_DEVICES", "GPU-1"}}}};
        const Lock lock{{{"python", "3.6.15", "hb7a_0"},
                         {"pip", "21.3.1", "py_0"},
                         {"zlib", "1.3", "h1"},
                         {"cudnn", "7.6.5.32", "h2"}},
                        {{"pkg", Version("1.0+cu110"), {"00"}}}};
        m_environment.begin({{{.fingerprint = "a"}}, "gpu", spec});
        m_environment.saveLock(lock);
        writeFile(m_environment.sitePackages(spec.packages.python) + "/pkg.py", "a\r\nold\r\n");
        writeFile(m_environment.sitePackages(spec.packages.python) + "/pkg-1.0.dist-info/METADATA",
                  "Requires-Dist: tensorflow (>=1)\n");
        m_environment.journal(ChangeKind::PackagePatch).apply(pendingPatches(m_environment.prefix(), spec, lock));
        writeActivation(m_environment, spec);
    }

    void namesMirrorsOnlyWhenAsked() {
        QVERIFY(!exportTo({"--mirror", "tuna"}).output.contains("tuna"));
        const Run asked = exportTo({"--mirror", "tuna", "--with-mirrors"});
        VERIFY_EXIT(asked, 0);
        QCOMPARE(asked.output.count("tuna"), 2);
    }

    void holdsNothingOfThisMachine() {
        QCOMPARE(exportTo({}).output, R"(# Written by Repro Wizard. Rebuild with conda, mamba or micromamba:
#   PIP_NO_DEPS=1 conda env create -f environment.yml
#   conda activate my_env_1
# The login must be supplied, in the address or in ~/.netrc, for: https://vendor.example/whl
# Then apply the patches:
#   python environment-patches.py
name: "my_env_1"
channels:
  - conda-forge
dependencies:
  - python=3.6.15
  - pip=21.3.1
  - cudnn=7.6.5.32
  - pip:
      - --extra-index-url https://vendor.example/whl
      - pkg==1.0+cu110
variables:
  FLAG: "no"
  LD_LIBRARY_PATH: "$ORIGIN/../lib:/usr/lib/wsl/lib"
)");
    }

    void patchesGoBesideIt() {
        VERIFY_EXIT(exportTo({"--output", m_sandbox.path("out/")}), 0);
        QVERIFY(QFileInfo::exists(m_sandbox.path("out/environment.yml")));
        VERIFY_CONTAINS(readFile(m_sandbox.path("out/environment-patches.py")), "\"replace\": \"new\"");
    }

    void neitherFileIsWrittenIfOneCannotBe() {
        const QString theirs = m_sandbox.write("half/environment-patches.py", "theirs");
        makeFolder(m_sandbox.path("half/environment.yml"));
        const Run run = exportTo({"--output", m_sandbox.path("half"), "--yes"});
        VERIFY_EXIT(run, 2);
        VERIFY_CONTAINS(run.errors, "not an ordinary file");
        QCOMPARE(readFile(theirs), "theirs");
        QCOMPARE(QDir(m_sandbox.path("half")).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void nothingIsReplacedWithoutConsent() {
        const QString theirs = m_sandbox.write("theirs/environment.yml", "the paper's own");
        VERIFY_EXIT(exportTo({"--output", theirs}), 2);
        QCOMPARE(QDir(m_sandbox.path("theirs")).entryList(QDir::Files), QStringList{"environment.yml"});
        QCOMPARE(readFile(theirs), "the paper's own");
        VERIFY_EXIT(exportTo({"--output", theirs, "--yes"}), 0);
        VERIFY_CONTAINS(readFile(theirs), "dependencies:");
    }

    void whatIsReplacedIsKeptBesideIt() {
        const QString file = m_sandbox.write("kept/environment.yml", "the paper's own");
        const auto kept = [&] { return exportTo({"--output", file, "--yes", "--json"}).json()["kept"].texts(); };
        QCOMPARE(kept(), QStringList{file + ".bak"});
        QCOMPARE(kept(), QStringList());
        writeFile(file, "edited");
        const QString patches = m_sandbox.write("kept/environment-patches.py", "theirs");
        VERIFY_CONTAINS(exportTo({"--output", file, "--yes"}).errors, file + ".bak2, " + patches + ".bak");
        QCOMPARE(readFile(file + ".bak"), "the paper's own");
        QCOMPARE(readFile(file + ".bak2"), "edited");
        QCOMPARE(readFile(patches + ".bak"), "theirs");
    }

    void aBackupHoldsWhatALinkLedTo() {
        const QString link = m_sandbox.path("linked.yml");
        QVERIFY(QFile::link(m_sandbox.write("real.yml", "old"), link));
        QVERIFY(QFile::link(m_sandbox.path("nowhere"), link + ".bak"));
        QCOMPARE(saveFile(link, "new").kept, QStringList{link + ".bak2"});
        QCOMPARE(readFile(link + ".bak2"), "old");
        QCOMPARE(readFile(link), "new");
    }

    void withoutABackupNothingIsReplaced() {
        const QString longestName(252, 'x');
        const QString first = m_sandbox.write("long/first", "old");
        QFile::copy(first, m_sandbox.path("long/" + longestName));
        QVERIFY(!failureOf([&] {
                     writeExport({{"first", "new"}, {longestName, "new"}}, m_sandbox.path("long"));
                 }).isEmpty());
        QCOMPARE(readFile(first), "old");
        QCOMPARE(QDir(m_sandbox.path("long")).entryList(QDir::Files), (QStringList{"first", longestName}));
    }

    void aBuildScriptKeepsWhatItReplaces() {
        const QString script = m_sandbox.write("build.sh", "mine");
        const Run run =
            wizard({"build-tensorflow", "--require", "tensorflow==2.8.4", "--cpu", "--script", script, "--json"});
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["kept"].texts(), QStringList{script + ".bak"});
        QCOMPARE(readFile(script + ".bak"), "mine");
        QVERIFY(QFileInfo(script).isExecutable());
    }
};

QTEST_GUILESS_MAIN(EnvironmentYmlTest)
#include "environment_yml_test.moc"
