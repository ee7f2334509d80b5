#include "core/knowledge/libraries.h"

#include <QTest>

using namespace rw;

class LibrariesTest : public QObject {
    Q_OBJECT

    const Libraries& m_tables = Libraries::builtIn();

    static QStringList namesOf(const Library& library) {
        return QStringList{library.name} + library.aliases + library.flavours;
    }

    QString provider(const QString& module) const {
        const Library* library = m_tables.providerOf(module);
        return library ? library->name : QString();
    }

    bool has(const QString& name, const QString& version) const {
        return std::ranges::all_of(m_tables.symbolsAlong(name),
                                   [&](const Symbol* row) { return row->releases.admits(Version(version)); });
    }

private slots:
    void packageNamesAreNormalisedAndUnique() {
        QVERIFY(m_tables.all().size() > 500);
        QSet<QString> seen;
        for (const Library& library : m_tables.all()) {
            for (const QString& name : namesOf(library)) {
                QCOMPARE(name, normalisedName(name));
                QVERIFY2(!seen.contains(name), qPrintable(name));
                QVERIFY2(!m_tables.isDebris(name) && !m_tables.isBackport(name), qPrintable(name));
                seen.insert(name);
            }
        }
    }

    void packagesReferOnlyToKnownPackages() {
        for (const Library& library : m_tables.all()) {
            for (const QString& text : library.with) {
                const auto requirement = Requirement::parse(text);
                QVERIFY2(requirement && m_tables.library(requirement->name), qPrintable(text));
            }
            QVERIFY2(library.buildsOn.isEmpty() || m_tables.library(library.buildsOn), qPrintable(library.name));
            QVERIFY2(library.wheelPage.isEmpty() || !library.buildsOn.isEmpty(), qPrintable(library.name));
            QVERIFY2(library.git.isEmpty() || library.git.startsWith("https:"), qPrintable(library.name));
        }
        QVERIFY(!m_tables.clashes().isEmpty());
        for (const Clash& clash : m_tables.clashes()) {
            QVERIFY2(m_tables.library(clash.with.name), qPrintable(clash.with.text()));
            QVERIFY2(m_tables.library(clash.needs.name) && !clash.needs.specifier.isEmpty(),
                     qPrintable(clash.needs.text()));
        }
    }

    void symbolsAreUniqueAndBelongToTheirPackage() {
        QVERIFY(m_tables.symbols().size() > 1500);
        static const QRegularExpression form(R"(^(\*\.\w+|\w+(\.\w+)*(\((\w+=|\d+)\))?)$)");
        for (const Symbol& symbol : m_tables.symbols()) {
            const QByteArray name = symbol.name.toUtf8();
            QVERIFY2(m_tables.symbol(symbol.name) == &symbol, name);
            QVERIFY2(form.match(symbol.name).hasMatch() && !symbol.releases.isEmpty(), name);
            if (symbol.package == "python") {
                QVERIFY2(m_tables.isStandardModule(symbol.name.section('.', 0, 0), 3), name);
                continue;
            }
            const Library* library = m_tables.library(symbol.package);
            QVERIFY2(library && library->name == symbol.package, name);
            const auto holdsIt = [&](const QString& module) { return symbol.name.startsWith(module + '.'); };
            QVERIFY2(holdsIt("*") || std::ranges::any_of(library->modules, holdsIt), name);
        }
    }

    void noSymbolOutlivesItsParent() {
        for (const Symbol& symbol : m_tables.symbols()) {
            for (const DatedRelease& release : m_tables.releases(symbol.package)) {
                QVERIFY2(!symbol.releases.admits(release.version) || has(symbol.name, release.version.text()),
                         qPrintable(symbol.name + " in " + release.version.text()));
            }
        }
    }

    void releasesAreInOrder() {
        for (const Library& library : m_tables.all()) {
            DatedRelease previous;
            for (const DatedRelease& release : m_tables.releases(library.name)) {
                QVERIFY2(previous.version < release.version && release.date.isValid() && previous.date <= release.date,
                         qPrintable(library.name + ' ' + release.version.text()));
                previous = release;
            }
        }
    }

    void findsPackagesByOtherNames() {
        QCOMPARE(m_tables.library("Scikit_Learn")->name, "scikit-learn");
        QCOMPARE(m_tables.library("pytorch")->name, "torch");
        QCOMPARE(m_tables.library("opencv-python-headless")->name, "opencv-python");
        QVERIFY(!m_tables.library("utils"));
    }

