#include "core/base/text.h"
#include "core/environment/activation.h"
#include "core/export/formats.h"
#include "core/export/patch_applier.h"
#include "core/model/export.h"
#include "core/patch/package_patches.h"
#include "tests/support/dockerfile_reader.h"
#include "tests/support/support.h"

#include <filesystem>

using namespace rw;
using namespace rw::test;

namespace {

const QString odd = "it's \"odd\" $(touch ran) `touch ran` ${HOME} %1 %s <b>&amp; @HEADER@ 复现\\\r\n"
                    "END_OF_HOOK\nEND_OF_SCRIPT\nEND_OF_PATCHES\nEND_OF_LOCK\n#SBATCH -x\u2028touch ran \\";

/// Makes a Python with two libraries, and writes down what it was asked.
const QByteArray fakeConda =
    "#!/bin/bash\nprefix=${*: -3:1}\n" TEST_PYTHON " -m venv --system-site-packages --without-pip \"$prefix\"\n"
    "touch \"$prefix\"/lib/{libcudnn.so.7,libcurl.so.4}\n"
    "echo \"#!$prefix/bin/python\" >\"$prefix/bin/tool\"\n"
    "{ echo \"${*:1:6}\"; cat conda.txt; } >\"$prefix/asked\"\n";

/// Installs by keeping what it is given, and runs commands as they are.
const QByteArray fakeWizard = "#!/bin/bash\n"
                              "if [ $1 = run ]; then shift 4; exec \"$@\"; fi\n"
                              "if [ $1 = install ]; then mkdir -p \"$4/.repro-wizard\"; cp \"$2\" given; fi\n"
                              "echo \"$*\" >&2; echo \"{\\\"outcome\\\": \\\"$OUTCOME\\\"}\"\n";

const QString pageText = "import html.parser, sys\n"
                         "class Page(html.parser.HTMLParser):\n"
                         "    def handle_data(self, text): sys.stdout.write(text)\n"
                         "Page().feed(open(sys.argv[1], newline='').read())";

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    LoopbackIndex m_index{m_sandbox.path("index"),
                          Json::array({{{"name", "pkg"}, {"version", "1.0"}, {"source", "text = 'old'\n"}},
                                       {{"name", "side"}, {"version", "2.0"}}})};
    ScopedVariable m_pipIndex{"PIP_INDEX_URL", m_index.address()};
    ScopedVariable m_path{"PATH", m_sandbox.path("bin") + ":/usr/bin:/bin"};
    const QString m_tools = QFileInfo(TEST_PYTHON).path();
    ExportInput m_plan;

    QString written(const QString& format, const QString& folder, const QStringList& command = {}) const {
        const Export files = makeExport(format, m_plan, {"it's a\nfile", command});
        return writeExport(files, m_sandbox.path(folder)).paths.first();
    }
    static Patch patchOf(const QString& find, const QString& replace, const QString& appliesTo = "pkg<2") {
        return {"p", Message::verbatim(odd), *Requirement::parse(appliesTo), "pkg.py", find, replace};
    }

private slots:
    void initTestCase() {
        writeExport({{"micromamba", fakeConda}, {"repro-wizard", fakeWizard}}, m_sandbox.path("bin"));
        const Spec spec{.packages = {.python = Version("3.12"),
                                     .conda = {"python=3.12", "pip", "cudnn>=7"},
                                     .requirements = requirementsOf({"pkg"}),
                                     .asOf = QDate(2019, 1, 1),
                                     .additions = {{Addition::Kind::SidePackage, "side", "side==2.0"}}},
                        .runtime = {Device::Gpu, {{"ODD", odd}}},
                        .checks = {.imports = {"pkg", "side"}},
                        .patches = {patchOf("'old'", QString::fromStdString(Json(odd).dump()))},
                        .local = {.variables = {{"CUDA_VISIBLE_DEVICES", "GPU-1"}}}};
        const QString hash = fileSha256(m_sandbox.path("index/pkg/pkg-1.0-py2.py3-none-any.whl"));
        m_plan = {odd,
                  {{{.title = Message::verbatim(odd), .fingerprint = "a"}}, "gpu", spec},
                  {{{"python", "3.12.1", "h1", "ab"}, {"cudnn", "7.6.5", "h2"}}, {{"pkg", Version("1.0"), {hash}}}}};
    }

