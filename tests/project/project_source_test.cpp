#include "core/project/fetch/archive.h"
#include "core/project/fetch/git_clone.h"
#include "core/project/fetch/history.h"
#include "core/project/scan/file_tree.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

namespace {

QString addressParts(const char* text) {
    const auto address = GitAddress::parse(text);
    return address ? address->url.section("//", 1) + ' ' + address->revision : QString();
}

const QList<std::pair<const char*, const char*>> addresses{
    {"https://example.org/lab/code", "example.org/lab/code "},
    {"https://example.org/lab/code/tree/v1.0/", "example.org/lab/code v1.0"},
    {"git+https://example.org/lab/code.git@fix/a#egg=x", "example.org/lab/code.git fix/a"},
    {"git@example.org:lab/code.git", "example.org/lab/code.git "},
    {"--upload-pack=x", ""}};
const QString remoteAddress = "https://example.org/lab/code";

} // namespace

class ProjectSourceTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Operation m_operation;

    /// `fill` is Python that adds to a ZipFile `z` or a TarFile `t`.
    QString archive(const QString& name, const QString& fill) const {
        const QString opening = name.endsWith("zip") ? "z = t = zipfile.ZipFile(sys.argv[1], 'w', 8)"
                                                     : "t = tarfile.open(sys.argv[1], 'w:gz')";
        const QString link =
            "def link(name, to, kind=tarfile.SYMTYPE):\n i = tarfile.TarInfo(name); i.type = kind; i.linkname = to; t.addfile(i)\n";
        runTool({TEST_PYTHON, "-c", "import sys, zipfile, tarfile\n" + link + opening + '\n' + fill + "\nt.close()",
                 m_sandbox.path(name)});
        return m_sandbox.path(name);
    }

    QString refusal(const QString& path, const Limits& limits = {}) {
        return failureOf(
            [&] { unpackArchive(path, MadeUpProject(m_sandbox.path("out"), {}).folder(), &m_operation, limits); });
    }

