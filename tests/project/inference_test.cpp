#include "core/base/text.h"
#include "core/plan/planner.h"
#include "core/project/infer/inference.h"
#include "tests/project/declared_forms.h"
#include "tests/support/made_up_project.h"

#include <QStringEncoder>

using namespace rw;
using namespace rw::test;

namespace {

const QByteArray torchCode = "import torch\n";
const QByteArray tfCode = "import tensorflow as tf\n";

QList<Trap> dependencyFileTraps() {
    return {
        {"conda freeze",
         {{"requirements.txt", "six @ file:///tmp/build/0/six_1600000000000/work\ntqdm==4.40.0\n"}},
         "six tqdm==4.40.0 date:2020-09-13"},
        {"system debris", {{"requirements.txt", "pkg-resources==0.0.0\napturl==0.5.2\ntqdm\n"}}, "tqdm !pkg !apturl"},
        {"conda list",
         {{"requirements.txt",
           "# platform: linux-64\npython=3.7.9=h0_0\npytorch=1.6.0=py3.7_cuda10.1.243_cudnn7.6.3_0\nyacs=0.1.8=pypi_0\nopenssl=1.1.1g=h7b_0\nyaml=0.2.5=h7b_0\n"}},
         "python:3.7 torch:1.6.0 cuda:10.1 yacs==0.1.8 !openssl !pyyaml"},
        {"pip list",
         {{"requirements.txt", "Package    Version\n---------- -------\nscipy      1.4.1\n"}},
         "scipy==1.4.1 !package !warning"},
        {"Windows export",
         {{"environment.yml",
           "dependencies:\n  - python=3.6.8=h0_0\n  - vc=14.1=h0_4\n  - wincertstore=0.2=py36_0\n  - pip:\n    - tqdm==4.31.1\nprefix: D:\\conda\\envs\\demo\n"}},
         "python:3.6 tqdm==4.31.1 !vc !wincert"},
        {"odd names",
         {{"requirments.txt", "tqdm\n"},
          {"env.cpu.yml", "dependencies:\n- tensorflow=1.12\n"},
          {"env.gpu.yml", "dependencies:\n- tensorflow-gpu=1.14\n"}},
         "tqdm tensorflow:1.14.0"},
        {"conda names for pip",
         {{"requirements.txt", "python==3.6\npytorch==1.2.0\nopencv\nsklearn==0.0\n"}},
         "python:3.6 torch:1.2.0 opencv-python scikit-learn"},
        {"standard names",
         {{"requirements.txt", "pickle\nargparse>=1.2\nsklearn==0.20.0\n"}},
         "scikit-learn==0.20.0 !pickle !argparse"},
        {"backports", {{"requirements.txt", "futures==3.1.1\nenum34==1.1.2\nsix\n"}}, "python:2.7"},
        {"backports on 3", {{"requirements.txt", "futures==3.1.1\nsix\n"}, {"a.py", "x = f'{1}'\n"}}, "six !futures"},
        {"generic names",
         {{"requirements.txt", "utils==1.0.0\nnetworks==0.3.0\ntqdm\n"}, {"a.py", "import utils\n"}, {"utils.py", ""}},
         "tqdm !utils !networks"},
        {"local version",
         {{"requirements.txt",
           "-f https://wheels.example.org/all.html\ntorch==1.6.0+cu101\ntorchvision==0.7.0+cu101\n"}},
         "torch:1.6.0 variant:cu101 torchvision==0.7.0 index:refused"},
        {"accelerator in the name",
         {{"requirements.txt", "tensorflow_gpu==2.1.0\n"}},
         "tensorflow:2.1.0 !tensorflow-gpu"},
        {"spelling",
         {{"requirements.txt", "Scikit_Learn == 0.22\npyaml==19.4.1\nnumpy＝＝1.17.0\n"}},
         "scikit-learn==0.22 pyyaml numpy==1.17.0"},
        {"framework in a comment",
         {{"requirements.txt", "# tensorflow-gpu == 1.10.0  (for a GPU)\npyzmq\n"}, {"a.py", tfCode}},
         "tensorflow:1.10.0"},
        {"addresses",
         {{"requirements.txt",
           "git+https://example.org/lab/layers.git@v0.1\n-e git+https://example.org/lab/o.git@master#egg=other\n-e .\n"},
          {"setup.py", ""}},
         "layers@git+https://example.org/lab/layers.git@v0.1 other@git+https://example.org/lab/o.git@master#egg=other own:project"},
        {"loose conda",
         {{"environment.yml", "dependencies:\n  - python==3.7\n  - cudatoolkit=9.\n  - tensorflow==2.0.0rc0\n"}},
         "python:3.7 tensorflow:2.0.0"},
        {"stray pin",
         {{"requirements.txt", "pandas==0.23.4\nscipy==1.1.0\nnumpy==1.22.0\n"}},
         "numpy pandas==0.23.4 contradiction"},
        {"Dockerfile",
         {{"docker/Dockerfile",
           "FROM tensorflow/tensorflow:1.10.0-gpu\nRUN pip install keras==2.2.0 && \\\n    pip install h5py\n"}},
         "tensorflow:1.10.0 python:2.7 keras==2.2.0 h5py"},
        {"Keras backend",
         {{"Dockerfile", "ENV KERAS_BACKEND theano\nRUN pip install keras==1.1.0\n"}, {"a.py", "import keras\n"}},
         "theano:0.8.0 keras==1.1.0"},
        {"subfolder",
         {{"requirements.txt", "tensorflow==1.13.1\n"},
          {"old/requirements.txt", "tensorflow==1.1.0\nnltk\n"},
          {"tools/requirements.txt", "jieba\n"}},
         "tensorflow:1.13.1 !nltk !jieba"},
        {"includes",
         {{"requirements.txt", "-r more/base.txt\n-r ../outside.txt\n"},
          {"more/base.txt", "tqdm\n-r ../requirements.txt\n"}},
         "tqdm warning"},
        {"setup.py",
         {{"setup.py",
           "BASE = ['tqdm>=4']\nsetup(install_requires=BASE + ['six'], extras_require={'x': ['nltk']}, python_requires='>=3.6,<3.7')\n"}},
         "tqdm>=4 six python:3.6 !nltk"},
        {"setup.cfg",
         {{"setup.cfg", "[options]\ninstall_requires =\n    tqdm>=4\n    six\npackages = find:\n"}},
         "tqdm>=4 six !find"},
        {"pyproject",
         {{"pyproject.toml",
           "[project]\nrequires-python = '==3.9.*'\ndependencies = ['tqdm<5']\n[tool.poetry.dependencies]\nsix = '^1.12'\n"}},
         "python:3.9 tqdm<5 six>=1.12,<2"},
        {"Pipfile",
         {{"Pipfile", "[packages]\ntorch = '==1.4.0'\ntqdm = '*'\n[requires]\npython_version = '3.6'\n"}},
         "torch:1.4.0 python:3.6 tqdm"},
        {"markers",
         {{"requirements.txt",
           "python==3.7\nnumpy==1.16.6; python_version < '3'\nnumpy==1.19.5; python_version >= '3'\ncolorama; sys_platform == 'win32'\n"}},
         "numpy==1.19.5 !colorama"},
        {"pasted from a page",
         {{"pyproject.toml", "```toml\n[project]\ndependencies\xc2\xa0= ['six']\n```\n"}},
         "six !warning"},
        {"broken YAML",
         {{"environment.yml", "dependencies:\n  - python=3.6\n - tqdm: [\n  - six\n"}},
         "python:3.6 six warning"},
        {"options stay text",
         {{"requirements.txt", "--config-settings=x\nsix; rm -rf ~\n$(touch x)\ntqdm --target /tmp\nnltk\n"}},
         "nltk warning !six !tqdm !-- !$"},
    };
}

QList<Trap> readmeTraps() {
    const auto with = [](const QByteArray& readme, const QByteArray& code) {
        return Files{{"README.md", readme}, {"a.py", code}};
    };
    return {
        {"prose",
         with("We ran everything on TF1.4 with Python 2.\nNeeds: gym (0.9.4), numpy (1.13)\n",
              tfCode + "import gym, numpy\n"),
         "tensorflow:1.4.0 python:2.7 gym==0.9.4 numpy==1.13.*"},
        {"quotes", with("Keras version: '2.1.5'\nTensorFlow v1.5+\n", "import keras\n"),
         "keras==2.1.5 !tensorflow:2 !tensorflow:1.4"},
        {"badges",
         with("![](https://img.shields.io/badge/python-3.6-blue.svg)\n[Tensorflow 1.14.0](https://example.org/r1.1)\n",
              tfCode),
         "python:3.6 tensorflow:1.14.0"},
        {"table",
         with("| **python** | **>=3.5** |\n| --- | --- |\n| **PyTorch** | **1.4** |\n| **CUDA** | **10.1** |\n",
              torchCode),
         "torch:1.4.0 cuda:10.1"},
        {"table across", with("| Python | PyTorch |\n| --- | --- |\n| 3.6 | 1.4 |\n", torchCode),
         "torch:1.4.0 python:3.6"},
        {"Chinese", with("环境：Python 3.6、PyTorch 1.5.1。\n", torchCode), "python:3.6 torch:1.5.1"},
        {"Chinese wording", with("keras版本为2.2.4，tensorflow 1.12以上\n", "import keras\n"),
         "keras==2.2.4 !tensorflow:1.11 !tensorflow:2"},
        {"bare list", with("## Requirements\n* pytorch 1.3\n* tqdm\n* python==3.x\n## Results\n* nltk\n", torchCode),
         "torch:1.3.1 tqdm !nltk"},
        {"commands",
         with(
             "conda create -n tensorflow-2.1 python=3.6\nconda install pytorch=1.5.0 cudatoolkit=10.2 -c pytorch\npip install tqdm -i https://mirror.example.org/simple\n",
             torchCode),
         "python:3.6 torch:1.5.0 tqdm index:refused !tensorflow"},
        {"ruled out", with("Keras 2 will not work.\n", "import keras\n"), "keras<2"},
        {"other code", with("PyTorch 1.4.\nFor PyTorch 0.4, use the old tag.\n", torchCode),
         "torch:1.4.0 !contradiction"},
        {"scores are no versions", with("| PyTorch | 76.5 |\nPyTorch 1.2\n", torchCode), "torch:1.2.0"},
        {"older than the code", with("Requires TensorFlow 1.5.\n", tfCode + "tf.sort(x)\n"),
         "tensorflow:1.13.1 contradiction"},
        {"paper's year", with("@inproceedings{x,\n year={2018}\n}\n", torchCode), "date:2018-12-31 torch:0.4.1"},
        {"run command",
         {{"README.md", "```\npython download.py\npython train.py --lr 1\n```\n"},
          {"train.py", ""},
          {"download.py", ""}},
         "run:python_train.py_--lr_1"},
    };
}

QList<Trap> codeTraps() {
    return {
        {"hidden upper bound",
         {{"requirements.txt", "tensorflow>=1.6\n"}, {"a.py", tfCode + "tf.contrib.layers\n"}},
         "!tensorflow:2"},
        {"main framework",
         {{"requirements.txt", "tensorflow==1.14.0\n"}, {"a.py", torchCode}, {"b.py", torchCode}, {"c.py", tfCode}},
         "tensorflow==1.14.0 !tensorflow:"},
        {"assertion",
         {{"requirements.txt", "timm==0.3.2\n"}, {"a.py", "import timm\nassert timm.__version__ == \"0.4.5\"\n"}},
         "timm==0.4.5"},
        {"branch on a version",
         {{"a.py", "import numpy as np\nif np.__version__ < '1':\n    np.float\nelse:\n    np.int\n"}},
         "numpy"},
        {"names that only look like a version",
         {{"a.py", "from absl.flags import FLAGS\nimport config\nif args.inversion:\n  import scipy\n"
                   "if CONVERSION or PYRAMID:\n  import nltk\nif args.version == 2 or args.platform:\n  import tqdm\n"
                   "if FLAGS.model_version or config.version:\n  import h5py\n"}},
         "scipy nltk tqdm h5py"},
        {"tests of a version",
         {{"a.py",
           "import sys, six, numpy as np\nif sys.version[0] == '2':\n  import scipy\nif six.PY2:\n  import nltk\n"
           "if LooseVersion(v) < w:\n  import tqdm\nif NP_VERSION < 2:\n  import h5py\n"
           "if np.version.short_version < '1':\n  import pandas\nif sys.platform == 'win32':\n  import lmdb\n"}},
         "numpy !scipy !nltk !tqdm !h5py !pandas !lmdb"},
        {"removed names",
         {{"a.py", "import numpy as np\nfrom scipy.misc import imread\nnp.float(1)\n"}},
         "numpy<1.24 scipy<1.3 pillow"},
        {"names in text",
         {{"a.py", "import numpy as np\n'''\nimport nltk\n'''\n# np.float\nx = 'np.float'\n"}},
         "numpy !nltk"},
        {"optional feature",
         {{"requirements.txt", "torch==1.2.0\n"},
          {"a.py", torchCode + "if fast:\n    from torch.cuda.amp import autocast\n"}},
         "torch:1.2.0 contradiction"},
        {"local modules",
         {{"a.py", "import lpips, helpers, cv2, PIL.Image, os\n"}, {"lpips/__init__.py", ""}, {"lib/helpers.py", ""}},
         "opencv-python pillow !lpips !helpers !os"},
        {"wrapper of the same name", {{"pkg/__init__.py", ""}, {"pkg/tqdm.py", "import tqdm\n"}}, "tqdm"},
        {"guess",
         {{"a.py", "import wibble_net\ntry:\n    import wandb\nexcept ImportError:\n    pass\n"}},
         "?wibble-net ?wandb warning !wibble !wandb"},
        {"print statement", {{"a.py", "print 'hi'\n"}}, "python:2.7"},
        {"idiom",
         {{"a.py", "import cPickle, enum\nfor k, v in d.iteritems(): print(k)\n"}},
         "python:2.7 enum34 !cpickle"},
        {"idiom through six",
         {{"a.py",
           "from six.moves import xrange\nxrange(3)\ntry:\n    import cPickle\nexcept ImportError:\n    import pickle\n"}},
         "six !python:2 !?cpickle"},
        {"async as a keyword",
         {{"requirements.txt", "torch==1.1.0\n"}, {"a.py", torchCode + "x.cuda(async=True)\n"}},
         "python:3.6"},
        {"old Python's missing module",
         {{"requirements.txt", "tensorflow==1.12.0\n"}, {"a.py", tfCode + "import dataclasses\n"}},
         "python:3.6 dataclasses"},
        {"a pin that limits the framework",
         {{"a.py", torchCode + "import timm\nassert timm.__version__ == '0.3.2'\n"}, {"README.md", "year = {2022}"}},
         "torch:1.8.1"},
        {"wheels decide Python", {{"requirements.txt", "torch==1.7.1\npandas==0.25.1\n"}}, "python:3.7"},
        {"notebook",
         {{"a.ipynb",
           "{\"cells\": [{\"cell_type\": \"code\", \"source\": [\"!pip install tqdm==4.31.1\\n\", \"import nltk\"]}]}"}},
         "tqdm==4.31.1 nltk"},
        {"broken files",
         {{"a.py", "x = (1,\nimport nltk\n"}, {"b.ipynb", "{"}, {"c.py", QByteArray("\x7f\x45\0\0\0", 5)}},
         "nltk warning"},
        {"virtual environment",
         {{"a.py", "import six\n"}, {"v/pyvenv.cfg", ""}, {"v/x.py", "import nltk\n"}},
         "six !nltk"},
        {"own extension",
         {{"a.py", torchCode + "import chamfer\n"},
          {"ops/setup.py",
           "from torch.utils.cpp_extension import CUDAExtension\nCUDAExtension('chamfer', ['a.cu'])\n"}},
         "own:ops !?chamfer"},
    };
}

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
        const QStringList summary = summaryOf(needsOf(files));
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
