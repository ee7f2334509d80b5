#include "core/base/block_on.h"
#include "core/patch/project_port.h"
#include "tests/support/port_examples.h"

using namespace rw;
using namespace rw::test;

class ProjectPortTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

private slots:
    void eachRuleHasAnExampleAndMakesItsAfter() {
        QSet<QString> ids;
        for (const PortExample& example : portExamples()) {
            const QString& id = example.rule->id;
            QVERIFY2(example.before.contains("show(") && !ids.contains(id), qPrintable(id));
            ids.insert(id);
            QCOMPARE(example.after.isEmpty(), example.rule->kind() != PortKind::Edit);
            const QByteArray after = example.after.isEmpty() ? QByteArray() : ported(example.before, id);
            for (const QString& line : example.after) {
                VERIFY_CONTAINS('\n' + after, '\n' + line + '\n');
            }
            QCOMPARE(ported(after, id), after);
        }
    }

    void namesAreResolved_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after = {}) {
            QTest::newRow(name) << before << (after.isEmpty() ? before : after);
        };
        row("an alias", "import numpy as onp\nx = onp.float(1)\n", "import numpy as onp\nx = float(1)\n");
        row("a longer name", "import numpy as np\nnp.float32, np.integer, np.int_\n");
        row("another library under the usual alias", "import cupy as np\nnp.float\n");
        row("no import", "np.float\n");
        row("strings and comments", "import numpy as np\n'np.float', \"\"\"\nnp.int\n\"\"\"  # np.float\n");
        row("a parameter hides the module", "import numpy as np\ndef f(np):\n    return np.int\nnp.int\n",
            "import numpy as np\ndef f(np):\n    return np.int\nint\n");
        row("an import in another function", "def f():\n    import numpy as np\ndef g():\n    np.int\n");
        row("an attribute of something else", "import numpy as np\nself.np.float\n");
        row("the code has its own float", "import numpy as np\nfloat = 3\nnp.float(1)\n",
            "import numpy as np\nimport builtins\nfloat = 3\nbuiltins.float(1)\n");
        row("the code supplies the name", "import numpy as np\nnp.float = float\nnp.float(1)\n");
        row("a name over two lines", "import numpy as np\nx = (np.\n     int)\n", "import numpy as np\nx = (int)\n");
        row("a mark, Windows line ends and no last one", "\xef\xbb\xbfimport numpy as np\r\nnp.int",
            "\xef\xbb\xbfimport numpy as np\r\nint");
        row("GBK", "# coding: gbk\nimport numpy as np\nx = '\xd6\xd0', np.int\n",
            "# coding: gbk\nimport numpy as np\nx = '\xd6\xd0', int\n");
        row("a keyword that is there", "import numpy as np\nnp.load('a', allow_pickle=False)\n");
        row("unknown arguments", "import numpy as np\nnp.load(*a)\n");
        row("a last comma", "import numpy as np\nnp.load(f(a, b),)\n",
            "import numpy as np\nnp.load(f(a, b), allow_pickle=True,)\n");
    }
    void namesAreResolved() {
        QFETCH(QByteArray, before);
        QTEST(ported(before, "numpy"), "after");
    }

    void aProjectIsReadThroughALink() {
        m_sandbox.write("real/train.py", "import numpy as np\nnp.float(1)\n");
        QFile::link(m_sandbox.path("real"), m_sandbox.path("link"));
        QList<const PortRule*> rules;
        for (const PortExample& example : portExamples()) {
            if (example.rule->id.startsWith("numpy")) {
                rules.append(example.rule);
            }
        }
        Operation operation;
        QCOMPARE(blockOn(previewPort(m_sandbox.path("link"), rules, {}, &operation)).edits.size(), 1);
    }

    void asyncStaysWhereItIsAKeyword() {
        const QByteArray modern = "async def f():\n    async with a, b:\n        async for x in y: pass\n";
        QCOMPARE(ported(modern, "python-async"), modern);
    }

    void theProjectsOwnModuleIsNoLibrary() {
        QVERIFY(portOf({{"yaml.py", ""}, {"train.py", "import yaml\nyaml.load(f)\n"}}, "yaml").edits.isEmpty());
    }

    void allFilesChangeAtOnceAndEachChangeHasItsReason() {
        const ChangeSet changes = portOf({{"a.py", "import numpy as np\nnp.int\n"},
                                          {"deep/b.py", "import numpy\nnumpy.load('x')\n"},
                                          {"notes.txt", "np.int\n"}},
                                         "numpy");
        QCOMPARE(changes.edits.size(), 2);
        VERIFY_CONTAINS(changes.edits[0].diff, "@@ np.float, np.int and their relatives");
        VERIFY_CONTAINS(changes.edits[1].diff, "@@ np.load() read arrays of objects");
        const MadeUpProject copy(m_sandbox.path("copy"), {{"a.py", changes.edits[0].before},
                                                          {"deep/b.py", changes.edits[1].before},
                                                          {"port.patch", changes.diff()}});
        copy.git({"apply", "port.patch"});
        QCOMPARE(readFile(copy.folder() + "/deep/b.py"), changes.edits[1].after);
    }

    void aHunkGivesTheReasonForEachOfItsLines() {
        const QByteArray diff = portOf({{"a.py", "print 1\nx = a / b\n"}}, "python-2").diff();
        VERIFY_CONTAINS(diff, "It is converted to Python 3.");
        VERIFY_CONTAINS(diff, "rounded down");
    }

    void python2KeepsItsEncodingAndLineEnds() {
        VERIFY_CONTAINS(ported("# coding: gbk\r\nprint '\xd6\xd0'\r\n", "python-2").toHex(),
                        QByteArray("gbk\r\nprint('\xd6\xd0')\r\n").toHex());
    }

    void python2sDivisionIsKeptOnlyWhereItApplied() {
        const QByteArray exact = "from __future__ import division\nx = a / b\n";
        QCOMPARE(ported(exact, "python-2"), exact);
        VERIFY_CONTAINS(ported("if a:\n\tif b:\n\t\tx = 1\n        y = a / b\n", "python-2"),
                        "                x = 1\n        y = _py2_divide(a, b)\n");
    }

    void aFileThatIsNoPythonIsNamedAndLeft() {
        const ChangeSet changes = portOf({{"good.py", "print 1\n"}, {"bad.py", "def (:\n"}}, "python-2");
        QCOMPARE(changes.edits.size(), 1);
        QCOMPARE(changes.leftToDo, QStringList{"bad.py"});
    }
};

QTEST_GUILESS_MAIN(ProjectPortTest)
#include "project_port_test.moc"