private slots:
    void anArchiveKeepsItsDatesAndNames() {
        const QString path =
            archive("code-master.zip",
                    "z.writestr(zipfile.ZipInfo('code-master/模型/a.py', (2019, 9, 24, 12, 0, 0)), 'import torch')\n"
                    "z.writestr('code-master/README.md', '')");
        const Field needs = wizard({"inspect", path, "--json"}).json();
        QCOMPARE(needs["code_date"].text(), "2019-09-24");
        QCOMPARE(needs["framework"]["version"].text(), "1.2.0");
        QVERIFY(QFile::exists(needs["folder"].text() + "/模型/a.py"));
        // The student's edits to the unpacked copy survive.
        writeFile(needs["folder"].text() + "/requirements.txt", "torch==1.4.0");
        QCOMPARE(wizard({"inspect", path, "--json"}).json()["framework"]["version"].text(), "1.4.0");
    }

    void oneEncodingReadsAllNames() {
        const auto unpacks = [&](const QString& suffix, const QString& encoding, const QStringList& names) {
            // Python's own ZipInfo would mark the names as UTF-8.
            const QString fill =
                suffix == ".zip"
                    ? "zipfile.ZipInfo._encodeFilenameFlags = lambda i: (i.filename.encode('%1'), 0)\nfor n in '%2'.split(): z.writestr(n, '')"
                    : "t.encoding = '%1'; t.format = tarfile.GNU_FORMAT\nfor n in '%2'.split(): t.addfile(tarfile.TarInfo(n))";
            const QString folder = MadeUpProject(m_sandbox.path(encoding + suffix + ".out"), {}).folder();
            const auto warnings =
                unpackArchive(archive(encoding + suffix, fill.arg(encoding, names.join(' '))), folder, &m_operation);
            QCOMPARE(QDir(folder).entryList(QDir::Files, QDir::Name), names);
            QCOMPARE(warnings.size(), encoding == "utf-8" ? 0 : 1);
        };
        for (const char* suffix : {".zip", ".tgz"}) {
            unpacks(suffix, "utf-8", {"模型.py"});
            unpacks(suffix, "gbk", {"模.py", "训练.py"});    // The first is valid UTF-8 too.
            unpacks(suffix, "cp437", {"müller.py", "é.py"}); // The first is valid GBK too.
        }
    }

    void theHomeFolderAndThoseAboveItAreNoProjects() {
        m_sandbox.write("disk/li/paper/train.py", "import torch");
        m_sandbox.write("disk/l/train.py", "import torch");
        m_sandbox.write("disk/li/requirements.txt", "torch==1.4.0");
        QVERIFY(QFile::link(m_sandbox.path("disk/li"), m_sandbox.path("linked")));
        const ScopedVariable home("HOME", m_sandbox.path("linked"));
        for (const QString& given :
             QStringList{"/", "//", "~", "~/", "~/paper/..", ".", "..", m_sandbox.path("linked/")}) {
            const Run run = wizard({"inspect", given}, m_sandbox.path("disk/li"));
            VERIFY_EXIT(run, 2);
            VERIFY_CONTAINS(run.errors, "not one project");
        }
        for (const char* given : {"~/paper", "../l", "~/requirements.txt"}) {
            VERIFY_EXIT(wizard({"inspect", given}, m_sandbox.path("disk/li")), 0);
        }
    }

    void anArchiveCannotWriteOutside() {
        VERIFY_CONTAINS(refusal(archive("up.zip", "z.writestr('../escaped.py', '')")), "points outside");
        VERIFY_CONTAINS(refusal(archive("hard.tgz", "link('a', '../up.zip', tarfile.LNKTYPE)")), "points outside");
        QCOMPARE(refusal(archive("link.tgz", "link('a', '..'); t.addfile(tarfile.TarInfo('a/escaped.py'))")), "");
        QVERIFY(!refusal(archive("chain.tgz",
                                 "link('a', '.'); link('a/b', '..'); t.addfile(tarfile.TarInfo('b/escaped.py'))"))
                     .isEmpty());
        QVERIFY(!QFile::exists(m_sandbox.path("escaped.py")));
    }

    void limitsAreKept() {
        const QString path = archive("big.zip", "z.writestr('a/b/c/d.py', '0' * 5000); z.writestr('e.py', '')");
        QCOMPARE(refusal(path), "");
        VERIFY_CONTAINS(refusal(path, {.unpackedBytes = 1000}), "unpacks to more than");
        VERIFY_CONTAINS(refusal(path, {.entries = 1}), "more than 1 files");
        VERIFY_CONTAINS(refusal(path, {.depth = 2}), "nested");
        VERIFY_CONTAINS(refusal(m_sandbox.write("cut.zip", readFile(path).left(50))), "damaged");
        const ProjectSource source{"p", MadeUpProject(m_sandbox.path("p"), {{"a.py", ""}, {"b/c/d.py", ""}}).folder()};
        VERIFY_CONTAINS(failureOf([&] { listProject(source, &m_operation, {.entries = 2}); }), "more than 2 files");
        VERIFY_CONTAINS(textOf(listProject(source, &m_operation, {.depth = 1}).warnings), "nested");
    }

    void aBadArchiveIsRefusedByItsCauseAndLeavesNothing() {
        const QString path = archive("many.zip", "for n in range(9): z.writestr(f'{n}.py', 'x' * 99)");
        VERIFY_CONTAINS(refusal(path, {.entries = 8}), "more than 8 files");
        QVERIFY(QDir(m_sandbox.path("out")).isEmpty());

        QByteArray deflate64 = readFile(path);
        deflate64[8] = deflate64[deflate64.indexOf("PK\x01\x02") + 10] = 9;
        VERIFY_CONTAINS(refusal(m_sandbox.write("odd.zip", deflate64)), "Unpack it yourself");

        runTool({"tar", "cf", m_sandbox.path("whole.tar"), "--format=ustar", "-C",
                 MadeUpProject(m_sandbox.path("two"), {{"a.py", "a"}, {"b.py", "b"}}).folder(), "a.py", "b.py"});
        VERIFY_CONTAINS(refusal(m_sandbox.write("cut.tar", readFile(m_sandbox.path("whole.tar")).left(1024))),
                        "cut short");

        const QString left = m_sandbox.write("home/projects/.partKilled/project/a.py", "");
        openProject(path, {}, &m_operation);
        QVERIFY(!QFile::exists(left));
    }

    void readsAddresses() {
        for (const auto& [text, expected] : addresses) {
            QCOMPARE(addressParts(text), expected);
        }
    }

    void clonesAtARevisionWithSubmodules() {
        const MadeUpProject inner(m_sandbox.path("inner"), {{"inner.py", "old"}});
        inner.commit("2018-01-01");
        const MadeUpProject outer(m_sandbox.path("outer"), {{"a.py", "first"}});
        const QString first = outer.commit("2018-06-01");
        outer.git({"tag", "v1"});
        outer.git({"submodule", "add", "../inner", "lib"});
        outer.commit("2019-06-01", {{"a.py", "second"}});
        outer.git({"branch", "side"});
        outer.commit("2020-06-01", {{"a.py", "third"}});
        inner.commit("2021-01-01", {{"inner.py", "new"}});

        const auto cloned = [&](const QString& revision, const char* file) {
            return readIfPresent(openProject("file://" + outer.folder(), revision, &m_operation).folder + file);
        };
        QCOMPARE(cloned({}, "/a.py"), "third");
        QCOMPARE(cloned({}, "/lib/inner.py"), "old");
        QCOMPARE(cloned("side", "/a.py"), "second");
        QCOMPARE(cloned("v1", "/a.py"), "first");
        QCOMPARE(cloned(first.left(8), "/a.py"), "first");
        VERIFY_CONTAINS(failureOf([&] { cloned("nowhere", ""); }), "no branch, tag or commit");
        QCOMPARE(cloneRepository({"file://" + outer.folder(), "main"}, m_sandbox.path("then"), QDate(2018, 12, 1),
                                 &m_operation)
                     .commit,
                 first);

        QDir(inner.folder()).removeRecursively();
        VERIFY_CONTAINS(textOf(openProject("file://" + outer.folder(), "main", &m_operation).warnings),
                        "submodule lib is missing");
    }

    void aCancelledCloneLeavesNothing() {
        const MadeUpProject project(m_sandbox.path("cancelled"), {{"a.py", ""}});
        project.commit("2020-01-01");
        Operation operation;
        connect(&operation, &Operation::logged, &operation, &Operation::cancel);
        VERIFY_CONTAINS(failureOf([&] { openProject("file://" + project.folder(), {}, &operation); }), "Cancelled");
        QVERIFY(QDir(m_sandbox.path("home/projects"))
                    .entryList({"cancelled*", ".part*"}, QDir::Dirs | QDir::Hidden)
                    .isEmpty());
        VERIFY_CONTAINS(failureOf([&] { openProject(remoteAddress, {}, &m_operation); }),
                        "REPRO_WIZARD_REGISTRIES_ONLY");
    }

    void aSubfolderHasItsOwnHistory() {
        const MadeUpProject project(m_sandbox.path("many"), {{"one/a.py", "a"}});
        project.commit("2017-03-01");
        project.commit("2018-03-01", {{"one/a.py", "b"}});
        project.commit("2022-03-01", {{"two/a.py", "a"}});
        QCOMPARE(readHistory(project.folder() + "/one", &m_operation).date, QDate(2018, 3, 1));
        QCOMPARE(readHistory(project.folder(), &m_operation).date, QDate(2022, 3, 1));
    }
};

QTEST_GUILESS_MAIN(ProjectSourceTest)
#include "project_source_test.moc"
