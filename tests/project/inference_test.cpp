#include "core/base/text.h"
#include "core/plan/planner.h"
#include "core/project/infer/inference.h"
#include "tests/project/project_traps.h"
#include "tests/support/made_up_project.h"

#include <QStringEncoder>

using namespace rw;
using namespace rw::test;

namespace {

QStringList summaryOf(const Needs& needs) {
    const ProjectNeeds& project = *needs.project;
    QStringList words{"python:" + needs.python.floor().text(),
                      needs.framework + ':' + needs.versions.floor().text(),
                      "date:" + project.date.toString(Qt::ISODate),
                      "cuda:" + project.cuda.text(),
                      "variant:" + needs.variant,
                      "run:" + QString(project.code.runCommand).replace(' ', '_')};
    for (const PackageNeed& package : needs.packages) {
        words.append(package.requirement.name + package.range().text() +
                     (package.address.isEmpty() ? "" : '@' + package.address));
    }
    for (const PackageNeed& package : project.suggestions) {
        words.append('?' + package.requirement.name);
    }
    for (const auto& own : project.ownInstalls) {
        words.append("own:" + own.addition.name);
    }
    for (const NamedIndex& index : project.indexes) {
        words.append(index.allowed ? "index:allowed" : "index:refused");
    }
    words.append(needs.warnings.isEmpty() ? "" : "warning");
    words.append(project.contradictions.isEmpty() ? "" : "contradiction");
    return words;
}

} // namespace

class InferenceTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Catalog m_catalog = Catalog::load();

    Needs needsIn(const QString& folder, const Overrides& overrides = {}) const {
        Operation operation;
        return inferNeeds(scanProject(openProject(folder, {}, &operation), &operation), overrides, m_catalog);
    }

    Needs needsOf(const Files& files, const Overrides& overrides = {}) const {
        return needsIn(MadeUpProject(m_sandbox.path("project"), files).folder(), overrides);
    }

    Plan planOn(const Needs& needs, const QString& gpu, const QString& capability, bool registriesOnly = false) const {
        return makePlan({m_catalog, needs, Target{machineWith(gpu, capability)}, ReachableHosts{registriesOnly}});
    }

