#include "core/environment/environment.h"
#include "core/patch/package_patches.h"
#include "core/patch/project_port.h"
#include "core/patch/staged_source.h"
#include "tests/support/support.h"

#include <filesystem>

using namespace rw;
using namespace rw::test;

class PackagePatchesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    Environment m_environment;
    const Patch m_patch{.id = "p",
                        .appliesTo = *Requirement::parse("pkg<2"),
                        .file = "pkg/a.py",
                        .find = "x = 1\n",
                        .replace = "x = 1\ny = '复'\n"};
    const QString m_source = "env/lib/python3.7/site-packages/pkg/a.py";

    ChangeJournal journal() const { return m_environment.journal(ChangeKind::PackagePatch); }
    qsizetype apply(const char* version = "1.0") const {
        const ChangeSet changes =
            pendingPatches(m_environment.prefix(), {.packages = {.python = Version("3.7")}, .patches = {m_patch}},
                           {.pip = {{"pkg", Version(version)}}});
        journal().apply(changes);
        return changes.edits.size();
    }
    QByteArray source() const { return readFile(m_sandbox->path(m_source)); }

private slots:
    void init() {
        m_sandbox = std::make_unique<Sandbox>();
        m_environment = Environment::at(m_sandbox->path("env"));
    }

    void appliesOnceAndUndoes() {
        const QString path = m_sandbox->write(m_source, "x = 1\n");
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
        const QString compiled = m_sandbox->write(m_source + 'c', "stale");
        QCOMPARE(apply(), 1);
        QCOMPARE(apply(), 0);
        QCOMPARE(source(), "x = 1\ny = '复'\n");
        QVERIFY(QFileInfo(path).isExecutable() && !QFileInfo::exists(compiled));
        VERIFY_CONTAINS(withDiffs(journal().applied()).diff(), "\n+y = ");
        QCOMPARE(journal().undo().edits.size(), 1);
        QCOMPARE(source(), "x = 1\n");
        QVERIFY(journal().applied().edits.isEmpty());
    }

    void otherVersionsAreLeftAlone() {
        m_sandbox->write(m_source, "x = 1\n");
        QCOMPARE(apply("2.0"), 0);
        QCOMPARE(source(), "x = 1\n");
    }

    void noOtherByteChanges_data() {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("GBK") << QByteArray("# \xd7\xa2\xca\xcd\x85\x40\r\n");
        QTest::newRow("Latin-1") << QByteArray("# m\xfcller\xa0\r\n");
        QTest::newRow("byte order mark") << QByteArray("\xef\xbb\xbf# 注释\r\n");
        QTest::newRow("mixed line ends") << QByteArray("\n#\r\r\n#\n\n");
    }

    void noOtherByteChanges() {
        QFETCH(QByteArray, start);
        const QByteArray before = start + "t = time.clock()\r\nend";
        const QByteArray twoLines = start + "t = 1\r\nu = 2\r\nend";
        QCOMPARE(patched({.find = "time.clock()\n", .replace = "1\nu = 2\n"}, before).value_or(""), twoLines);
        QCOMPARE(unstagedSource(stagedSource(before).replace("time.clock()", "1\nu = 2"), before), twoLines);

        Finding finding;
        finding.file = m_sandbox->write("paper/a.py", before + "\r\nimport time");
        finding.symbol = "time.clock";
        QCOMPARE(portFor(finding, m_sandbox->path("paper"), {}).edits.value(0).after,
                 start + "t = time.perf_counter()\r\nend\r\nimport time");
    }

    void aStagedNameIsStillAName() {
        QVERIFY(std::ranges::all_of(stagedSource("α模型"), [](QChar each) { return each.isLetter(); }));
    }

    void encodingsAreNotMixed() {
        m_sandbox->write(m_source, "# \xd7\xa2\xca\xcd\nx = 1\n");
        VERIFY_CONTAINS(failureOf([&] { apply(); }), "pkg/a.py is not UTF-8");
    }

    void theCacheIsNeverWrittenThroughALink() {
        const QString cached = m_sandbox->path("cached.py");
        std::filesystem::create_hard_link(m_sandbox->write(m_source, "x = 1\n").toStdString(), cached.toStdString());
        QCOMPARE(apply(), 1);
        QFile::remove(m_sandbox->path(m_source));
        QFile::link(cached, m_sandbox->path(m_source));
        VERIFY_CONTAINS(failureOf([&] { apply(); }), "is a link");
        QCOMPARE(readFile(cached), "x = 1\n");
    }

    void aPatchThatDoesNotFitChangesNothing() {
        VERIFY_CONTAINS(failureOf([&] { apply(); }), "has no file pkg/a.py");
        m_sandbox->write(m_source, "x = 1\nx = 1\n");
        VERIFY_CONTAINS(failureOf([&] { apply(); }), "occurs 2 times");
        QCOMPARE(source(), "x = 1\nx = 1\n");
    }

    void undoKeepsTheUsersLaterChanges() {
        m_sandbox->write(m_source, "x = 1\n");
        apply();
        m_sandbox->write(m_source, "mine\n");
        VERIFY_CONTAINS(failureOf([&] { journal().undo(); }), "changed in the meantime");
        QCOMPARE(source(), "mine\n");
    }

    void twoChangesAreUndoneAroundTheUsersOwn() {
        const auto text = [](const QByteArray& first, const QByteArray& own, const QByteArray& last) {
            return first + "\n\n\n\n" + own + "\n\n\n\n" + last + '\n';
        };
        const auto change = [&](const QByteArray& to) {
            journal().apply({.edits = {{m_sandbox->path("."), m_source, source(), to}}});
        };
        m_sandbox->write(m_source, text("a", "b", "c"));
        change(text("A", "b", "c"));
        m_sandbox->write(m_source, text("A", "mine", "c"));
        change(text("A", "mine", "C"));
        journal().undo();
        QCOMPARE(source(), text("a", "mine", "c"));
    }

    void aLargeFileCanBeRestored() {
        const QByteArray large = "x = 1\n#" + QByteArray(7'000'000, 'a') + '\n';
        m_sandbox->write(m_source, large);
        apply();
        journal().undo();
        QVERIFY(source() == large);
    }

    void onlyAModuleHasBytecode() {
        const QString other = m_sandbox->write("ops.cc", "mine");
        replaceSource(m_sandbox->write("ops.c", "old"), "new");
        QCOMPARE(readFile(other), "mine");
    }
};

QTEST_GUILESS_MAIN(PackagePatchesTest)
#include "package_patches_test.moc"
