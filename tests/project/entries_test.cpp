#include "core/model/command.h"
#include "core/plan/planner.h"
#include "core/plan/replan.h"
#include "core/project/infer/inference.h"
#include "tests/support/made_up_project.h"

using namespace rw;
using namespace rw::test;

namespace {

const QByteArray trains = "import torch\nif __name__ == '__main__':\n    loss.backward()\n";
const QByteArray plain = "import sys\nif __name__ == '__main__':\n    print(sys.argv)\n";

Files withReadme(const QByteArray& readme, Files files = {{"train.py", trains}}) {
    files["README.md"] = readme;
    return files;
}

struct Case {
    const char* name;
    Files files;
    QString first; ///< Its folder, then its command.
};

QList<Case> readmeCases() {
    return {
        {"inline", withReadme("Run `python3 train.py --lr 1`."), ". python train.py --lr 1"},
        {"full stop and -m", withReadme("```\npython3 -m train.py.\n```"), ". python train.py"},
        {"prompt, log and comment",
         withReadme("$ CUDA_VISIBLE_DEVICES=2 nohup python -u train.py -n 1 > log 2>&1 & # go"),
         ". python -u train.py -n 1"},
        {"a sentence goes on", withReadme("python train.py or see the notebook."), ". python train.py"},
        {"variable", withReadme("PYTHONPATH=. python train.py"), ". env PYTHONPATH=. python train.py"},
        {"lost backslashes", withReadme("```\npython train.py\n  --a: 1\n  --b 2\n```"),
         ". python train.py --a 1 --b 2"},
        {"CRLF and a BOM", withReadme("\xef\xbb\xbfpython train.py \\\r\n --a 1\r\n"), ". python train.py --a 1"},
        {"Chinese",
         withReadme("## 测试\n\npython a.py\n\n## 训练\n\n运行：python b.py –epochs ５",
                    {{"a.py", trains}, {"b.py", trains}}),
         ". python b.py --epochs 5"},
        {"cd", withReadme("```\ncd paper/src\npython main.py\n```", {{"src/main.py", trains}, {"z/main.py", trains}}),
         "src python main.py"},
        {"unsaid folder", withReadme("python Main.py", {{"code/main.py", trains}}), "code python main.py"},
        {"missing file", withReadme("python gone.py", {{"main.py", trains}}), ". python main.py"},
        {"module",
         withReadme("python -m pip install x\npython -m pkg.run --x=1 [more arguments]", {{"pkg/run.py", trains}}),
         ". python -m pkg.run --x=1"},
        {"launcher",
         withReadme("python -m torch.distributed.launch --nproc_per_node 8 --nnodes=2 --use_env train.py -b 1"),
         ". python -m torch.distributed.launch --nproc_per_node=1 --use_env train.py -b 1"},
        {"training first",
         withReadme("python prepare.py\npython demo.py\npython main.py --eval\npython main.py",
                    {{"prepare.py", plain}, {"demo.py", plain}, {"main.py", trains}}),
         ". python main.py"},
        {"an example before a template", withReadme("python train.py -d <name>\npython train.py -d cora"),
         ". python train.py -d cora"},
        {"script",
         withReadme("sh get.sh\nsh go.sh", {{"get.sh", "wget x"}, {"go.sh", "python train.py"}, {"train.py", trains}}),
         ". bash go.sh"},
        {"script with a background job",
         withReadme("sh go.sh", {{"go.sh", "nohup python train.py -x &"}, {"train.py", trains}}),
         ". python train.py -x"}};
}

QList<Case> otherCases() {
    return {{"Slurm",
             {{"job.slurm", "#SBATCH -N 1\nLR=0.1\nsrun -n 4 python train.py --lr $LR --seed ${1:-7} \"$@\""},
              {"train.py", trains}},
             ". python train.py --lr 0.1 --seed 7"},
            {"Makefile",
             {{"Makefile", "DATA = cora\ntrain:\n\t@$(PYTHON) train.py $(DATA)\n"}, {"train.py", trains}},
             ". python train.py cora"},
            {"console script",
             {{"setup.py", "setup(entry_points={'console_scripts': ['fit = pkg.cli:go']})"},
              {"pkg/cli.py", "def go():\n    model.fit(x)\n"}},
             ". python -c 'import sys, pkg.cli; sys.exit(pkg.cli.go())'"},
            {"trains through an import",
             {{"a.py", plain},
              {"b.py", "import pkg\npkg.go()\n"},
              {"pkg/__init__.py", "from .loop import go"},
              {"pkg/loop.py", "def go():\n    loss.backward()"}},
             ". python b.py"},
            {"part of a package",
             {{"pkg/train.py", "import pkg.model\n" + trains}, {"pkg/model.py", ""}},
             ". python -m pkg.train"},
            {"twins", {{"python2/main.py", trains}, {"python3/main.py", trains}}, "python3 python main.py"}};
}

} // namespace

class EntriesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    ProjectScan scanOf(const Files& files) const {
        Operation operation;
        return scanProject(openProject(MadeUpProject(m_sandbox.path("paper"), files).folder(), {}, &operation),
                           &operation);
    }

    Entry firstOf(const Files& files) const { return scanOf(files).entries.ranked.value(0); }

private slots:
    void theTrainingCommandComesFirst_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("first");
        for (const Case& each : readmeCases() + otherCases()) {
            QTest::newRow(each.name) << each.files << each.first;
        }
    }

    void theTrainingCommandComesFirst() {
        QFETCH(const Files, files);
        const Entry entry = firstOf(files);
        QTEST(entry.folder + ' ' + shellJoin(entry.command), "first");
        QVERIFY(files.contains(entry.evidence.value(0).file));
    }

    void aNotebookRunsWithoutJupyterOrItsShellLines() {
        const Entry entry =
            firstOf({{"train.ipynb", R"json({"cells": [{"cell_type": "markdown", "source": ["Hello there"]},
            {"cell_type": "code", "source": ["!touch made\n", "for i in [6]:\n", "    %time x\n", "    print(i * 7)"]}]})json"}});
        QCOMPARE(runTool(QStringList{TEST_PYTHON} + entry.command.mid(1), m_sandbox.path("paper")).all(), "42\n");
        QVERIFY(!QFileInfo::exists(m_sandbox.path("paper/made")));
    }

    void placeholdersAndRequiredOptionsBecomeBlanks() {
        const Entry entry = firstOf(
            withReadme("python train.py --data=/path/to/imagenet -n [name of the run] --sizes [32,32]",
                       {{"train.py", "import options\n" + trains},
                        {"options.py",
                         "p.add_argument('-n', '--name', required=True, help='what to '\n 'call it')\n"
                         "p.add_argument('--arch', required=True, choices=['a', 'b'])\n"
                         "p.add_argument('--lr', default=0.1)\np.add_argument('rest', nargs='*')\n"
                         "flags.DEFINE_string('vocab', None, 'Its file.')\nflags.mark_flag_as_required('vocab')\n"}}));
        QCOMPARE(entry.blanks.size(), 4);
        QVERIFY(entry.blanks[0].isPath && !entry.blanks[1].isPath && entry.blanks[3].isPath);
        QCOMPARE(entry.blanks[1].help, "what to call it");
        QCOMPARE(entry.blanks[2].choices, QStringList({"a", "b"}));
        QCOMPARE(shellJoin(entry.filledWith({"/my data", "$(x)", "b", "v"})),
                 "python train.py '--data=/my data' -n '$(x)' --sizes '[32,32]' --arch b --vocab v");
    }

    void aSideFolderCompilesNothingUntilARepairAsksForIt() {
        const Catalog catalog = Catalog::load();
        const Target target{machineWith({}, {})};
        const ReachableHosts everywhere;
        const auto planned = [&](const QByteArray& lead) {
            const Needs needs = inferNeeds(
                scanOf({{"train.py", lead + trains}, {"extra/gcn.py", "import torch_scatter\n"}}), {}, catalog);
            return Record{
                {needs}, "cpu", makePlan({catalog, needs, target, everywhere}).options.first().spec, {target}};
        };
        QCOMPARE(planned("import extra.gcn\n").spec.packages.additions.size(), 1);
        QCOMPARE(planned("").spec.packages.additions.size(), 0);
        const PackageSpec repaired =
            replan(planned(""), {.packages = {{"torch-scatter"}}}, catalog, everywhere).spec.packages;
        QCOMPARE(repaired.additions.value(0).name, "torch-scatter");
        QVERIFY(!textsOf(repaired.requirements).contains("torch-scatter"));

        const Files files{{"train.py", "import model\n" + trains},
                          {"model.py", "import torch\n"},
                          {"extra/run.py", "import gcn\n"},
                          {"extra/gcn.py", "import torch_scatter\n"}};
        QCOMPARE(inferNeeds(scanOf(files), {}, catalog).project->code.modules, QStringList{"model.py"});
    }
};

QTEST_GUILESS_MAIN(EntriesTest)
#include "entries_test.moc"
