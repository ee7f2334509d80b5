#include "core/knowledge/required_needs.h"
#include "core/tools/tensorflow_build/bazel_mirror.h"
#include "core/tools/tensorflow_build/build_commands.h"
#include "core/tools/tensorflow_build/build_log.h"
#include "core/tools/tensorflow_build/build_script.h"
#include "core/tools/tensorflow_build/source_tree.h"
#include "tests/support/window_driver.h"
#include "tests/tools/mini_tensorflow.h"
#include "ui/style/theme.h"

#include <QPushButton>

using namespace rw;
using namespace rw::test;

class BuildPlanTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const Catalog m_catalog = Catalog::load();
    const NetworkSettings m_mirrors{
        .gitRules = {RewriteRule::parse("https://me:secret@proxy.invalid/"),
                     RewriteRule::parse("https://github.com/llvm/llvm-project.git=https://copies.invalid/llvm.git")}};

    static Machine server(const QString& capability, const QString& cuda, const QString& cudnn, const QString& gcc) {
        Machine machine = machineWith(capability.isEmpty() ? "" : "Some card", capability);
        machine.glibc = Version("2.19");
        machine.gcc = Version(gcc);
        machine.memoryMib = 16384;
        if (!cuda.isEmpty()) {
            machine.systemCudas = {{Version(cuda), "/usr/local/cuda-" + cuda + "/lib64", Version(cudnn)}};
        }
        return machine;
    }

    BuildPlan plan(const QString& release, const Machine& machine, const BuildRequest& request = {}) const {
        return planBuild(
            {m_catalog, needsFromRequirements({parseOrExplain("tensorflow==" + release)}, m_catalog), {machine}, {}},
            Version(release), request, LocalTools::fromProfile(machine));
    }

    Run command(const QString& release, const Machine& machine, const QStringList& words) const {
        return wizard(QStringList{"build-tensorflow", "--require", "tensorflow==" + release, "--machine",
                                  m_sandbox.writeJson("machine.json", toJson(machine))} +
                      words);
    }

