#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

class ConsentTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

private slots:
    void eachCommandNeedsItsOwnConsentToImportTheProject() {
        const MadeUpProject project(m_sandbox.path("paper"), {{"requirements.txt", "six"},
                                                              {"train.py", "import model\nmodel.fit()\n"},
                                                              {"model.py", "import six\ndef fit():\n    pass\n"}});
        const auto check = [](const QStringList& words) {
            const Run run = wizard(words + QStringList{"--name", "e", "--json"});
            return run.status == 0 ? run.entry("checks", "project-code")["status"].text() : run.all();
        };
        const QStringList install{"install", project.folder(), "--require", "python==3.8", "--yes"};
        QCOMPARE(check(install), "ok");
        QCOMPARE(check(install + QStringList{"--no-project-code"}), "skipped");
        QCOMPARE(check({"install", "--yes"}), "ok");
        QCOMPARE(check({"install", "--yes", "--no-project-code"}), "skipped");
        QCOMPARE(check({"install"}), "skipped");
        QCOMPARE(check({"verify", "--yes"}), "ok");
        QCOMPARE(check({"verify"}), "skipped");
    }
};

QTEST_GUILESS_MAIN(ConsentTest)
#include "consent_test.moc"
