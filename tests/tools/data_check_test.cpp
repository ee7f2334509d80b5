#include "core/base/text.h"
#include "core/tools/tfrecord/data_check.h"
#include "core/tools/tfrecord/record_file.h"
#include "tests/support/box_driver.h"
#include "ui/doctor/data_check_box.h"
#include "ui/style/theme.h"

#include <QtEndian>

#include <bit>
#include <sys/stat.h>

using namespace rw;
using namespace rw::test;

namespace {

template <typename Number>
QByteArray littleEndian(Number number) {
    QByteArray bytes(sizeof number, '\0');
    qToLittleEndian(number, bytes.data());
    return bytes;
}

QByteArray withChecksum(const QByteArray& bytes) {
    return bytes + littleEndian(recordChecksum(bytes));
}

QByteArray record(const QByteArray& data) {
    return withChecksum(littleEndian<quint64>(data.size())) + withChecksum(data);
}

QByteArray noise(qsizetype size) {
    QRandomGenerator random(1);
    QByteArray bytes(size, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.generate()); });
    return bytes;
}

QByteArray zlib(const QByteArray& bytes) {
    return qCompress(bytes).mid(4);
}

QByteArray gzip(const QByteArray& bytes) {
    QProcess packer;
    packer.start("gzip");
    packer.write(bytes);
    packer.closeWriteChannel();
    packer.waitForFinished();
    return packer.readAllStandardOutput();
}

QByteArray flipped(QByteArray bytes, qsizetype at) {
    bytes[at] = static_cast<char>(bytes[at] ^ 1);
    return bytes;
}

/// "name fault" for every file that was checked.
QStringList verdicts(const QString& folder) {
    Operation operation;
    QStringList lines;
    for (const RecordFile& file : checkData(folder, &operation).files) {
        lines.append(file.name + ' ' + nameOf(file.fault));
    }
    lines.sort();
    return lines;
}

const QByteArray lfsPointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n";

} // namespace

class DataCheckTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QByteArray m_three = record(noise(100)).repeated(3); ///< Each takes 116 bytes.

    RecordFile scan(const QByteArray& contents) const {
        Operation operation;
        return checkData(m_sandbox.write("one/file", contents), &operation).files.first();
    }

    /// One record that takes no disk space, and a long time to read.
    QString endlessFolder() const {
        constexpr qint64 size = 500 * gigabyte;
        QFile::resize(m_sandbox.write("endless/a.tfrecord", withChecksum(littleEndian(size))), size);
        return m_sandbox.path("endless");
    }