private slots:
    void seesThrough_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("expected");
        for (const Trap& trap :
             dependencyFileTraps() + lockTraps() + declaredFormTraps() + readmeTraps() + codeTraps()) {
            QTest::newRow(trap.name) << trap.files << trap.expected;
        }
    }

    void seesThrough() {
        QFETCH(Files, files);
        QFETCH(QString, expected);
        // As an environment's record, or a server, gets them.
        const QStringList summary =
            summaryOf(fromJson<Needs>(Field::foreign(jsonText(toJson(needsOf(files))), "needs")));
        for (const QString& word : expected.split(' ')) {
            const auto begins = [&](const QString& each) { return each.startsWith(word.mid(1)); };
            QVERIFY2(word.startsWith('!') ? std::ranges::none_of(summary, begins) : summary.contains(word),
                     qPrintable(word + " in " + summary.join(' ')));
        }
    }

    void theAddressOfAFolderIsNeverLookedUpByName() {
        const auto summaryWith = [&](const QString& line) {
            return summaryOf(needsOf({{"requirements.txt", line.toUtf8() + "\ntqdm\n"}, {"libs/mine/setup.py", ""}}));
        };
        const QString inside = "file://" + m_sandbox.path("project/libs/mine");
        const QStringList asPath = summaryWith("./libs/mine");
        QVERIFY(asPath.contains("own:libs/mine"));
        QCOMPARE(summaryWith("labtool @ " + inside), asPath);
        QCOMPARE(summaryWith("-e " + inside + "#egg=labtool"), asPath);
        QCOMPARE(summaryWith("cd libs && pip install labtool@" + inside), asPath);

        const QString outside = m_sandbox.path("elsewhere");
        QVERIFY(summaryWith("labtool @ file://" + outside).contains("?labtool"));
        makeFolder(outside);
        const QStringList summary = summaryWith("labtool @ file://" + outside);
        QVERIFY(summary.filter("labtool").isEmpty() && summary.filter("own:").isEmpty() && summary.contains("warning"));
    }

    void aWheelInTheProjectIsTakenFromThere() {
        const QString wheel = "wheels/timm-0.4.5-py3-none-any.whl";
        const Needs needs = needsOf({{"requirements.txt", wheel.toUtf8()}, {wheel, ""}});
        QCOMPARE(needs.packages.value(0).address, "file://" + m_sandbox.path("project/" + wheel));
    }

    void aNotebooksOutputsAreNotKept() {
        const QByteArray notebook =
            R"({"cells": [{"cell_type": "code", "source": "import torch", "outputs": [1, 2]}]})";
        QVERIFY(!Field::foreign(notebook, "a.ipynb", {"outputs"})["cells"].items().first()["outputs"].exists());
        QCOMPARE(needsOf({{"a.ipynb", notebook}}).framework, "torch");
    }

    void pytorchOnTheCommandLineMeansTorch() {
        QCOMPARE(wizard({"plan", "--require", "pytorch==1.7.1", "--json"}).json()["requested"]["framework"].text(),
                 "torch");
    }

    void namesThatAreNotUtf8AreRead() {
        const MadeUpProject project(m_sandbox.path("bytes"),
                                    {{"x/a.py", torchCode}, {"x/requirements.txt", "torch==1.4.0"}});
        const QByteArray renamed = project.folder().toUtf8() + "/\xb4\xfa";
        QCOMPARE(std::rename(qPrintable(project.folder() + "/x"), renamed.constData()), 0);
        QCOMPARE(nameBytes(fromNameBytes(renamed)), renamed);
        QCOMPARE(needsIn(project.folder()).versions.text(), "==1.4.0");
        QCOMPARE(needsIn(fromNameBytes(renamed)).versions.text(), "==1.4.0");
        runTool({"rm", "-r", project.folder()});
    }

    void encodingsAndLineEndsMakeNoDifference() {
        const QString list = "# 依赖\ntorch==1.4.0\ntqdm>=4  # 进度条\n";
        const QString code = "# 模型\nimport torch\nimport nltk\n";
        const QStringList plain = summaryOf(needsOf({{"requirements.txt", list.toUtf8()}, {"a.py", code.toUtf8()}}));
        QVERIFY(plain.contains("nltk") && plain.contains("tqdm>=4"));
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "GBK"}) {
            for (const char* lineEnd : {"\n", "\r\n", "\r"}) {
                const auto saved = [&](QString text) -> QByteArray {
                    const bool hasMark = qstrcmp(encoding, "GBK") != 0;
                    return QStringEncoder(encoding).encode((hasMark ? QString(QChar(0xfeff)) : QString()) +
                                                           text.replace("\n", lineEnd));
                };
                const Needs needs = needsOf({{"requirements.txt", saved(list)}, {"a.py", saved(code)}});
                QCOMPARE(summaryOf(needs), plain);
                QCOMPARE(needs.packages.first().evidence.first().place(), "a.py:3");
            }
        }
    }

    void everyKindOfListReadsAlikeInEveryEncoding() {
        const QMap<QString, QString> lists{
            {"requirements.txt", "# 診\ntqdm==4.31.1  # 診\nsix\n"},
            {"environment.yml", "name: 复现\ndependencies:\n- tqdm=4.31.1  # 进度条\n- six\n"},
            {"setup.py", "setup(description='复现', install_requires=['tqdm==4.31.1',  # 进度条\n 'six'])\n"},
            {"pyproject.toml",
             "[project]\ndescription = '复现'\ndependencies = ['tqdm==4.31.1',  # 进度条\n 'six']\n"}};
        for (const auto& [name, text] : lists.asKeyValueRange()) {
            const QStringList plain = summaryOf(needsOf({{name, text.toUtf8()}}));
            QVERIFY(plain.contains("tqdm==4.31.1") && plain.contains("six"));
            for (const QByteArray& saved :
                 QByteArrayList{QStringEncoder("GBK").encode(text), "\xef\xbb\xbf" + text.toUtf8(),
                                QStringEncoder("UTF-16LE", QStringConverter::Flag::WriteBom).encode(text)}) {
                QCOMPARE(summaryOf(needsOf({{name, saved}})), plain);
            }
        }
    }

    void whatCannotBeDecodedIsSaid() {
        const QByteArray unmarked = QStringEncoder("UTF-16LE").encode(u"tqdm\n");
        VERIFY_CONTAINS(failureOf([&] { needsOf({{"requirements.txt", unmarked}}); }),
                        "UTF-16 without a byte order mark");
        QVERIFY(
            summaryOf(needsOf({{"a.py", torchCode}, {"README.md", "Python 3.6\xd2\xd4\xc9\xcf"}})).contains("warning"));
    }

    void historyDatesTheCodeAndUndoesBots() {
        const MadeUpProject project(m_sandbox.path("dated"),
                                    {{"a.py", torchCode}, {"requirements.txt", "numpy==1.16.4\n"}});
        project.commit("2018-01-01");
        project.commit("2019-09-24", {{"a.py", torchCode + "import numpy\n"}});
        project.commit("2021-01-01", {{"README.md", "Cite us."}});
        project.commit("2021-06-01", {{"a.py", "# The model.\n" + torchCode + "import  numpy\n"}});
        project.commit("2022-06-21", {{"requirements.txt", "numpy==1.22.0\n"}}, "Update", "dependabot[bot]");
        const QStringList summary = summaryOf(needsIn(project.folder()));
        for (const char* word : {"date:2019-09-24", "torch:1.2.0", "numpy==1.16.4", "contradiction"}) {
            QVERIFY2(summary.contains(word), qPrintable(summary.join(' ')));
        }
    }

    void theStudentOverrulesAnything() {
        const Files files{
            {"requirements.txt", "-i https://mirror.example.org/simple\ntorch==1.2.0\ntqdm==4.31.1\nsix\n"},
            {"a.py", torchCode + "import wibble\n"}};
        Overrides overrides{
            .without = {"six"}, .date = QDate(2021, 1, 1), .allowedIndexes = {"https://mirror.example.org/simple"}};
        for (const char* text : {"torch==1.7.1", "python==3.9", "tqdm>=4.50", "wibble"}) {
            overrides.requirements.append(*Requirement::parse(text));
        }
        const QStringList summary = summaryOf(needsOf(files, overrides));
        for (const char* word :
             {"torch:1.7.1", "python:3.9", "tqdm>=4.50", "wibble", "?six", "date:2021-01-01", "index:allowed"}) {
            QVERIFY2(summary.contains(word), qPrintable(summary.join(' ')));
        }
        QVERIFY(planOn(needsOf(files), {}, {}).options.first().spec.packages.projectIndexes.isEmpty());
        QCOMPARE(planOn(needsOf(files, overrides), {}, {}).options.first().spec.packages.projectIndexes.size(), 1);
    }

    void aSecondFrameworkStaysSecondUnlessItIsChosen() {
        const Files files{{"a.py", torchCode}, {"b.py", torchCode}, {"c.py", tfCode}};
        const Needs pinned = needsOf(files, {{*Requirement::parse("tensorflow==2.12.0")}});
        QCOMPARE(pinned.framework, "torch");
        QVERIFY(summaryOf(pinned).contains("tensorflow==2.12.0"));
        QCOMPARE(needsOf(files, {{*Requirement::parse("tensorflow")}}).framework, "tensorflow");
        QVERIFY(summaryOf(needsOf(files, {.without = {"tensorflow"}})).contains("?tensorflow"));
    }

    void aFileNamedLikeItsPackageIsNotThatPackage() {
        const Needs needs =
            needsOf({{"net/__init__.py", ""}, {"net/ops.py", torchCode}, {"net/train/net.py", "import net.ops\n"}});
        QCOMPARE(needs.project->code.searchPath, QStringList{QString()});
        QCOMPARE(needs.project->code.modules, QStringList{"net/ops.py"});
    }

    void eachOptionHasItsOwnCutOff() {
        const Needs needs = needsOf({{"a.py", torchCode + "import cv2\n"}}, {.date = QDate(2019, 12, 20)});
        const Plan plan = planOn(needs, "NVIDIA GeForce RTX 3090", "8.6");
        QCOMPARE(plan.option("cpu")->spec.packages.asOf, QDate(2020, 1, 7));
        QVERIFY(plan.option("gpu-nearest")->spec.packages.asOf > QDate(2020, 10, 27));
        QVERIFY(plan.option("cpu")->spec.packages.condaExtras.contains("libgl"));
    }

    void sidePackagesFollowTheFramework() {
        const Needs needs =
            needsOf({{"requirements.txt", "torch==1.7.1\ntorch-scatter\ngit+https://example.org/lab/layers\n"}});
        const Spec spec = planOn(needs, "NVIDIA GeForce RTX 3090", "8.6").options.first().spec;
        QVERIFY(textsOf(spec.packages.requirements).filter("scatter").isEmpty());
        VERIFY_CONTAINS(spec.packages.additions.last().wheelPage, "torch-1.7.1+cu110.html");
        const Option closed = planOn(needs, {}, {}, true).options.first();
        VERIFY_CONTAINS(textOf(closed.caveats), "layers is left out");
        QVERIFY(!closed.spec.packages.condaExtras.filter("gxx").isEmpty());
    }

    void cudaExtensionsGetNvccOrTheReasonWhyNot() {
        const auto optionFor = [&](const QByteArray& release) {
            const Files files{{"requirements.txt", "torch==" + release},
                              {"op.py", "from torch.utils.cpp_extension import load\nload('op')\n"}};
            return planOn(needsOf(files), "NVIDIA GeForce RTX 2080 Ti", "7.5").options.first();
        };
        QVERIFY(optionFor("2.1.2").spec.packages.condaExtras.contains("cuda-nvcc=12.1"));
        QVERIFY(optionFor("2.1.2").spec.packages.condaExtras.contains("gxx<12"));
        VERIFY_CONTAINS(textOf(optionFor("1.4.0").caveats), "nvcc 10.1 with GCC 8 or older");
    }

    void readingRunsNothingAndSurvivesLinks() {
        const MadeUpProject project(m_sandbox.path("links"),
                                    {{"setup.py", "open('ran', 'w')\n"}, {"a/b.py", "import six\n"}});
        QVERIFY(QFile::link("..", project.folder() + "/a/up") && QFile::link("loop.py", project.folder() + "/loop.py"));
        const Run run = wizard({"inspect", ".", "--json"}, project.folder());
        VERIFY_EXIT(run, 0);
        QCOMPARE(run.json()["packages"].items().first()["evidence"].items().first()["file"].text(), "a/b.py");
        QCOMPARE(run.json()["warnings"].items().size(), 2);
        QVERIFY(!QFile::exists(project.folder() + "/ran"));
    }

    void aFolderWithoutPythonIsRefused() {
        const Run run = wizard(
            {"inspect", MadeUpProject(m_sandbox.path("matlab"), {{"a.m", "x = 1"}, {"README.md", "Hello"}}).folder()});
        VERIFY_EXIT(run, 2);
        VERIFY_CONTAINS(run.errors, "no Python code");
    }
};

QTEST_GUILESS_MAIN(InferenceTest)
#include "inference_test.moc"