    void cleanup() { QCOMPARE(runTool({"find", m_sandbox.path(""), "-name", "ran"}).output, ""); }

    void theScriptRebuildsAndKeepsTextAsText() {
        const QString script = written("script", "script");
        VERIFY_EXIT(runTool({m_tools + "/shellcheck", script}), 0);
        VERIFY_EXIT(runTool({script, "it's 我的 env"}, m_sandbox.path("script")), 0);
        const QString prefix = QFileInfo(m_sandbox.path("script/it's 我的 env")).canonicalFilePath();
        QCOMPARE(readFile(prefix + "/asked"), "install --yes --no-pin --override-channels --channel conda-forge\n"
                                              "python=3.12.1=h1[sha256=ab]\ncudnn=7.6.5=h2\n");
        QCOMPARE(QDir(prefix + "/lib/cuda-links").entryList(QDir::Files), QStringList{"libcudnn.so.7"});
        const QString show = ". \"$0/activate\"; python -c 'import pkg; print(pkg.text)'; printenv ODD LD_LIBRARY_PATH";
        VERIFY_CONTAINS(runTool({"bash", "-c", show, prefix}).output,
                        odd + '\n' + odd + '\n' + prefix + "/lib/cuda-links:");
        QCOMPARE(readFile(prefix + "/bin/tool"), "#!/usr/bin/env python\n");
        QVERIFY(!readFile(script).contains("GPU-1"));

        VERIFY_CONTAINS(runTool({script, prefix}).errors, "left untouched");
        QVERIFY(QFileInfo::exists(prefix + "/asked"));
    }

    void aWrongHashStopsTheScriptAndLeavesNothing() {
        ExportInput altered = m_plan;
        altered.lock.pip.first().sha256 = {sha256("another file")};
        const QString script = writeExport(makeExport("script", altered, {"x.sh"}), m_sandbox.path("")).paths.first();
        VERIFY_CONTAINS(runTool({script, m_sandbox.path("altered")}).errors, "DO NOT MATCH THE HASHES");
        QVERIFY(!QFileInfo::exists(m_sandbox.path("altered")));
    }

    void thePatchApplierAgreesWithTheWizard() {
        const QString prefix = m_sandbox.path("patched");
        VERIFY_EXIT(runTool({TEST_PYTHON, "-m", "venv", "--system-site-packages", "--without-pip", prefix}), 0);
        const QString site = "patched/lib/" + QDir(prefix + "/lib").entryList({"python*"}).first() + "/site-packages/";
        m_sandbox.write(site + "Pkg-1.0.dist-info/METADATA", {});
        const auto apply = [&](const QList<Patch>& patches) {
            return runTool({prefix + "/bin/python", m_sandbox.write("apply.py", patchApplier(patches).toUtf8())});
        };
        const Patch patch = patchOf("a\nb\n", "a\nb\nc\n");
        for (const QByteArray before : {"a\nb\n", "# \xb8\xb4\r\na\r\nb\r\n", "# \xe9\na\nb\n"}) {
            const QString file = m_sandbox.write(site + "pkg.py", before);
            const QString cached = m_sandbox.path(sha256(before));
            std::filesystem::create_hard_link(file.toStdString(), cached.toStdString());
            QCOMPARE(apply({patch, patch}).output, "Patch p: applied\nPatch p: applied already\n");
            QCOMPARE(readFile(file), patched(patch, before));
            QCOMPARE(readFile(cached), before);
        }
        VERIFY_CONTAINS(apply({patchOf("a", "é")}).errors, "not UTF-8");
        VERIFY_CONTAINS(apply({patchOf("a", "c", "pkg>1")}).output, "skipped");
        VERIFY_CONTAINS(apply({patchOf("absent", "d")}).errors, "occurs 0 times");
    }

