#include "core/base/marker.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

class MarkerTest : public QObject {
    Q_OBJECT

private slots:
    void markersAreJudgedAsPackagingJudgesThem() {
        QStringList tests{"sys_platform == 'win32'",
                          "sys_platform != 'darwin'",
                          "'linux' in sys_platform",
                          "platform_system == \"Linux\"",
                          "platform_machine == 'arm64'",
                          "os.name != 'nt'",
                          "platform_machine not in 'aarch64 arm64'",
                          "'3.8' > python_version",
                          "extra == 'dev-tools'",
                          "python_version in '2.7 3.7'",
                          "python_version == '3.*'",
                          "implementation_name == 'cpython'"};
        for (const QString comparison : {"<", "<=", "==", "!=", ">=", ">", "~="}) {
            for (const QString version : {"2.7", "3.7", "3.10", "3.7.1"}) {
                tests += {"python_version " + comparison + " '" + version + '\'',
                          "python_full_version" + comparison + '"' + version + '"'};
            }
        }
        QStringList markers = tests;
        for (qsizetype at = 0; at < 600; ++at) {
            const auto pick = [&](qsizetype step) { return tests[(at * step + at / tests.size()) % tests.size()]; };
            markers.append(
                QString(at % 2 == 0 ? "%1 or %2 and %3" : "(%1 or %2) and %3").arg(pick(1), pick(7), pick(13)));
        }
        const QString judge = R"(import sys
from pip._vendor.packaging.markers import Marker
python = sys.argv[1]
values = dict(python_version=python.rpartition(".")[0], python_full_version=python, extra="dev-tools",
              platform_machine="x86_64", sys_platform="linux2" if python < "3" else "linux")
print(*[int(Marker(each).evaluate(values)) for each in sys.argv[2:]]))";
        for (const QString python : {"2.7.15", "3.7.12", "3.10.14"}) {
            const Run run = runTool(QStringList{TEST_PYTHON, "-c", judge, python} + markers);
            VERIFY_EXIT(run, 0);
            const QStringList expected = run.output.trimmed().split(' ');
            for (qsizetype at = 0; at < markers.size(); ++at) {
                QVERIFY2(Requirement::parse("a; " + markers[at]), qPrintable(markers[at]));
                for (const Version& known : {Version(python), Version(Version(python).series())}) {
                    QVERIFY2(markerHolds(markers[at], known, "dev-tools") == (expected[at] == "1"),
                             qPrintable(python + ' ' + markers[at]));
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(MarkerTest)
#include "marker_test.moc"