private slots:
    void refusesWhatCannotCompile_data() {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QStringList>("machine");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* reason, const char* release, const QStringList& machine) {
            QTest::newRow(reason) << release << machine << reason;
        };
        row("CUDA 7.5 cannot compile for compute capability 6.1", "1.0.1", {"6.1", "7.5", "5.1", "4.8.4"});
        row("That takes CUDA 11.8 or later", "1.15.5", {"8.9", "10.0", "7.6", "7.5"});
        row("needs compute capability 3.5", "2.8.4", {"3.0", "10.2", "7.6", "7.5"});
        row("does not compile with CUDA 11.2", "1.15.5", {"7.5", "11.2", "8.1", "7.5"});
        row("No cuDNN", "1.15.5", {"7.5", "10.0", "", "7.5"});
        row("No CUDA toolkit", "1.15.5", {"7.5", "", "", "7.5"});
        row("must be GCC >=4.8,<6", "1.4.1", {"6.1", "8.0", "6.0", "9.4"});
        row("needs Clang", "2.18.1", {"8.6", "12.5", "9.3", "11.4"});
    }

    void refusesWhatCannotCompile() {
        QFETCH(QString, release);
        QFETCH(QStringList, machine);
        QFETCH(QString, reason);
        const Machine profile = server(machine[0], machine[1], machine[2], machine[3]);
        VERIFY_CONTAINS(textOf(plan(release, profile).refusals), reason);
        QCOMPARE(textOf(plan(release, profile, {.cpuOnly = true}).refusals), "");
    }

    void everyAnswerReachesBazelToo() {
        const BuildPlan old = plan("1.0.1", server("5.2", "7.5", "5.1.10", "4.8.4"));
        QCOMPARE(textOf(old.refusals), "");
        QCOMPARE(old.bazelOrigin, BazelOrigin::Makers);
        QVERIFY(old.bazelAddress.endsWith("/0.4.2/bazel-0.4.2-installer-linux-x86_64.sh"));
        QCOMPARE(old.answers["CUDNN_INSTALL_PATH"], "/usr/local/cuda-7.5");
        QCOMPARE(old.answers["TF_CUDNN_VERSION"], "5");
        QCOMPARE(old.answers["TF_NEED_OPENCL"], "0");
        const QString compile = BuildCommands(old, "/work", "/source").compile().join(' ');
        for (const char* part :
             {"--config=cuda", "--action_env=TF_NEED_CUDA=1", "--action_env=TF_CUDA_VERSION=7.5",
              "--action_env=TF_CUDA_COMPUTE_CAPABILITIES=5.2", "--action_env=GCC_HOST_COMPILER_PATH=/usr/bin/gcc"}) {
            VERIFY_CONTAINS(compile, part);
        }
        QVERIFY(!compile.contains("--repo_env") && !compile.contains("downloader"));

        const BuildPlan later = plan("1.15.5", server("3.0", "10.1", "7.6.5", "7.5"));
        QCOMPARE(later.bazel.version.text(), "0.26.1");
        QCOMPARE(later.answers["TF_CUDA_PATHS"], "/usr/local/cuda-10.1,/usr");
        QCOMPARE(later.answers["TF_NEED_OPENCL_SYCL"], "0");
        QVERIFY(!later.answers.contains("TF_NEED_OPENCL"));
        QCOMPARE(later.record.spec.packages.requirements.first().text(), "tensorflow==1.15.5+source");
        QCOMPARE(later.record.spec.local.libraryFolders, QStringList{"/usr/local/cuda-10.1/lib64"});
    }

    void everyKnownReleaseHasAWholePlan() {
        for (const Release& release : m_catalog.framework("tensorflow")->releases) {
            if (release.version < Version("2.22")) {
                const BuildPlan each = plan(release.version.text(), server("", "", "", "13.2"));
                QCOMPARE(textOf(each.refusals), "");
                QVERIFY2(each.facts.bazel.admits(each.bazel.version) && each.facts.gcc.admits(each.gcc.version) &&
                             !each.answers.values().contains(""),
                         qPrintable(release.version.text()));
            }
        }
        VERIFY_CONTAINS(failureOf([&] { plan("0.12.1", server("", "", "", "")); }), "from 1.0 to 2.21");
    }

    void followsTheMachine() {
        Machine machine = server("8.9", "11.2", "8.1", "12.2");
        machine.gpus.append({"Older", Version("6.1")});
        machine.gpus.append({"Too old", Version("3.0")});
        machine.systemCudas.append({Version("12.2"), "/opt/cuda/lib64", Version("8.9")});
        machine.avx = false;
        const BuildPlan made = plan("2.8.4", machine);
        QCOMPARE(made.cuda->install.version.text(), "11.2");
        QCOMPARE(made.cuda->capabilitiesText(), "6.1,8.6");
        QVERIFY(made.tools.packages.conda.contains("bazel=4.2.2") &&
                made.tools.packages.conda.contains("gxx_linux-64=9"));
        QCOMPARE(made.cpuFlags, "-march=x86-64");
        QCOMPARE(made.jobs, 4);
        QCOMPARE(plan("2.8.4", machine, {.tuned = true}).answers["CC_OPT_FLAGS"], "-march=native");
        QVERIFY(plan("2.8.4", machine, {.tuned = true}).digest != made.digest);
        const BuildPlan hasty = plan("2.8.4", machine, {.jobs = 32});
        QCOMPARE(hasty.digest, made.digest);
        VERIFY_CONTAINS(textOf(hasty.warnings), "run out of memory");

        Machine newSystem = server("", "10.0", "7.6", "7.5");
        newSystem.glibc = Version("2.31");
        const BuildPlan onLoginNode = plan("1.15.5", newSystem, {.capabilities = parseCapabilities("7.0, 6.1")});
        QVERIFY(onLoginNode.isGccFromConda());
        QCOMPARE(onLoginNode.record.spec.runtime.device, Device::Gpu);
    }

    void thePatchCoversThirdPartyKeepsChecksumsAndIsUndone() {
        const QString folder = m_sandbox.path("source");
        makeMiniTensorFlow(folder, "1.15.5", "https://github.com/llvm/llvm-project/", m_sandbox.path("served"));
        const QString nested = folder + "/third_party/kernels/workspace.bzl";
        const QByteArray before = readFile(nested);
        const QByteArray kept = "['https://mirror.bazel.build/github.com/a/b.zip', # see https://github.com/a\r\n";
        writeFile(folder + "/WORKSPACE", kept + "'https://github.com/a/b.zip']");
        {
            const SourceTree tree(folder, Version("1.15.5"));
            QCOMPARE(tree.patchAddresses(m_mirrors), 2);
            QCOMPARE(readFile(nested),
                     QByteArray(before).replace("github.com/llvm/llvm-project", "copies.invalid/llvm"));
            QCOMPARE(readFile(folder + "/WORKSPACE"),
                     kept + "'https://me:secret@proxy.invalid/https://github.com/a/b.zip']");
            QVERIFY(!QFile::permissions(folder).testFlag(QFile::ExeOther));
            VERIFY_CONTAINS(failureOf([&] { SourceTree(folder, Version("1.15.5")); }), "Another build");
            QVERIFY(SourceTree::undoLeftPatches().isEmpty());
        }
        QCOMPARE(readFile(nested), before);
        QCOMPARE(QFile::permissions(folder), QFile::permissions(folder + "/third_party"));
        VERIFY_CONTAINS(failureOf([&] { SourceTree(folder, Version("2.8.4")); }), "source of TensorFlow 1.15.5");
        VERIFY_CONTAINS(failureOf([&] { SourceTree(folder + "/tensorflow", Version("2.8.4")); }),
                        "not TensorFlow's source");
    }

    void readsBazelsLog() {
        QCOMPARE(bazelProgress("[1,234 / 15,678] Compiling a.cc; 3s local")->total, 15678);
        QCOMPARE(bazelProgress("____[12 / 40] Compiling a.cc")->done, 12);
        QVERIFY(!bazelProgress("INFO: [1 / 2]"));
        BuildDiagnosis diagnosis;
        diagnosis.read("WARNING: Download from https://a.invalid/b.zip failed: Checksum was 12 but wanted 34");
        QVERIFY(diagnosis.cause().isEmpty());
        diagnosis.read("gcc: fatal error: Killed signal terminated program cc1plus");
        VERIFY_CONTAINS(diagnosis.cause().text(), "fewer jobs");
    }

    void aScriptHasMirrorsOnlyOnRequestAndNeverTheirPasswords() {
        for (const char* release : {"1.0.1", "1.15.5", "2.8.4", "2.17.1"}) {
            const BuildPlan made = plan(release, server("", "", "", "9.4"));
            const QString script = buildScript(made, m_mirrors);
            VERIFY_CONTAINS(script, "proxy.invalid");
            QVERIFY(!script.contains("secret") && !script.contains("sudo") && !script.contains(BuildPlan::workMark));
            QVERIFY(!buildScript(made).contains(".invalid"));
            VERIFY_EXIT(runTool({"bash", "-n", m_sandbox.write("build.sh", script.toUtf8())}), 0);
        }
    }

    void aScriptPatchesAsTheWizardDoes() {
        const QString folder = m_sandbox.path("scripted");
        makeMiniTensorFlow(folder, "1.15.5", "https://github.com/llvm/llvm-project/", m_sandbox.path("served"));
        const FileEdit wanted = mirrorEdits(folder, m_mirrors).first();
        const QString script = buildScript(plan("1.15.5", server("", "", "", "7.5"), {.source = folder}), m_mirrors);
        const QString patching = script.section("# Source", 1).section("# The answers", 0, 0);
        QCOMPARE(runTool({"bash", "-ec", patching + "cat " + wanted.fullPath()}).output, wanted.after);
        QCOMPARE(readFile(wanted.fullPath()), wanted.before);
    }

    void theCommandRefusesBeforeItTouchesAnything() {
        const Machine titan = server("6.1", "7.5", "5.1", "4.8.4");
        const Run shown = command("1.0.1", titan, {"--plan", "--json"});
        VERIFY_EXIT(shown, 3);
        VERIFY_CONTAINS(shown.json()["refusals"].texts().first(), "CUDA 8.0 or later");
        VERIFY_EXIT(command("1.0.1", titan, {"--yes", "--name", "titan"}), 3);
        QVERIFY(!QFileInfo::exists(m_sandbox.path("home/envs/titan")));
        VERIFY_EXIT(command("1.0.1", titan, {"--plan", "--capability", "5.2"}), 0);
        for (const char* flag : {"--capability", "--cuda", "--cudnn", "--bazel", "--gcc", "--jobs"}) {
            VERIFY_EXIT(command("1.0.1", titan, {"--plan", flag, "nonsense"}), 2);
        }
        const QString bazel = m_sandbox.write("bazel", "#!/bin/sh\necho bazel 5.4.1\n");
        QFile::setPermissions(bazel, QFile::ReadOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(command("1.15.5", titan, {"--plan", "--cpu", "--bazel", bazel}).output, "is Bazel 5.4.1");
        VERIFY_CONTAINS(command("1.0.1", titan, {"--cpu", "--yes"}).errors, "may not be contacted");

        for (const char* file : {"cuda/lib64/libcudart.so.8.0.61", "cuda/bin/nvcc", "dnn/lib64/libcudnn.so.5.1.10",
                                 "dnn/include/cudnn.h"}) {
            m_sandbox.write(file, {});
        }
        const Run own = command(
            "1.0.1", titan, {"--plan", "--json", "--cuda", m_sandbox.path("cuda"), "--cudnn", m_sandbox.path("dnn")});
        VERIFY_EXIT(own, 0);
        QCOMPARE(own.json()["variables"]["CUDNN_INSTALL_PATH"].text(), m_sandbox.path("dnn"));
    }

    void theWindowPointsItOutWhenNoWheelFits() {
        applyTheme();
        WindowDriver driver("wsl2-ubuntu-20.04");

        Machine machine = server("3.0", "10.1", "7.6", "7.5");
        machine.avx = false;
        driver.loadProfile(m_sandbox.writeJson("machine.json", toJson(machine)));
        driver.goTo(StackPageId);
        VERIFY_CONTAINS(driver.visibleText(), "No official wheel");
        QCOMPARE(driver.look("4-source-route"), "");
        driver.click("buildFromSource");
        QVERIFY(driver.waitForText("for the GPU", std::chrono::seconds(5)));
        QVERIFY(fitsTheScreen(driver.find<QDialog>(), "source-plan"));
        driver.type("capabilities", "8.6");
        QTest::keyClick(driver.find<QLineEdit>("capabilities"), Qt::Key_Return);
        QVERIFY(driver.waitForText("cannot compile for compute capability 8.6", std::chrono::seconds(5)));
        QVERIFY(!driver.find<QPushButton>("buildAction")->isEnabled());
        driver.click("cpuOnly");
        driver.click("buildAction");
        QVERIFY(driver.waitForText("may not be contacted", std::chrono::seconds(5)));
        QCOMPARE(driver.find<QPushButton>("buildAction")->text(), "Resume");
    }
};

QTEST_MAIN(BuildPlanTest)
#include "build_plan_test.moc"
