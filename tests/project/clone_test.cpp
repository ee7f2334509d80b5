#include "core/base/text.h"
#include "core/project/fetch/git_clone.h"
#include "core/project/fetch/git_settings.h"
#include "core/project/fetch/history.h"
#include "core/project/fetch/large_files.h"
#include "core/project/fetch/project_source.h"
#include "tests/support/loopback_server.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

namespace {

const QString local = "file://";
const QByteArray weights = "weights\n";
const Files withPointer{
    {".gitattributes", "*.pth filter=lfs\n"},
    {"model.pth", "version https://git-lfs.github.com/spec/v1\noid sha256:" + sha256(weights).toUtf8() + "\nsize 8\n"}};

} // namespace

class CloneTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Operation m_operation;

    ProjectSource opened(const QString& address, const QString& revision = {}) {
        return openProject(address, revision, &m_operation);
    }
    QString dateOf(const QString& folder) { return readHistory(folder, &m_operation).date.toString(Qt::ISODate); }

private slots:
    void opensWhatABrowserShows() {
        const MadeUpProject origin(m_sandbox.path("research"), {{"paper/a.py", "first"}});
        origin.commit("2019-01-01");
        origin.git({"checkout", "-q", "-b", "fix/it"});
        origin.commit("2019-02-01", {{"paper/a.py", "second"}});
        origin.git({"checkout", "-q", "--detach"});
        const QString proposed = origin.commit("2019-03-01", {{"paper/a.py", "third"}});
        origin.git({"update-ref", "refs/pull/7/head", proposed});
        origin.git({"checkout", "-q", "main"});
        const QString address = local + origin.folder();
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(readIfPresent(opened(address + "/tree/main/paper").folder + "/a.py"), "first");
            QCOMPARE(readIfPresent(opened(address + "/blob/fix/it/paper/a.py").folder + "/a.py"), "second");
            QCOMPARE(readIfPresent(opened(address + "/pull/7").folder + "/paper/a.py"), "third");
        }
        VERIFY_CONTAINS(failureOf([&] { opened(address + "/tree/main/nowhere"); }), "main/nowhere");
        VERIFY_CONTAINS(failureOf([&] { opened(address + "#subdirectory=nowhere"); }), "There is no folder");
        QCOMPARE(GitAddress::parse("ssh://git@example.org:2222/lab/x").value_or(GitAddress()).url,
                 "https://example.org/lab/x");
    }

    void followsItsBranchUntilTheStudentEditsIt() {
        const MadeUpProject inner(m_sandbox.path("inner"), {{"ops.py", "ops"}});
        inner.commit("2019-01-01");
        const MadeUpProject origin(m_sandbox.path("outer"), {{"a.py", "first"}});
        origin.commit("2019-01-01");
        origin.git({"submodule", "add", "../inner", "lib"});
        origin.commit("2019-01-02");
        QVERIFY(QDir().rename(inner.folder(), inner.folder() + "-away"));
        const QString copy = opened(local + origin.folder()).folder;
        VERIFY_CONTAINS(textOf(opened(local + origin.folder()).warnings), "submodule lib is missing");

        QVERIFY(QDir().rename(inner.folder() + "-away", inner.folder()));
        writeFile(copy + "/best.ckpt", "mine");
        origin.commit("2019-02-01", {{"a.py", "second"}});
        QCOMPARE(textOf(opened(local + origin.folder()).warnings), "");
        QCOMPARE(readIfPresent(copy + "/a.py") + readIfPresent(copy + "/lib/ops.py") +
                     readIfPresent(copy + "/best.ckpt"),
                 "secondopsmine");

        origin.commit("2019-02-02", {{"best.ckpt", "theirs"}});
        VERIFY_CONTAINS(textOf(opened(local + origin.folder()).warnings), "could not be brought up to date");
        QCOMPARE(readIfPresent(copy + "/best.ckpt"), "mine");

        writeFile(copy + "/a.py", "edited");
        origin.commit("2019-03-01", {{"a.py", "third"}});
        QCOMPARE(readIfPresent(opened(local + origin.folder()).folder + "/a.py"), "edited");
    }

    void largeFilesAreFetchedOrNamed() {
        const MadeUpProject origin(m_sandbox.path("large"), withPointer);
        origin.commit("2019-01-01");
        VERIFY_CONTAINS(failureOf([&] { opened(local + origin.folder()); }), "model.pth is stored with Git LFS");
        const QString id = sha256(weights);
        writeFile(origin.folder() + "/.git/lfs/objects/" + id.left(2) + '/' + id.mid(2, 2) + '/' + id, weights);
        QCOMPARE(readIfPresent(opened(local + origin.folder()).folder + "/model.pth"), weights);

        const LoopbackServer server("lfs", m_sandbox.path("objects"));
        const auto repository = git::make(git_repository_free, git_repository_open, qPrintable(origin.folder()));
        const auto fetch = [&] { fetchLargeFiles(repository.get(), server.address() + "/large", &m_operation); };
        VERIFY_CONTAINS(failureOf(fetch), "Object does not exist");
        writeFile(m_sandbox.path("objects/" + id), "damaged\n");
        VERIFY_CONTAINS(failureOf(fetch), "could not be fetched");
        writeFile(m_sandbox.path("objects/" + id), weights);
        fetch();
        QCOMPARE(readIfPresent(origin.folder() + "/model.pth"), weights);
    }

    void usesGitsLoginAndPipsVariables() {
        writeFile(m_sandbox.path("logins"), "https://me:MADEUP@git.lab.example\n");
        writeFile(m_sandbox.path("gitconfig"),
                  "[credential]\nhelper = store --file " + m_sandbox.path("logins").toUtf8() + '\n');
        const ScopedVariable settings("GIT_CONFIG_GLOBAL", m_sandbox.path("gitconfig"));
        QCOMPARE(storedGitLogin("https://git.lab.example/a").value_or(GitLogin()).password, "MADEUP");
        QVERIFY(!storedGitLogin("https://other.example/a"));
        const ScopedVariable token("LAB_TOKEN", "abc");
        QCOMPARE(withVariablesExpanded("me:${LAB_TOKEN}@${UNSET_ONE}"), "me:abc@${UNSET_ONE}");
    }

    void trustsWhatGitTrustsAndGoesPastAProxyWhereTold() {
        const MadeUpProject origin(m_sandbox.path("served/paper"), {{"a.py", "code"}});
        origin.commit("2019-01-01");
        const LoopbackServer server("git", m_sandbox.path("served"));
        const ScopedVariable proxy("https_proxy", deadAddress());
        const ScopedVariable exempt("no_proxy", "lab.invalid, 127.0.0.0/8");
        const QString address = server.address("https://") + "/paper";
        VERIFY_CONTAINS(failureOf([&] { opened(address); }), "certificate");
        const ScopedVariable trusted("GIT_SSL_CAINFO", m_sandbox.path("served/certificate.pem"));
        QCOMPARE(readIfPresent(opened(address).folder + "/a.py"), "code");
    }

    void aStudentsCommitsDoNotRedateTheCode() {
        const MadeUpProject paper(m_sandbox.path("paper"), {{"a.py", "import torch\n"}});
        paper.commit("2019-05-01");
        paper.commit("2025-01-01", {{"a.py", "import torch\nDATA = 1\n"}}, "My path", "Student");
        QCOMPARE(dateOf(paper.folder()), "2019-05-01");

        QByteArray rewritten;
        for (int line = 0; line < 50; ++line) {
            rewritten += "x = " + QByteArray::number(line) + '\n';
        }
        paper.git({"update-ref", "refs/remotes/origin/main", "HEAD"});
        paper.commit("2025-02-01", {{"a.py", rewritten}}, "My model", "Student");
        QCOMPARE(dateOf(paper.folder()), "2019-05-01");
        paper.git({"update-ref", "refs/remotes/origin/main", "HEAD"});
        QCOMPARE(dateOf(paper.folder()), "2025-02-01");
    }

    void readsShallowAndSha256Histories() {
        const MadeUpProject full(m_sandbox.path("full"), {{"a.py", "import torch\n"}});
        full.git({"init", "-q", "--object-format=sha256"});
        full.commit("2019-03-01");
        QCOMPARE(dateOf(full.folder()), "2019-03-01");

        const MadeUpProject plain(m_sandbox.path("plain"), {{"a.py", "import torch\n"}});
        plain.commit("2019-03-01");
        plain.commit("2025-06-01", {{"README.md", "news"}});
        plain.git({"clone", "-q", "--depth", "1", local + plain.folder(), m_sandbox.path("shallow")});
        VERIFY_CONTAINS(wizard({"inspect", m_sandbox.path("shallow")}).output, "A shallow clone shows only");
    }
};

QTEST_GUILESS_MAIN(CloneTest)
#include "clone_test.moc"
