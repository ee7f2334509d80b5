#include "core/plan/release_build.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class CatalogTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = Catalog::load();
    Sandbox m_sandbox;

    Catalog loadWith(const QByteArray& sections) const {
        return Catalog::load({m_sandbox.write("own.json", R"({"schema": 1, )" + sections + '}')});
    }

private slots:
    void ourOwnNamePatternsAreValid() {
        const QList<Field> rows = Field::open(":/catalog/gpus.json")["gpu_names"].items();
        QVERIFY(!rows.isEmpty());
        for (const Field& row : rows) {
            QVERIFY2(QRegularExpression(row["pattern"].text()).isValid(), qPrintable(row["pattern"].text()));
        }
    }

    void everyReleaseCanBeInstalledSomehow() {
        QCOMPARE(m_catalog.frameworks().size(), 8);
        for (const Framework& framework : m_catalog.frameworks()) {
            for (const Release& release : framework.releases) {
                const QByteArray name = (framework.name + ' ' + release.version.text()).toUtf8();
                const QList<ReleaseBuild> candidates = buildsOf(framework, release);
                QVERIFY2(std::ranges::any_of(candidates,
                                             [&](const ReleaseBuild& c) {
                                                 return c.build->runsOnCpu || !framework.replaces.isEmpty();
                                             }),
                         name);
                QVERIFY2(release.pythons.contains(release.preferredPython), name);
                for (const ReleaseBuild& candidate : candidates) {
                    QVERIFY2(!candidate.build->glibc.isNull() && candidate.build->downloadMb > 0, name);
                    QVERIFY2(!candidate.build->isGpu() || candidate.build->bundled ||
                                 !candidate.build->elsewhere.isEmpty() ||
                                 !m_catalog.toolkit(candidate.build->cuda)->libraries.isEmpty(),
                             name);
                }
            }
        }
    }

    void everyFactHasASource() {
        for (const QFileInfo& path : QDir(":/catalog").entryInfoList(QDir::Files)) {
            const Field file = Field::open(path.filePath());
            QList<Field> rows =
                file["toolkits"].items() + file["cudnn"].items() + file["nvcc"].items() + file["ubuntu"].items();
            for (const Field& framework : file["frameworks"].items()) {
                rows += framework["builds"].items() + framework["issues"].items();
            }
            for (const Field& row : std::as_const(rows)) {
                QVERIFY2(row["source"].exists() || row["measured"].exists(), qPrintable(path.fileName()));
            }
        }
    }

    void namesGiveCapabilities_data() {
        QTest::addColumn<QString>("capability");
        const QList<std::pair<const char*, QString>> cards{{"GeForce GTX TITAN X", "5.2"},
                                                           {"TITAN X (Pascal)", "6.1"},
                                                           {"NVIDIA TITAN RTX", "7.5"},
                                                           {"Quadro RTX 6000", "7.5"},
                                                           {"NVIDIA RTX A6000", "8.6"},
                                                           {"NVIDIA RTX 6000 Ada Generation", "8.9"},
                                                           {"Quadro RTX 4000", "7.5"},
                                                           {"Quadro K2200", "5.0"},
                                                           {"NVIDIA GeForce RTX 2050", "8.6"},
                                                           {"GeForce MX130", "5.0"},
                                                           {"NVIDIA GeForce RTX 4090 D", "8.9"},
                                                           {"NVIDIA H20", "9.0"},
                                                           {"GeForce GTX 860M", ""},
                                                           {"NVIDIA GeForce RTX 9999", ""}};
        for (const auto& [name, capability] : cards) {
            QTest::newRow(name) << capability;
        }
    }
    void namesGiveCapabilities() {
        QTEST(m_catalog.identifyGpus(machineWith(QTest::currentDataTag(), "")).gpus[0].capability.text(), "capability");
    }

    void thePickersCardsAgreeWithTheNameRules() {
        QVERIFY(m_catalog.cards().size() > 20);
        for (const Card& card : m_catalog.cards()) {
            QCOMPARE(m_catalog.identifyGpus(machineWith(card.gpu.name, "")).gpus[0].capability.text(),
                     card.gpu.capability.text());
            QVERIFY(m_catalog.architecture(card.gpu.capability) != nullptr);
        }
    }

    void aUsersFileAddsAndOverrides() {
        const Catalog catalog = loadWith(R"("gpu_names": [{"pattern": "RTX 9999", "capability": "8.9"}],
            "frameworks": [{"name": "torch", "releases": [{"versions": ["9.0.0"], "date": "2031-01-01", "python": ["3.15"]}],
                            "builds": [{"releases": "==1.7.1", "variant": "cu110", "cuda": "11.0", "local": "lab"}]}])");
        const Framework& torch = *catalog.framework("torch");
        QCOMPARE(torch.releases.last().version.text(), "9.0.0");
        QList<ReleaseBuild> builds =
            buildsOf(torch, *std::ranges::find(torch.releases, Version("1.7.1"), &Release::version));
        builds.removeIf([](const ReleaseBuild& candidate) { return candidate.build->variant != "cu110"; });
        QCOMPARE(builds.size(), 1);
        QCOMPARE(builds[0].build->local, "lab");
        QCOMPARE(catalog.identifyGpus(machineWith("RTX 9999", "")).gpus[0].capability.text(), "8.9");
    }

    void knowsCompilersAndSystems() {
        for (const Framework& framework : m_catalog.frameworks()) {
            for (const Build& build : framework.builds) {
                QVERIFY(!build.isGpu() || build.cuda >= Version("13") || m_catalog.nvcc(build.cuda) != nullptr);
            }
        }
        QCOMPARE(m_catalog.nvcc(Version("10.0"))->extensionGcc, 7);
        QCOMPARE(m_catalog.nvcc(Version("11.3"))->newestGcc, 9);
        QCOMPARE(m_catalog.nvcc(Version("11.3"))->extensionGcc, 10);
        QCOMPARE(m_catalog.installablePythons().first().text(), "2.7");
        const Catalog own =
            loadWith(R"("ubuntu": [{"release": "26.04", "glibc": "2.43"}], "pythons": {"series": ["3.9"]})");
        QCOMPARE(own.ubuntuReleases().last().name, "26.04");
        QCOMPARE(own.preferredPythons(), QList{Version("3.9")});
        QCOMPARE(own.assumedDriver().text(), "580.65");
    }

    void mistakesInAUsersFileAreNamed() {
        VERIFY_CONTAINS(failureOf([&] { loadWith(R"("toolkit": [])"); }), "\"toolkit\" is not known");
        VERIFY_CONTAINS(failureOf([&] { loadWith(R"("gpu_names": [{"pattern": "*"}])"); }), "gpu_names[0].pattern");
        VERIFY_CONTAINS(failureOf([&] { loadWith(R"("frameworks": [{"name": "new", "module": "new"}])"); }),
                        "frameworks[0].releases");
        VERIFY_CONTAINS(
            failureOf(
                [&] { loadWith(R"("frameworks": [{"name": "torch", "builds": [{"variant": "x", "cuda": "99"}]}])"); }),
            "frameworks[0].builds[0].cuda");
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "catalog_test.moc"