private slots:
    void initTestCase() {
        applyTheme();
        m_sandbox.write("mixed/train-00000-of-00003", m_three);
        m_sandbox.write("mixed/train-00000-of-00003:Zone.Identifier", "[ZoneTransfer]\r\nZoneId=3\r\n");
        m_sandbox.write("mixed/train-00001-of-00003", m_three.left(300));
        m_sandbox.write("mixed/train-00002-of-00003", gzip(m_three));
    }

    void checksumsAreThePublishedValuesMasked() {
        const auto unmasked = [](const QByteArray& bytes) {
            return std::rotl(recordChecksum(bytes) - 0xa282ead8U, 15);
        };
        QCOMPARE(unmasked("123456789"), 0xe3069283);
        QCOMPARE(unmasked(QByteArray(32, '\0')), 0x8a9136aa); // RFC 3720
    }

    void eachFaultIsNamed_data() {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("expected");
        const QByteArray large = record(noise(700000)) + record({});
        QTest::newRow("sound") << m_three << "none 3";
        QTest::newRow("longer than a buffer") << large << "none 2";
        QTest::newRow("a length like zlib's mark") << record(noise(0x9c78)) << "none 1";
        QTest::newRow("a length like gzip's mark") << record(noise(0x088b1f)) << "none 1";
        QTest::newRow("absurd length") << withChecksum(littleEndian(~quint64{0})) + "x" << "cut-off 0";
        QTest::newRow("zeros at the end") << m_three + QByteArray(50, '\0') << "damaged 3";
        QTest::newRow("zeros") << QByteArray(5000, '\0') << "zeros 0";
        QTest::newRow("empty") << QByteArray() << "empty 0";
        QTest::newRow("lfs") << lfsPointer << "lfs-pointer 0";
        QTest::newRow("html") << QByteArray("\xef\xbb\xbf\r\n<!DOCTYPE html><title>403</title>") << "web-page 0";
        QTest::newRow("text") << QByteArray("no") << "not-records 0";
        QTest::newRow("packed text") << gzip("some lines of plain text") << "not-records 0";
        QTest::newRow("gzip") << gzip(large) << "compressed 2";
        QTest::newRow("two gzips in one") << gzip(m_three).repeated(2) << "compressed 6";
        QTest::newRow("zlib") << zlib(large) << "compressed 2";
        QTest::newRow("empty gzip") << gzip({}) << "empty 0";
        QTest::newRow("cut gzip") << gzip(large).left(400000) << "cut-off 0";
        QTest::newRow("cut small gzip") << gzip(m_three).left(60) << "cut-off 0";
        QTest::newRow("cut zlib") << zlib(large).left(400000) << "cut-off 0";
        QTest::newRow("damaged gzip") << flipped(gzip(large), 400000) << "damaged 0";
        QTest::newRow("cut trailer") << zlib(m_three).chopped(1) << "cut-off 3";
        QTest::newRow("wrong trailer") << flipped(gzip(m_three), gzip(m_three).size() - 6) << "damaged 3";
        QTest::newRow("packed very small") << zlib(record(QByteArray(3000000, 'x'))) << "compressed 1";
        QTest::newRow("undecodable gzip") << gzip(m_three).replace(10, 1, "\x07") << "damaged 0";
    }

    void eachFaultIsNamed() {
        QFETCH(QByteArray, contents);
        const RecordFile file = scan(contents);
        QTEST(QString("%1 %2").arg(nameOf(file.fault)).arg(file.records), "expected");
    }

    void everyCutAndEveryChangedByteIsFoundAtItsRecord() {
        for (qsizetype at = 8; at < m_three.size(); ++at) {
            const RecordFile cut = scan(m_three.left(at));
            QCOMPARE(cut.fault, at % 116 == 0 ? DataFault::None : DataFault::CutOff);
            QCOMPARE(cut.soundBytes, at / 116 * 116);
            const RecordFile changed = scan(flipped(m_three, at));
            QCOMPARE(changed.fault, DataFault::Damaged);
            QCOMPARE(changed.soundBytes, at / 116 * 116);
        }
    }

    void recordsAreFoundByContentNameOrSeriesAndNothingElseIs() {
        const QByteArray page = "<html>Sign in</html>";
        const QList<std::pair<QString, QByteArray>> files{
            {"part1.bin", m_three},
            {"part2.bin", page},
            {"._part1.bin", "mac"},
            {"深/val.tfrecords", lfsPointer},
            {QString("深/val.tfrecords") + QChar(0xf03a) + "Zone.Identifier", "[ZoneTransfer]"},
            {"dev-00000-of-00001", {}},
            // Unrelated:
            {"index.html", page},
            {"weights.h5", lfsPointer},
            {"__init__.py", {}},
            {"make_tfrecord.py", "import os"},
            {"val.tfrecords.md5", "00"},
            {"README.md:Zone.Identifier", "[ZoneTransfer]"},
            {"images-idx3-ubyte.gz", gzip(noise(100))},
            {"news.en-00001-of-00100", "plain text"},
            {"model.ckpt-5.data-00000-of-00001", QByteArray(64, '\0')},
            {"events.out.tfevents.1.host", m_three.left(200)},
            {".git/lfs/objects/00", m_three.left(200)}};
        for (const auto& [name, contents] : files) {
            m_sandbox.write("found/" + name, contents);
        }
        QVERIFY(QFile::link(m_sandbox.path("found"), m_sandbox.path("found/loop")));
        QVERIFY(QFile::link("nowhere", m_sandbox.path("found/gone.tfrecord")));
        QCOMPARE(mkfifo(qPrintable(m_sandbox.path("found/pipe.tfrecord")), 0600), 0);
        QCOMPARE(verdicts(m_sandbox.path("found")),
                 QStringList({"._part1.bin side-file", "dev-00000-of-00001 empty", "gone.tfrecord unreadable",
                              "part1.bin none", "part2.bin web-page", "深/val.tfrecords lfs-pointer",
                              files[4].first + " side-file"}));
    }

    void aLoneShardAmongRecordShardsIsExpectedToHoldRecords() {
        m_sandbox.write("shards/train-00000-of-00001", m_three);
        m_sandbox.write("shards/dev-00000-of-00001", noise(100));
        QCOMPARE(verdicts(m_sandbox.path("shards")),
                 QStringList({"dev-00000-of-00001 not-records", "train-00000-of-00001 none"}));
    }

    void theCommandNamesTheFilesAndDeletesNothing() {
        const Run run = wizard({"check-data", "mixed", "--json"}, m_sandbox.path(""));
        VERIFY_EXIT(run, 1);
        const Field cut = run.json()["files"].items().at(2);
        QCOMPARE(cut["file"].text() + ' ' + cut["fault"].text(), "train-00001-of-00003 cut-off");
        QCOMPARE(cut["offset"].count(), 232);
        QCOMPARE(run.json()["records"].count(), 8);
        VERIFY_CONTAINS(wizard({"check-data", m_sandbox.path("mixed")}).output, "cannot read: 2 of 4");
        QCOMPARE(QDir(m_sandbox.path("mixed")).entryList(QDir::Files).size(), 4);

        VERIFY_EXIT(wizard({"check-data", m_sandbox.path("mixed/train-00002-of-00003")}), 0);
        VERIFY_EXIT(wizard({"check-data", m_sandbox.path("absent")}), 2);
        m_sandbox.write("code/train.py", "pass");
        VERIFY_CONTAINS(wizard({"check-data", m_sandbox.path("code")}).errors, "No TFRecord files");
    }

    void theBoxChecksOnEnterAndLeavesTheDialogOpen() {
        BoxDriver<DataCheckBox> driver;
        driver.type("dataFolder", m_sandbox.path("mixed"));
        driver.pressEnter();
        QTRY_VERIFY(driver.text().contains("cannot read: 2 of 4"));
        QVERIFY(driver.isOpen());
        VERIFY_CONTAINS(driver.text(), "train-00001-of-00003 (at byte 232; sound records before it: 2)");
        QCOMPARE(driver.look("data"), "");
        driver.type("dataFolder", m_sandbox.path("absent"));
        driver.click("checkData");
        QTRY_VERIFY(driver.text().contains("There is no folder"));
    }

    void aLongCheckStopsOnRequestAndWithItsBox() {
        {
            BoxDriver<DataCheckBox> driver;
            driver.type("dataFolder", endlessFolder());
            driver.click("checkData");
            QTest::qWait(100);
            QVERIFY(driver.box().isRunning());
            driver.click("checkData");
            QTRY_VERIFY(!driver.box().isRunning() && driver.text().contains("Cancelled"));
            driver.click("checkData");
            QTest::qWait(100);
            QVERIFY(driver.box().isRunning());
        }
        QVERIFY(QThreadPool::globalInstance()->waitForDone(5000));
        QTest::qWait(30);
    }
};

QTEST_MAIN(DataCheckTest)
#include "data_check_test.moc"