    void findsTheProviderOfAModule() {
        QCOMPARE(provider("PIL.Image.open"), "pillow");
        QCOMPARE(provider("google.protobuf.text_format"), "protobuf");
        QCOMPARE(provider("torch.utils.data"), "torch");
        QCOMPARE(provider("torch.utils.tensorboard.SummaryWriter"), "tensorboard");
        QCOMPARE(provider("mmcv.operation"), "mmcv");
        for (const char* module : {"google", "pil", "utils", "config", "model", "models", "data", "evaluate"}) {
            QCOMPARE(provider(module), QString());
        }
    }

    void knowsWhichReleasesHaveAName() {
        const auto rows = m_tables.symbolsAlong("tensorflow.layers.dense(units=)");
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows.first()->name, "tensorflow.layers.dense");
        QVERIFY(has("tensorflow.contrib.slim", "1.15.5") && !has("tensorflow.contrib.slim", "2.0.0"));
        QVERIFY(has("numpy.bool", "1.23.5") && !has("numpy.bool", "1.26.4") && has("numpy.bool", "2.0.0"));
        QVERIFY(has("yaml.load(1)", "5.4.1") && !has("yaml.load(1)", "6.0") && has("yaml.load(2)", "6.0"));
        QVERIFY(has("collections.Mapping", "3.9.18") && !has("collections.Mapping", "3.10"));
    }

    void tellsDebrisAndStandardModulesFromPackages() {
        for (const char* name : {"pkg_resources", "_libgcc_mutex", "libstdcxx-ng", "mkl_fft", "vs2015_runtime",
                                 "ld_impl_linux-64", "cudatoolkit", "nvidia-cudnn-cu12", "python-apt"}) {
            QVERIFY2(m_tables.isDebris(normalisedName(name)), name);
        }
        QVERIFY(!m_tables.isDebris("libsvm") && !m_tables.isDebris("nvidia-dali-cuda110"));
        QVERIFY(m_tables.isBackport("futures") && !m_tables.isBackport("future"));
        QVERIFY(m_tables.isStandardModule("cPickle", 2) && !m_tables.isStandardModule("cPickle", 3));
        QVERIFY(m_tables.isStandardModule("pathlib", 3) && !m_tables.isStandardModule("pathlib", 2));
        QVERIFY(!m_tables.isStandardModule("test", 3));
    }

    void knowsBackportsFamiliesAndToolLimits() {
        QCOMPARE(m_tables.backportOf("queue"), "future");
        QVERIFY(m_tables.impliesPython2("enum34") && !m_tables.impliesPython2("typing"));
        QCOMPARE(m_tables.familyOf("timm"), "torch");
        QVERIFY(m_tables.familyOf("torchfile").isEmpty() && m_tables.familyOf("torch-made-up").isEmpty());
        const auto limits = [&](const char* purpose, const char* python, QDate date = {}) {
            return textsOf(m_tables.limitsFor(purpose, Version(python), date)).join(' ');
        };
        QCOMPARE(limits("builds", "3.9", {2023, 6, 30}), "cython<3 wheel<0.39 setuptools<58 setuptools<81");
        QCOMPARE(limits("builds", "3.10", {2023, 6, 30}), "cython<3 wheel<0.39 setuptools<66 setuptools<81");
        QCOMPARE(limits("builds", "3.10", {2023, 7, 1}), "setuptools<81");
        QCOMPARE(limits("builds", "3.10", {2026, 1, 1}), "");
        QVERIFY(limits("kernel", "3.6").startsWith("ipykernel>=5.3 jedi<0.18") && limits("kernel", "2.7").isEmpty());
    }

    void datesVersions() {
        QCOMPARE(m_tables.dateOf("numpy", Version("1.17.0")), QDate(2019, 7, 26));
        QCOMPARE(m_tables.dateOf("numpy", Version("1.17.2")), QDate(2019, 7, 26));
        QCOMPARE(m_tables.dateOf("python", Version("3.6.8")), QDate(2016, 12, 23));
        QVERIFY(!m_tables.dateOf("numpy", Version("99.0")).isValid());
    }

    void limitsVersionsToADate() {
        QCOMPARE(m_tables.releasedBy("numpy", QDate(2019, 3, 1)).text(), "<1.17");
        QCOMPARE(m_tables.releasedBy("python", QDate(2019, 3, 1)).text(), "<3.8");
        QVERIFY(m_tables.releasedBy("numpy", QDate(2100, 1, 1)).isEmpty());
        QVERIFY(m_tables.releasedBy("no-such-package", QDate(2019, 3, 1)).isEmpty());
    }
};

QTEST_GUILESS_MAIN(LibrariesTest)
#include "libraries_test.moc"