    void pipReadsTheRequirements() {
        const QString file = written("requirements", "requirements");
        const ScopedVariable ascii("LC_ALL", "C");
        const Run run = runTool({TEST_PYTHON, "-m", "pip", "install", "--dry-run", "--require-hashes", "-r", file});
        VERIFY_CONTAINS(run.all(), "Would install pkg-1.0\n");
        for (const char* note : {"Python 3.12", "cudnn=7.6.5", "side==2.0", "file-patches.py", "setuptools<66"}) {
            VERIFY_CONTAINS(readFile(file), note);
        }
    }

    void aPlansEnvironmentYmlHasItsPatches() {
        const QString file = written("environment-yml", "yml");
        VERIFY_CONTAINS(readFile(file), "- pkg==1.0\n      - side==2.0\n");
        VERIFY_CONTAINS(readFile(file), "\n#   export ODD=$'it\\x27s ");
        QVERIFY(!readFile(file).contains("ODD:"));
        QCOMPARE(readFile(file + "-patches.py"), patchApplier(m_plan.spec().patches).toUtf8());
    }

    void theDockerfileHoldsTheScriptAndTheCommand() {
        const DockerfileReader docker(readFile(written("dockerfile", "docker", {"echo", odd})));
        QCOMPARE(docker.instructions.keys().join(' '), "CMD COPY ENTRYPOINT ENV FROM RUN WORKDIR");
        QCOMPARE(docker.copied, makeExport("script", m_plan, {"rebuild.sh"}).first().contents);
        QCOMPARE(docker.startCommand().mid(4), (QStringList{"echo", odd}));
    }

    void theJobVerifiesOnTheGpuBeforeItRuns() {
        const QString job = written("slurm", "job", {"printf", "[%s]", odd, ""});
        VERIFY_EXIT(runTool({m_tools + "/shellcheck", job}), 0);
        QVERIFY(!readFile(job).contains('\r'));
        const auto submit = [&](const QString& outcome, const QStringList& command) {
            return runTool(QStringList{"env", "OUTCOME=" + outcome, job} + command, m_sandbox.path("job"));
        };
        const Run run = submit("gpu", {});
        QCOMPARE(run.output, '[' + odd + "][]");
        VERIFY_CONTAINS(run.errors, "--option gpu");
        QCOMPARE(readFile(m_sandbox.path("job/given")), lockFileText(m_plan.lockFile()));
        QCOMPARE(submit("gpu", {"echo", "its own"}).output, "its own\n");
        const Run onCpu = submit("cpu-only", {});
        VERIFY_EXIT(onCpu, 1);
        QCOMPARE(onCpu.output, "");
        VERIFY_CONTAINS(onCpu.errors, "does not compute on this node's GPU");
    }

    void aCopyOfTheJobFindsThePackBesideTheOriginal() {
        m_plan.name = "paper";
        const QString job = written("slurm", "cluster");
        m_plan.name = odd;
        m_sandbox.write("cluster/paper.pack.tar", "the pack");
        writeExport({{"slurm_script", readFile(job)}}, m_sandbox.path("spool"));
        const QString plain = m_sandbox.write("cluster/job.sbatch", {});
        writeExport({{"squeue", "#!/bin/sh\necho " + shellQuote(plain + " ls /usr/bin").toUtf8()}},
                    m_sandbox.path("bin"));
        VERIFY_EXIT(runTool({"env", "OUTCOME=gpu", "SLURM_JOB_ID=7", "./slurm_script", "ls", "/usr/bin"},
                            m_sandbox.path("spool")),
                    0);
        QCOMPARE(readFile(m_sandbox.path("spool/given")), "the pack");
    }

