#include "core/doctor/diagnose/diagnosis_context.h"
#include "core/doctor/diagnose/rules.h"
#include "core/environment/environment.h"
#include "tests/support/support.h"

#include <QBuffer>
#include <QStringEncoder>

using namespace rw;
using namespace rw::test;

namespace {

/// "package-version numpy<1.24", or the verdict if there is no fault.
QString summaryOf(const Diagnosis& diagnosis) {
    if (diagnosis.findings.isEmpty()) {
        return nameOf(diagnosis.kind);
    }
    const Finding& finding = diagnosis.findings.first();
    return (nameOf(finding.category) + (' ' + finding.package) + finding.specifier.text()).trimmed();
}

/// The cases of logs.txt, each under a line "=== NAME | SUMMARY".
struct Sample {
    QString name;
    QString summary;
    QString log;
};

QList<Sample> samples() {
    QList<Sample> all;
    const QString text = QString::fromUtf8(readFile(TESTS_FOLDER "/doctor/logs.txt"));
    for (const QString& part : text.split("=== ", Qt::SkipEmptyParts)) {
        const QString title = part.section('\n', 0, 0);
        all.append({title.section(" | ", 0, 0), title.section(" | ", 1), part.section('\n', 1)});
    }
    return all;
}

QString prefixed(const QString& log, const QString& prefix) {
    return prefix + log.trimmed().replace('\n', '\n' + prefix) + '\n';
}

QString wrapped(QString log, int width) {
    return log.replace(QRegularExpression(QString("(.{%1})(?=.)").arg(width)), "\\1\n");
}

/// The ways in which a log reaches us.
QMap<QString, QByteArray> formsOf(const QString& log) {
    const auto encoded = [&](const char* encoding, QStringConverter::Flags flags = {}) {
        return QByteArray(QStringEncoder(encoding, flags).encode(QString(log).replace("\n", "\r\n")));
    };
    return {{"UTF-16 with a mark", encoded("UTF-16LE", QStringConverter::Flag::WriteBom)},
            {"UTF-16 without one", encoded("UTF-16BE")},
            {"GBK", QStringEncoder("GB18030").encode("训练开始\n") + encoded("GB18030")},
            {"colours", QString(log).replace(QRegularExpression("(\\w+)"), "\x1b[1;31m\\1\x1b[0m").toUtf8()},
            {"wrapped at 80", wrapped(log, 80).toUtf8()},
            {"wrapped at 50", wrapped(log, 50).toUtf8()},
            {"ranks", prefixed(log, "[rank3]: ").toUtf8()},
            {"times", prefixed(log, "2024-05-06T07:08:09.1234567Z ").toUtf8()},
            {"Slurm", prefixed(log, "12: ").toUtf8()},
            {"Docker", prefixed(log, "#9 41.27 ").toUtf8()},
            {"progress bar", (" 10%|#   | 1/10\r 20%|##  | 2/10\r" + log).toUtf8()}};
}

const char* const privateLog = R"(liwei@lab7:~$ python get.py --token abc123xyz
Traceback (most recent call last):
  File "/home/liwei/get.py", line 3, in <module>
  File "C:\Users\Zhang San\x.py", line 1, in f
cache _bazel_liwei, HF_TOKEN=hunter2, hf_AAAAAAAAAAAAAAAAAAAAAAAA, mail me.myself@uni.example
Authorization: Bearer c2VjcmV0LXZhbHVl
RuntimeError: odd reply from https://bob:s3cret@host.example/f?sig=0a1b2c&page=2)";

const char* const scipyLog = R"(Traceback (most recent call last):
  File "main.py", line 2, in <module>
    import show
  File "/work/show.py", line 7, in <module>
    from scipy.misc import imread
ImportError: cannot import name 'imread' from 'scipy.misc')";

} // namespace

class DiagnoseTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Catalog m_catalog = Catalog::load();
    const DiagnosisContext m_nothing{.catalog = &m_catalog};

    Diagnosis ofBytes(QByteArray bytes) const {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        return diagnose(buffer, m_nothing);
    }
    Finding faultIn(const QString& log) const { return diagnose(log, m_nothing).findings.value(0); }

