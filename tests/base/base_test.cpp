#include "core/base/language.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "tests/support/support.h"

#include <QStringEncoder>

using namespace rw;
using namespace rw::test;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void versionsSortAsInPep440() {
        const QStringList ascending{"1.0.dev1", "1.0a1.dev2", "1.0a1",     "1.0b2",  "1.0rc1",
                                    "1.0",      "1.0+cpu",    "1.0+cu110", "1.0+5",  "1.0.post1",
                                    "1.0.1",    "1.9",        "1.10",      "410.48", "1!0.1"};
        for (qsizetype index = 1; index < ascending.size(); ++index) {
            QVERIFY2(Version(ascending[index - 1]) < Version(ascending[index]), qPrintable(ascending[index]));
        }
        QVERIFY(Version("1.15") == Version("v1.15.0"));
        QVERIFY(Version("450.80.02") == Version("450.80.2"));
        for (const char* text : {"", "1..2", "1.", "latest", "1.x", "99999999999999999999999"}) {
            QVERIFY2(!Version::parse(text), text);
        }
    }

    void specifiers_data() {
        QTest::addColumn<QString>("specifier");
        QTest::addColumn<QString>("admitted");
        QTest::addColumn<QString>("refused");
        QTest::newRow("range") << ">=1.13, <2" << "1.15.5" << "2.0.0";
        QTest::newRow("pre-release of the limit") << "<2" << "1.99" << "2.0rc1";
        QTest::newRow("post-release of the floor") << ">1.0" << "1.0.1" << "1.0.post1";
        QTest::newRow("wildcard") << "==1.1.*" << "1.1.7" << "1.10";
        QTest::newRow("excluded series") << "!=1.1.*" << "1.2" << "1.1";
        QTest::newRow("compatible") << "~=1.4.2" << "1.4.9" << "1.5.0";
        QTest::newRow("any local version") << "==1.7.1" << "1.7.1+cu110" << "1.7.1.1";
        QTest::newRow("one local version") << "==1.7.1+cu110" << "1.7.1+cu110" << "1.7.1";
    }
    void specifiers() {
        QFETCH(QString, specifier);
        QFETCH(QString, admitted);
        QFETCH(QString, refused);
        QVERIFY(Specifier::parse(specifier)->admits(Version(admitted)));
        QVERIFY(!Specifier::parse(specifier)->admits(Version(refused)));
    }

    void requirementsAreNormalised() {
        QCOMPARE(Requirement::parse(" Keras_Applications >= 1.0 , < 2 ")->text(), "keras-applications>=1.0,<2");
        QCOMPARE(Requirement::parse("six (>=1.12.0)")->text(), "six>=1.12.0");
        QCOMPARE(Requirement::parse("torch＝＝1.7.1")->text(), "torch==1.7.1");
        QCOMPARE(Requirement::parse("a[x, y]==1; python_version < '3'")->text(), "a[x,y]==1; python_version < '3'");
    }

    void requirementsCannotCarryOptions() {
        for (const char* text : {"", "-e .", "--index-url=x", "a==1 --hash=x", "a\n-r b", "a; x --no-index",
                                 "a @ file:///x", "../a", "torch=1.7", "a==", "a==1 b"}) {
            QVERIFY2(!Requirement::parse(text), text);
        }
    }

    void textIsDecodedAsPeopleSaveIt() {
        const QString text = "{\"复现\": 1}";
        QCOMPARE(decodeText("\xef\xbb\xbf" + text.toUtf8()), text);
        QCOMPARE(decodeText("m\xfcller"), "m\ufffdller");
        QCOMPARE(decodeText(QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom).encode(text)),
                 text);
    }

    void passwordsAreMasked() {
        QCOMPARE(maskSecrets("GET http://li:p@ss@proxy:80/a@b"), "GET http://****@proxy:80/a@b");
    }

    void argumentsStayText() { QCOMPARE(Message::fromData("%1 and %2").arg("%2").arg("b").text(), "%2 and b"); }

    void storedMessagesAreTranslatedWhenShown() {
        const Json stored{{"schema", 1}, {"said", toJson(Message::tr("Check: %1").arg(Message::tr("Imports")))}};
        const Message message = Field::parse(jsonText(stored), "file")["said"].message();
        setLanguage(Language::Chinese);
        const QString chinese = message.text();
        setLanguage(Language::English);
        QCOMPARE(chinese, "检查：导入模块");
        QCOMPARE(message.text(), "Check: Imports");
    }

    void badJsonIsExplained_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("empty") << QByteArray(" \n") << "f.json is empty";
        QTest::newRow("cut off") << QByteArray("{\n\"schema\": ") << "line 2";
        QTest::newRow("list") << QByteArray("[]") << "one JSON object";
        QTest::newRow("no schema") << QByteArray("{}") << "\"schema\" is missing";
        QTest::newRow("newer") << QByteArray(R"({"schema": 2})") << "newer Repro Wizard";
        QTest::newRow("no mark") << QByteArray("{\0}\0", 4) << "UTF-16 without a byte order mark";
        QTest::newRow("GBK value") << QByteArray("{\"a\": \"\xd6\xd0\"}") << "another encoding than UTF-8";
        QTest::newRow("GBK comment") << QByteArray("{} // \xd6\xd0") << "\"schema\" is missing";
        QTest::newRow("deep") << QByteArray(100000, '[') << "too deeply";
    }
    void badJsonIsExplained() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, explanation);
        VERIFY_CONTAINS(failureOf([&] { Field::parse(bytes, "f.json"); }), explanation);
    }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
