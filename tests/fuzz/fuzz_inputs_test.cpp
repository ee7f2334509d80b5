// Replays the fuzzers' seeds and findings, and inputs that are too large for them to find.

#include "core/project/scan/declarations.h"
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

#include <QDir>

using namespace rw;

namespace {

void addRow(const QString& target, const QString& name, const QByteArray& input) {
    QTest::newRow(qPrintable(target + '/' + name)) << target << input;
}

QByteArray times(qsizetype count, const char* piece) {
    return QByteArray(piece).repeated(count);
}

/// Each would overflow the stack, or take longer than the test may, if the work grew with the square of its size.
void addLargeInputs() {
    addRow("requirements", "nested tables", "pyproject.toml\n" + times(200'000, "a.") + "a=1");
    addRow("requirements", "repeated alias",
           "environment.yml\nx: &p [" + times(5000, "six,") + "]\ndependencies:\n" + times(5000, "- pip: *p\n"));
    addRow("requirements", "many variables", "Dockerfile\n" + times(20'000, "ARG a=1\n") + times(2'000'000, "#"));
    addRow("requirements", "list added to itself",
           "setup.py\na=[" + times(1000, "'b',") + "]\n" + times(2000, "a+=a\n") + "c=[" + times(2000, "a,") + ']');
    addRow("python", "long alias", "import " + times(2'000'000, "a") + " as b\n" + times(20'000, "b\n"));
    addRow("python", "long package", "from " + times(1'000'000, "a") + " import " + times(5000, "b,"));
}

QStringList requirementsIn(const Declarations& found) {
    QStringList texts;
    for (const Claim& claim : found.claims) {
        texts.append(claim.requirement.text());
    }
    return texts;
}

} // namespace

class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void parsersKeepTheirPromises_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("input");
        const QDir inputs(TESTS_FOLDER "/fuzz/inputs");
        QCOMPARE(inputs.entryList(QDir::Dirs | QDir::NoDotAndDotDot), fuzz::targets().keys());
        for (const QString& target : fuzz::targets().keys()) {
            for (const QFileInfo& file : QDir(inputs.filePath(target)).entryInfoList(QDir::Files)) {
                addRow(target, file.fileName(), readFile(file.filePath()));
            }
        }
        addLargeInputs();
    }
    void parsersKeepTheirPromises() {
        QFETCH(QString, target);
        QFETCH(QByteArray, input);
        QVERIFY_THROWS_NO_EXCEPTION(fuzz::targets().value(target)(input));
    }

    void tomlKeepsWhatIsNotAscii() {
        const Declarations found =
            readTomlFile("Pipfile", "# 依赖。\n[packages]\nsix = '＝＝1.12'\nb = {git = 'https://a.example/b%20c'}\n");
        QCOMPARE(requirementsIn(found), QStringList({"b", "six==1.12"}));
        QCOMPARE(found.claims.first().address, "git+https://a.example/b%20c");
        VERIFY_CONTAINS(test::textOf(readTomlFile("Pipfile", "\n[packages]。").warnings), "syntax error at line 2");
    }

    void anAliasIsReadOnce() {
        const QString file = "x: &p [six, tqdm]\ndependencies:\n- numpy\n- pip: *p\n- pip: *p\n- pip:\n  - gym";
        QCOMPARE(requirementsIn(readCondaFile("environment.yml", file)), QStringList({"numpy", "six", "tqdm", "gym"}));
    }

    void aRemarkIsNoMarker() {
        const QString file = "six==1.12 ; tested\ngym[atari,]; os_name in 'posix, nt'";
        QCOMPARE(requirementsIn(readRequirementsFile("requirements.txt", file)),
                 QStringList({"six==1.12", "gym[atari]; os_name in 'posix, nt'"}));
    }
};

QTEST_GUILESS_MAIN(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
