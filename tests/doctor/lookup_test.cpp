#include "core/doctor/lookup/release_search.h"
#include "tests/support/loopback_server.h"

using namespace rw;
using namespace rw::test;
using Kind = lookup::Question::Kind;

namespace {

/// Twenty releases, each with a megabyte that no reader needs.
const char* const writeReleases = R"py(import os, sys, zipfile
os.makedirs(sys.argv[1])
for n in range(1, 21):
    name = f'labkit-0.{n}-py3-none-any.whl'
    with zipfile.ZipFile(f'{sys.argv[1]}/{name}', 'w', 8) as z:
        z.writestr('labkit/__init__.py', 'from .nets import *\nopen("RAN", "w")\n' + 'from .io import load\n' * (5 <= n < 13))
        z.writestr('labkit/io.py' if n < 13 else 'labkit/files/io.py', 'def load(path%s): pass\n' % (', mode=0' * (n >= 9)))
        z.writestr('labkit/nets.py', 'class Base:\n  def __init__(self):\n    self.%s = 1\nclass Net(Base): pass\n' % ('head' if n < 17 else 'top'))
        z.writestr('labkit/blob.bin', os.urandom(1 << 20), 0)
    print(f'<a href="{name}">{name}</a>', file=open(f'{sys.argv[1]}/index.html', 'a'))
)py";

} // namespace

class LookupTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Operation m_operation;

    QString answerOf(const QString& index, const lookup::Question& question, int seconds = 18) const {
        const auto answer = lookup::ReleaseSearch(index, {}, &m_operation, std::chrono::seconds(seconds)).ask(question);
        return answer ? (answer->releases.text() + ' ' + answer->movedTo).trimmed() : "unknown";
    }

private slots:
    void initTestCase() {
        QCOMPARE(runTool({TEST_PYTHON, "-c", writeReleases, m_sandbox.path("index/labkit")}).status, 0);
    }

    void findsTheReleasesThatHaveAName() {
        const LoopbackServer server("ranges", m_sandbox.path("index"));
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Name, "labkit.load"}), ">=0.5,<0.13 labkit.files.io.load");
        qint64 sent = 0;
        for (const QString& line : server.requests().split('\n').filter("sent ")) {
            sent += line.mid(5).toLongLong();
        }
        QVERIFY(sent > 0 && sent < 4'000'000);
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Module, "labkit.files"}), ">=0.13");
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Member, "Net", "head"}), "<0.17");
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Keyword, "load", "mode"}), ">=0.9");
        QVERIFY(!QFile::exists("RAN"));

        const QString asked = server.requests();
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Module, "labkit.files"}), ">=0.13");
        QCOMPARE(server.requests(), asked);
    }

    void aNameThatWasNeverSeenIsNotCalledRemoved() {
        const LoopbackServer server("ranges", m_sandbox.path("index"));
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Name, "labkit.laod"}), "unknown");
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Name, "labkit.Net"}), "unknown");
    }

    void copesWithAServerThatIgnoresRanges() {
        const LoopbackServer server("plain", m_sandbox.path("index"));
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Member, "Net", "top"}), ">=0.17");
    }

    void givesUpOnASilentServerInTime() {
        const LoopbackServer server("silent", m_sandbox.path("silent"));
        const QDeadlineTimer soon(10'000);
        QCOMPARE(answerOf(server.address(), {"labkit", Kind::Name, "labkit.load"}, 1), "unknown");
        QVERIFY(!soon.hasExpired());
    }
};

QTEST_GUILESS_MAIN(LookupTest)
#include "lookup_test.moc"
