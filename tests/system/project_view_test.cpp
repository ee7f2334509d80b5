#include "core/base/block_on.h"
#include "core/system/process/project_view.h"
#include "core/system/process/runner.h"
#include "tests/support/made_up_project.h"

#include <QDirIterator>

using namespace rw;
using namespace rw::test;
using Way = ProjectView::Way;

/// Opens the view in the row's way, which is skipped only if the kernel refuses it.
#define OPEN_OR_SKIP(view)                                                                                             \
    QFETCH_GLOBAL(const Way, way);                                                                                     \
    if (!kernelAllows(way)) {                                                                                          \
        QSKIP("The kernel refuses this way.");                                                                         \
    }                                                                                                                  \
    blockOn((view).open(&m_operation, {way}))

class ProjectViewTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Operation m_operation;
    QString m_project = m_sandbox.path("lab/my paper, v2:论文");
    QString m_disk = m_sandbox.path("disk");

    bool kernelAllows(Way way) const {
        makeFolder(m_sandbox.path("try/upper"));
        makeFolder(m_sandbox.path("try/work"));
        makeFolder(m_sandbox.path("try/lower"));
        const QString overlay =
            "python=$0; $python -c \"import os; os.setxattr('upper', 'user.a', b'')\" && unshare -Urm "
            "mount -t overlay -o userxattr,lowerdir=lower,upperdir=upper,workdir=work x lower";
        const QString landlock = "$0 -c 'import ctypes; exit(ctypes.CDLL(None).syscall(444, 0, 0, 1) < 1)'";
        return way == Way::Copy ||
               runTool({"sh", "-c", way == Way::Overlay ? overlay : landlock, TEST_PYTHON}, m_sandbox.path("try"))
                       .status == 0;
    }

    QString run(const ProjectView& view, const QString& script) {
        const Command command{.words = {"sh", "-c", script, TEST_PYTHON}, .folder = m_project};
        return blockOn(runCommand(view.wrap(command), &m_operation)).tail().join('\n');
    }

    Files realFiles() const {
        Files files;
        for (const QString& folder : {m_project, m_disk}) {
            for (QDirIterator each(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
                 each.hasNext();) {
                const QFileInfo file = each.nextFileInfo();
                files.insert(file.filePath(), file.isFile() ? readFile(file.filePath()).left(100) : "");
            }
        }
        return files;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<Way>("way");
        QTest::newRow("overlay") << Way::Overlay;
        QTest::newRow("mirror") << Way::Mirror;
        QTest::newRow("copy") << Way::Copy;
    }

    void init() {
        const MadeUpProject disk(m_disk, {{"set/a.txt", "a"}, {"weights", "w"}, {"further/b.txt", "b"}});
        const MadeUpProject project(m_project, {{"out/best.pth", "best"},
                                                {"big.bin", QByteArray(5'000'000, 'x')},
                                                {"notes", "mine"},
                                                {"clean.sh", "rm -r '" + m_project.toUtf8() + "/out'"},
                                                {"env/bin/tool", "old"}});
        m_sandbox.write("lab/beside", "neighbour");
        QVERIFY(QFile::link(m_disk + "/set", m_project + "/data"));
        QVERIFY(QFile::link("../../disk/weights", m_project + "/weights"));
        QVERIFY(QFile::link(m_disk + "/further", m_disk + "/set/more"));
        QVERIFY(QFile::link(m_project + "/notes", m_project + "/alias"));
        QVERIFY(QFile::link("loop", m_project + "/loop"));
    }

    void nothingRealChanges() {
        const Files before = realFiles();
        QString scratch;
        {
            ProjectView view(m_project);
            OPEN_OR_SKIP(view);
            QCOMPARE(run(view, "cat notes data/a.txt data/more/b.txt weights ../beside; wc -c <big.bin"),
                     "mineabwneighbour5000000");
            run(view, "sh clean.sh; for f in big.bin weights data/more/b.txt; do echo 1 >$f;"
                      "$0 -c \"import os; os.truncate('$f', 0)\"; $0 -c \"import os; os.open('$f', os.O_TRUNC)\"; done;"
                      "rm data/a.txt; echo changed >alias; mkdir out; echo new >out/new; echo new >data/new");
            QCOMPARE(run(view, "cat notes; ls out; ls data/"), "changed\nnew\nmore\nnew");
            if (way != Way::Copy) {
                run(view, "rm -rf " + shellJoin({m_project, m_disk + "/set", m_disk + "/weights"}));
            }
            scratch = run(view, "cd /; echo $REPRO_WIZARD_VIEW | tr / :").replace(':', '/');
        }
        QCOMPARE(realFiles(), before);
        QVERIFY(!QFileInfo::exists(scratch));
    }

    void keepsOnlyNewFilesAndNamesRealPaths() {
        ProjectView view(m_project, {m_project + "/env"});
        OPEN_OR_SKIP(view);
        QCOMPARE(run(view, "pwd -P"), m_project);
        Files expected = realFiles();
        QCOMPARE(run(view, "rm -r out big.bin; mkdir out egg __pycache__ big.bin; echo 1 >big.bin/a; echo 2 >out/new;"
                           "echo 3 >notes; touch -d tomorrow notes; pwd -P >egg/where; pwd -P >env/bin/tool"),
                 "");
        QVERIFY(view.keepNewFiles().contains(m_project + "/notes"));
        view.putRealPathsIn(m_project + "/env/bin");
        const QByteArray where = (m_project.toUtf8() + '\n').left(100);
        expected.insert({{m_project + "/out/new", "2\n"},
                         {m_project + "/egg", ""},
                         {m_project + "/egg/where", where},
                         {m_project + "/env/bin/tool", where}});
        QCOMPARE(realFiles(), expected);
    }

    void bulkIsNeverCopied() {
        QVERIFY(QFile::resize(m_disk + "/set/a.txt", qint64{100} << 30));
        makeFolder(m_project + "/farm");
        for (int i = 0; i < 1100; ++i) {
            const QString name = QString::number(i);
            QFile image(m_disk + "/image" + name);
            QVERIFY(image.open(QIODevice::WriteOnly) && image.write("x") == 1 &&
                    image.link(m_project + "/farm/" + name));
        }
        ProjectView view(m_project);
        if (QTest::currentGlobalDataTag() == QByteArray("copy")) {
            VERIFY_CONTAINS(failureOf([&] { blockOn(view.open(&m_operation, {Way::Copy})); }), "too large to copy");
            return;
        }
        OPEN_OR_SKIP(view);
        QCOMPARE(run(view, "stat -Lc %s data/a.txt; ls farm/ | wc -l"), "107374182400\n1100");
        run(view, "echo y >farm/7");
        QCOMPARE(readFile(m_disk + "/image7"), "x");
    }
};

QTEST_MAIN(ProjectViewTest)
#include "project_view_test.moc"
