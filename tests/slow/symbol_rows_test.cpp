#include "core/base/block_on.h"
#include "core/doctor/lookup/release_search.h"
#include "core/knowledge/libraries.h"
#include "core/network/source_address.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;
using Kind = lookup::Question::Kind;

/// Compares rows of symbols.json with real releases, for the few packages that REPRO_WIZARD_AUDIT names.
class SymbolRowsTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Operation m_operation;

    static lookup::Question questionOn(const Symbol& row) {
        return row.name.endsWith("=)") ? lookup::Question{row.package, Kind::Keyword, row.name.section('(', 0, 0),
                                                          row.name.section('(', 1).chopped(2)}
                                       : lookup::Question{row.package, Kind::Name, row.name};
    }

private slots:
    void noRangeIsTooNarrow_data() {
        QTest::addColumn<QString>("package");
        for (const QString& package : qEnvironmentVariable("REPRO_WIZARD_AUDIT", "timm").split(' ')) {
            QTest::newRow(qPrintable(package)) << package;
        }
    }

    void noRangeIsTooNarrow() {
        QFETCH(QString, package);
        lookup::ReleaseSearch search(blockOn(findAddress(Service::Pip, {})), {}, &m_operation,
                                     std::chrono::minutes(10));
        const QList<lookup::ReleaseFile> releases = search.releases(package);
        QStringList found;
        for (const Symbol& row : Libraries::builtIn().symbols()) {
            if (row.package != package || row.name.startsWith('*') ||
                (row.name.endsWith(')') && !row.name.endsWith("=)"))) {
                continue;
            }
            // At each end of the range, the release just outside it should lack the name.
            for (qsizetype at = 1; at < releases.size(); ++at) {
                const bool isInside = row.releases.admits(releases[at].version);
                const lookup::ReleaseFile& outside = releases[isInside ? at - 1 : at];
                if (isInside != row.releases.admits(releases[at - 1].version) &&
                    search.read(questionOn(row), {outside}, {}).first().says == lookup::Reading::Says::Yes) {
                    found.append(row.name + ' ' + row.releases.text() + " is in " + outside.version.text());
                }
            }
        }
        QVERIFY2(found.isEmpty(), qPrintable('\n' + found.join('\n')));
    }
};

QTEST_GUILESS_MAIN(SymbolRowsTest)
#include "symbol_rows_test.moc"
