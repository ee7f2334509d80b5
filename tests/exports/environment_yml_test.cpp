#include "core/install/activation.h"
#include "core/install/patcher.h"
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
        const Stack stack{.device = Device::Gpu,
                          .python = Version("3.6"),
                          .conda = {"python=3.6", "pip", "cudnn>=7"},
                          .excludes = {"tensorflow"},
                          .index = "https://li:secret@vendor.example/whl",
                          .libraries = {"libcudnn.so.7"},
                          .variables = {{"FLAG", "no"}},
                          .localVariables = {{"CUDA_VISIBLE_DEVICES", "GPU-1"}},
                          .patches = {{.id = "p",
                                       .appliesTo = *Requirement::parse("pkg"),
                                       .file = "pkg.py",
                                       .find = "old",
                                       .replace = "new"}}};
        const Lock lock{{{"python", "3.6.15", "hb7a_0"},
                         {"pip", "21.3.1", "py_0"},
                         {"zlib", "1.3", "h1"},
                         {"cudnn", "7.6.5.32", "h2"}},
                        {{"pkg", Version("1.0+cu110"), {"00"}}}};
        m_environment.saveRecord({{}, "a", "gpu", stack});
        m_environment.saveLock(lock);
        writeFile(m_environment.sitePackages(stack) + "/pkg.py", "a\r\nold\r\n");
        writeFile(m_environment.sitePackages(stack) + "/pkg-1.0.dist-info/METADATA",
                  "Requires-Dist: tensorflow (>=1)\n");
        applyPatches(m_environment, stack, lock);
        writeActivation(m_environment, stack);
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
  LD_LIBRARY_PATH: "$ORIGIN/../lib"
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
};

QTEST_GUILESS_MAIN(EnvironmentYmlTest)
#include "environment_yml_test.moc"