    void compiledCodeIsCachedInTheEnvironment() {
        const auto script = [](const Spec& spec) { return activationHooks(spec, "/env", false).activate; };
        Spec spec{.packages = {.condaExtras = {"ninja"}}};
        VERIFY_CONTAINS(script(spec), "export TORCH_EXTENSIONS_DIR=/env/var/compiled\n");
        spec.framework.name = "theano";
        VERIFY_CONTAINS(script(spec), "=base_compiledir=/env/var/compiled\"${THEANO_FLAGS:+,$THEANO_FLAGS}\"");
        spec.packages.conda = {"openblas"};
        VERIFY_CONTAINS(script(spec), "/env/var/compiled,blas.ldflags=-lopenblas\"${THEANO_FLAGS:+,$THEANO_FLAGS}\"");
        QVERIFY(!script({}).contains("compiled"));
    }

    void slurmsChoiceOfGpuStands() {
        const QString show = activationHooks(m_plan.spec(), "/env", false).activate + "echo $CUDA_VISIBLE_DEVICES";
        QCOMPARE(runTool({"env", "-u", "CUDA_VISIBLE_DEVICES", "sh", "-c", show}).output, "GPU-1\n");
        QCOMPARE(runTool({"env", "-u", "CUDA_VISIBLE_DEVICES", "SLURM_JOB_ID=7", "sh", "-c", show}).output, "\n");
        QCOMPARE(runTool({"env", "CUDA_VISIBLE_DEVICES=3", "SLURM_JOB_ID=7", "sh", "-c", show}).output, "3\n");
    }

    void noFormatHoldsAPassword() {
        ExportInput secret = m_plan;
        secret.record.spec.framework.index = "https://li:secret@vendor.example/whl";
        secret.record.spec.packages.additions = {
            {Addition::Kind::Git, "tool", "https://li:secret@git.example/tool", "v1"}};
        secret.mirrors = NetworkSettings();
        for (const ExportFormat& format : exportFormats()) {
            if (format.id != "pack") {
                const QByteArray text = makeExport(format.id, secret, {"file"}).first().contents;
                QVERIFY2(text.contains("git.example/tool") && !text.contains("secret"), qPrintable(format.id));
            }
        }
    }

    void aWheelInTheProjectIsNamedWithoutItsOwner() {
        ExportInput input = m_plan;
        input.record.spec.local.code.folder = "/home/liwei/my paper";
        input.record.spec.packages.additions = {
            {Addition::Kind::Address, "ops", "file:///home/liwei/my%20paper/dist/ops.whl"}};
        for (const char* format : {"lock", "environment-yml", "requirements"}) {
            const QByteArray text = makeExport(format, input, {"file"}).first().contents;
            QVERIFY2(text.contains("./dist/ops.whl") && !text.contains("liwei"), text);
        }
    }

    void theReportShowsTextAsText() {
        ExportInput checked = m_plan;
        const Step failed{"imports", Message::verbatim("Imports"), Status::Bad,
                          Message::verbatim("/home/liwei/a.py: <module> fails")};
        checked.check = LastCheck{QDateTime({2024, 3, 9}, {14, 5}), {Outcome::Failed, {failed}}};
        const QString page = m_sandbox.write("r.html", makeExport("report", checked, {"r"}).first().contents);
        const QString text = runTool({TEST_PYTHON, "-c", pageText, page}).output;
        QCOMPARE(text.count(odd), 4);
        for (const char* part :
             {"3.12.1", "pkg 1.0", "2024-03-09 14:05", "~/a.py: <module> failsProblem", "a check failed"}) {
            VERIFY_CONTAINS(text, part);
        }
    }

    void aReportNeedsNeitherLockNorOption() {
        Machine machine = machineWith("NVIDIA GeForce RTX 4060", "8.9");
        const auto report = [&](const QString& language) {
            return wizard({"export", "--recipe", "tensor2tensor", "--format", "report", "--lang", language, "--machine",
                           m_sandbox.writeJson("machine.json", toJson(machine))})
                .all();
        };
        for (const char* part : {"unsupported on the RTX 4060", "gym_utils.py", "This is a plan"}) {
            VERIFY_CONTAINS(report("en"), part);
        }
        VERIFY_CONTAINS(report("zh_CN"), "补丁");
        machine.arch = "riscv64";
        VERIFY_CONTAINS(report("en"), "Nothing can be installed");
        QVERIFY(!report("en").contains("Versions"));
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