private slots:
    void findsTheRootCauseInEveryForm_data() {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("summary");
        for (const Sample& sample : samples()) {
            QTest::newRow(qPrintable(sample.name)) << sample.log << sample.summary;
        }
    }

    void findsTheRootCauseInEveryForm() {
        QFETCH(QString, log);
        QFETCH(QString, summary);
        const Diagnosis plain = diagnose(log, m_nothing);
        QCOMPARE(summaryOf(plain), summary);
        for (const Finding& finding : plain.findings) {
            QVERIFY(!finding.cause.text().isEmpty() && !finding.fix.text().isEmpty());
            VERIFY_CONTAINS(log.section('\n', static_cast<int>(finding.line - 1), static_cast<int>(finding.line - 1)),
                            finding.excerpt.right(2));
        }
        for (const auto& [form, bytes] : formsOf(log).asKeyValueRange()) {
            if ((form == "GBK" || form == "UTF-16 without one") && log.contains(u'‘')) {
                continue; // Only the ASCII of such a log is read.
            }
            QCOMPARE(form + ": " + summaryOf(ofBytes(bytes)), form + ": " + summary);
        }
    }

    void bytesThatAreNotUtf8AreNotGuessedAt() {
        const QByteArray log = QByteArray(scipyLog).replace("/work/", "/home/m\xfcller/");
        QCOMPARE(ofBytes(log).findings.value(0).file, "/home/m\ufffdller/show.py");
        VERIFY_CONTAINS(ofBytes("OSError: \xb4\xed[Errno 28] No space left on device").findings.value(0).excerpt,
                        "[Errno 28]");
    }

    void aWideLogWithoutAMarkIsNamedIfItCannotBeRead() {
        const QByteArray log = QStringEncoder(QStringConverter::Utf16LE).encode(u"报错：no ‘bool’");
        VERIFY_CONTAINS(failureOf([&] { ofBytes(log); }), "UTF-16 without a byte order mark");
    }

    void aWideLogIsSearchedThroughout() {
        const QString filler = QString("step 𠮷 done\n").repeated(40000);
        for (const auto flag : {QStringConverter::Flag::WriteBom, QStringConverter::Flag::Default}) {
            const QByteArray log =
                QStringEncoder(QStringConverter::Utf16LE, flag).encode(filler + scipyLog + '\n' + filler);
            QCOMPARE(ofBytes(log).findings.value(0).line, 40006);
        }
    }

    void theSamplesCoverEveryCategory() {
        const QList<Sample> all = samples();
        for (const char* category : enumNames<Category>) {
            QVERIFY2(std::ranges::any_of(all, [&](const Sample& each) { return each.summary.startsWith(category); }),
                     category);
        }
    }

    void everyRuleIsSound() {
        QStringList unusable;
        for (const doctor::Rule& rule : doctor::Rules::builtIn().all()) {
            for (const auto& condition : {rule.near, rule.notNear, rule.anywhere, rule.nowhere, rule.clearedBy}) {
                QVERIFY2(condition.isValid(), qPrintable(condition.pattern()));
            }
            for (const auto& [expression, keyword] : rule.patterns) {
                const bool chinese = expression.pattern().front().script() == QChar::Script_Han;
                if (!expression.isValid() || (keyword < 0 && !chinese)) {
                    unusable.append(expression.pattern());
                }
            }
            const bool explainsItself = rule.mechanism != doctor::Mechanism::None;
            const bool hasFix = !rule.text.isEmpty() || !rule.package.isEmpty() || !rule.remedy.python.isEmpty();
            QVERIFY2(explainsItself || (!rule.reason.isEmpty() && (hasFix || rule.weight >= doctor::Weight::Bug)),
                     qPrintable(rule.id));
        }
        QVERIFY2(unusable.isEmpty(), qPrintable(unusable.join('\n')));
    }

    /// Each line of the file is "RULE: LOG", with \n for a line's end.
    void everyRuleHasASampleThatItWins() {
        QSet<QString> unproved;
        for (const doctor::Rule& rule : doctor::Rules::builtIn().all()) {
            unproved.insert(rule.id);
        }
        for (const QString& line :
             QString::fromUtf8(readFile(TESTS_FOLDER "/doctor/rule_samples.txt")).trimmed().split('\n')) {
            const doctor::Rule& rule = doctor::Rules::builtIn().named(line.section(": ", 0, 0));
            const Diagnosis found = diagnose(line.section(": ", 1).replace("\\n", "\n"), m_nothing);
            const Finding first = found.findings.value(0);
            const bool wins =
                rule.weight == doctor::Weight::Noise ? !found.noise.isEmpty() && found.findings.isEmpty()
                : rule.weight == doctor::Weight::Bug
                    ? found.kind == Diagnosis::Kind::CodeBug
                    : first.rule == rule.id || (rule.mechanism != doctor::Mechanism::None && first.line > 0);
            if (wins) {
                unproved.remove(rule.id);
            }
        }
        QVERIFY2(unproved.isEmpty(), qPrintable(QStringList(unproved.values()).join(' ')));
    }

    void findsAnErrorWhereverItLiesInALongLog() {
        const QByteArray filler = "step 1 of many, and all is well\n";
        constexpr qsizetype linesPerBlock = 512 * 1024 / 32;
        for (qsizetype before = (2 * linesPerBlock) - 72; before < (2 * linesPerBlock) + 4; before += 3) {
            const Diagnosis found = ofBytes(filler.repeated(before) + scipyLog + '\n' + filler.repeated(40000));
            QCOMPARE(summaryOf(found), "package-version scipy<1.3");
            QCOMPARE(found.findings.first().line, before + 6);
            QCOMPARE(found.findings.first().file, "/work/show.py");
        }
    }

    void findsAnErrorInOneHugeLine() {
        const QByteArray half = QByteArray("0.25 ").repeated(1000000);
        const Finding finding = ofBytes("start\n" + half + "CUDA out of memory " + half).findings.value(0);
        QCOMPARE(finding.category, Category::GpuMemory);
        QCOMPARE(finding.line, 2);
        VERIFY_CONTAINS(finding.excerpt, "CUDA out of memory");
        QVERIFY(finding.excerpt.size() < 500);
    }

    void repeatedNoiseHidesNothing() {
        const QByteArray noise =
            QByteArray(
                "Could not load dynamic library 'libnvinfer.so.6'; dlerror: libnvinfer.so.6: cannot open shared object file\n")
                .repeated(20000);
        const Diagnosis found = ofBytes(noise + "ImportError: libGL.so.1: cannot open shared object file\n" + noise);
        QCOMPARE(summaryOf(found), "system-library");
        QCOMPARE(found.findings.first().line, 20001);
        QCOMPARE(found.noise.size(), 1);
    }

    void remediesComeFromTheTables() {
        QCOMPARE(faultIn("libcudart.so.10.0: cannot open shared object file").remedy.conda, {"cudatoolkit=10.0"});
        QCOMPARE(faultIn("ImportError: Could not find 'cudart64_100.dll'").remedy.conda, {"cudatoolkit=10.0"});
        const QString shared = "libcublas.so.10: cannot open shared object file";
        QVERIFY(faultIn(shared).remedy.isEmpty());
        VERIFY_CONTAINS(faultIn(shared).cause.text(), "CUDA 10.1 / 10.2");
        QCOMPARE(faultIn("opened libcudart.so.10.1\n" + shared).remedy.conda, {"cudatoolkit=10.1"});
        QCOMPARE(faultIn("libGL.so.1: cannot open shared object file").remedy.conda, {"libgl"});
        QCOMPARE(faultIn("unsupported GNU version! gcc versions later than 8").remedy.conda, {"gxx_linux-64=8"});
        VERIFY_CONTAINS(faultIn("unsupported GNU version! gcc 4.9 and up").cause.text(), "version 4");
        QCOMPARE(faultIn(scipyLog).remedy.requirements.value(0).text(), "scipy<1.3");
        QCOMPARE(faultIn(scipyLog).symbol, "scipy.misc.imread");
        QCOMPARE(faultIn(scipyLog).fileLine, 7);
        QVERIFY(!faultIn("No module named 'cv2'").remedy.guessed);
        QVERIFY(faultIn("No module named 'never_heard_of'").remedy.guessed);
    }

    void usesWhatIsInstalledAndTheCodesDate() {
        DiagnosisContext known = m_nothing;
        known.installed = {{"numpy", Version("1.19.5")}, {"scipy", Version("1.10.1")}};
        const QString symbolic = "Cannot convert a symbolic Tensor (a/strided_slice:0) to a numpy array";
        QVERIFY(diagnose(symbolic, known).findings.isEmpty());
        QCOMPARE(summaryOf(diagnose("No module named 'tensorflow.contrib'", known)), "missing-package tensorflow");

        const QString unlisted = "AttributeError: module 'scipy.stats' has no attribute 'unlisted'";
        known.codeDate = QDate(2019, 1, 1);
        QCOMPARE(summaryOf(diagnose(unlisted, known)), "package-version scipy<1.3");
        known.installed["scipy"] = Version("0.19.1");
        QCOMPARE(summaryOf(diagnose(unlisted, known)), "package-version scipy>0.19.1,<1.3");
        known.localModules = {"gym"};
        QCOMPARE(summaryOf(diagnose("No module named 'gym'", known)), "code-bug");
    }

    void theLogsGpuOutranksThisMachines() {
        DiagnosisContext here = m_nothing;
        here.machine = machineWith("NVIDIA GeForce RTX 4060", "8.9");
        const QString failure = "Successfully opened libcudart.so.10.0\nInternalError: Blas GEMM launch failed";
        QCOMPARE(diagnose(failure, here).findings.value(0).category, Category::GpuArchitecture);
        VERIFY_CONTAINS(diagnose(failure, here).headline().text(), "RTX 4060 was assumed");
        QCOMPARE(summaryOf(diagnose("name: GeForce GTX 1080\n" + failure, here)), "gpu-memory");
    }

    void theReportMasksNamesAndSecrets() {
        const QString report = forumReport(diagnose(privateLog, m_nothing), m_nothing);
        for (const char* secret :
             {"liwei", "Zhang", "abc123", "hunter2", "hf_AAA", "myself", "c2Vj", "s3cret", "bob", "0a1b2c"}) {
            QVERIFY2(!report.contains(secret), qPrintable(report));
        }
        VERIFY_CONTAINS(report, "/home/user/get.py");
        VERIFY_CONTAINS(report, "RuntimeError: odd reply");
        VERIFY_CONTAINS(report, "host.example/f");
    }

    void theCommandFollowsTheContract() {
        const Run run = wizard({"diagnose", m_sandbox.write("run.log", scipyLog), "--json", "--lang", "zh_CN"});
        VERIFY_EXIT(run, 0);
        const Field finding = run.json()["findings"].items().at(0);
        QCOMPARE(finding["category"].text(), "package-version");
        QCOMPARE(finding["package"].text(), "scipy");
        QCOMPARE(finding["specifier"].text(), "<1.3");
        QCOMPARE(finding["line"].count(), 6);
        const Run piped =
            runTool({"sh", "-c", "cat \"$1\" | \"$0\" diagnose -", wizardProgram(), m_sandbox.path("run.log")});
        VERIFY_CONTAINS(piped.output, "pip install \"scipy<1.3\"");
    }

    void badInputIsNamed() {
        const QMap<QString, QString> complaints{{m_sandbox.write("empty", " \n\n"), "empty"},
                                                {m_sandbox.write("packed", qCompress(scipyLog)), "binary"},
                                                {wizardProgram(), "binary"},
                                                {m_sandbox.path("absent"), "could not be opened"},
                                                {m_sandbox.path("."), "is a folder"}};
        for (const auto& [path, words] : complaints.asKeyValueRange()) {
            const Run run = wizard({"diagnose", path});
            VERIFY_EXIT(run, 2);
            VERIFY_CONTAINS(QString(run.errors).remove(path), words);
        }
    }

    void readsAnEnvironmentsPackages() {
        const Environment environment = Environment::at(m_sandbox.path("env"));
        environment.begin({.option = "cpu", .spec = {.packages = {.python = Version("3.7")}}});
        m_sandbox.write("env/bin/python3.7", "");
        m_sandbox.write("env/lib/python3.7/site-packages/tensorflow_gpu-1.15.5.dist-info/METADATA", "");
        m_sandbox.write("env/lib/python3.7/site-packages/PyYAML-5.1-py3.7.egg-info", "");
        const DiagnosisContext context = contextOf({environment.prefix()}, m_catalog);
        QCOMPARE(context.versionOf("tensorflow").text(), "1.15.5");
        QCOMPARE(context.versionOf("pyyaml").text(), "5.1");
        QCOMPARE(context.versionOf("python").text(), "3.7");
    }
};

QTEST_GUILESS_MAIN(DiagnoseTest)
#include "diagnose_test.moc"
