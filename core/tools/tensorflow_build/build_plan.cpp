#include "core/tools/tensorflow_build/build_plan.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/plan/spec_builder.h"
#include "core/project/fetch/git_clone.h"

#include <QFileInfo>

namespace rw {
namespace {

const QString toolsFolder = BuildPlan::workMark + "/tools";

void chooseBazel(const Machine& machine, const LocalTools& tools, BuildPlan& plan) {
    const BuildFacts& facts = plan.facts;
    if (!tools.bazel.version.isNull()) {
        plan.bazelOrigin = BazelOrigin::User;
        plan.bazel = tools.bazel;
        if (!facts.bazel.admits(plan.bazel.version)) {
            plan.refusals.append(Message::tr("%1 is Bazel %2, and this release needs Bazel %3.")
                                     .arg(plan.bazel.path)
                                     .arg(plan.bazel.version.text())
                                     .arg(facts.bazel.text()));
        }
        return;
    }
    if (!facts.condaBazel.isNull()) {
        plan.bazel = {toolsFolder + "/bin/bazel", facts.condaBazel};
        plan.tools.packages.conda.append("bazel=" + facts.condaBazel.text());
        return;
    }
    plan.bazelOrigin = BazelOrigin::Makers;
    plan.bazel = {BuildPlan::workMark + "/bazel-real", facts.testedBazel};
    const bool isArm = machine.arch == "aarch64";
    // Every version has an installer, which is a zip archive too; only later ones come as a bare program.
    const QString file = facts.testedBazel < Version("0.26") ? "installer-linux-x86_64.sh"
                         : isArm                             ? "linux-arm64"
                                                             : "linux-x86_64";
    plan.bazelAddress = QString("%1/%2/bazel-%2-%3").arg(facts.bazelDownloads, facts.testedBazel.text(), file);
    if (facts.testedBazel < Version("0.5")) {
        plan.tools.packages.conda.append("openjdk=8");
    }
    if (machine.arch != "x86_64" && (!isArm || facts.testedBazel < Version("3.4"))) {
        plan.refusals.append(
            Message::tr("There is no ready-made Bazel %1 for %2. Give the path of one that you have built.")
                .arg(facts.testedBazel.text())
                .arg(machine.arch));
    }
}

void chooseGcc(const Machine& machine, const BuildRequest& request, const LocalTools& tools, BuildPlan& plan) {
    const BuildFacts& facts = plan.facts;
    const Specifier forNvcc = plan.cuda ? plan.cuda->gcc : Specifier();
    const Specifier suitable = facts.gcc & forNvcc;
    const bool headersClash = !facts.glibcBelow.isNull() && machine.glibc >= facts.glibcBelow;
    const auto fromConda = std::ranges::find_if(facts.condaGccs.rbegin(), facts.condaGccs.rend(),
                                                [&](const Version& major) { return suitable.admits(major); });
    const bool ownSuits = !tools.gcc.version.isNull() && suitable.admits(tools.gcc.version);
    plan.gcc = tools.gcc;
    if (request.gcc.isEmpty() && (!ownSuits || headersClash) && fromConda != facts.condaGccs.rend()) {
        const QString platform = machine.arch == "aarch64" ? "linux-aarch64" : "linux-64";
        plan.gcc = {toolsFolder + "/bin/" + machine.arch + "-conda-linux-gnu-gcc", *fromConda};
        plan.tools.packages.conda +=
            {"gxx_" + platform + '=' + fromConda->text(), "sysroot_" + platform + "=2.17", "binutils"};
        plan.tools.packages.downloadMb += 250;
        return;
    }
    if (!ownSuits && (request.gcc.isEmpty() || !forNvcc.admits(plan.gcc.version))) {
        plan.refusals.append(
            Message::tr(
                "With CUDA %1 the compiler must be GCC %2. Give the path of one; shared servers often have several.")
                .arg(plan.cuda->install.version.text())
                .arg(suitable.text()));
    } else if (!ownSuits) {
        plan.warnings.append(Message::tr("GCC %1 may not compile this release, for which GCC %2 is advised.")
                                 .arg(plan.gcc.version.text())
                                 .arg(suitable.text()));
    } else if (headersClash) {
        plan.warnings.append(Message::tr(
            "With this system's own headers, the build may stop at \"gettid\" in gRPC. conda-forge's GCC avoids that."));
    }
}

void chooseJobs(const Machine& machine, const BuildRequest& request, const LocalTools& tools, BuildPlan& plan) {
    constexpr qint64 bazelsOwnMib = 2048;
    constexpr qint64 assumedProcessors = 8;
    constexpr qint64 diskMib = qint64{30} * 1024;
    const qint64 fitting = machine.memoryMib == 0 ? 2 : (machine.memoryMib - bazelsOwnMib) / plan.facts.mibPerJob;
    const qint64 processors = tools.processors == 0 ? assumedProcessors : tools.processors;
    plan.jobs = request.jobs > 0 ? request.jobs : std::clamp<qint64>(fitting, 1, processors);
    if (machine.memoryMib != 0 && plan.jobs > fitting) {
        plan.warnings.append(Message::tr("The build may run out of memory: it can take %1, and the machine has %2.")
                                 .arg(sizeText((plan.jobs * plan.facts.mibPerJob + bazelsOwnMib) * megabyte))
                                 .arg(sizeText(machine.memoryMib * megabyte)));
    }
    if (machine.freeDiskMib.value_or(diskMib) < diskMib) {
        plan.warnings.append(
            Message::tr("A build can take %1 of disk, and %2 is free. REPRO_WIZARD_HOME moves it to another disk.")
                .arg(sizeText(diskMib * megabyte))
                .arg(sizeText(*machine.freeDiskMib * megabyte)));
    }
}

QStringList libraryFolders(const CudaInstall& cuda) {
    QStringList folders{cuda.libraryFolder, cuda.cudnnLibraryFolder};
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

void fillInAnswers(BuildPlan& plan) {
    const QString python = plan.tools.packages.python.series();
    QMap<QString, QString> values{{"python", toolsFolder + "/bin/python"},
                                  {"site", toolsFolder + "/lib/python" + python + "/site-packages"},
                                  {"python_version", python},
                                  {"gcc", plan.gcc.path},
                                  {"binutils", plan.isGccFromConda() ? toolsFolder + "/bin" : "/usr/bin"},
                                  {"cpu_flags", plan.cpuFlags}};
    plan.answers = plan.facts.answers;
    if (plan.cuda) {
        const CudaInstall& cuda = plan.cuda->install;
        const QString& cudnn = cuda.cudnnLibraryFolder;
        const QString cudnnHome = cudnn.endsWith("/lib64") ? QFileInfo(cudnn).path() : cudnn;
        // From CUDA 10.1 on, NVIDIA's system packages put cuBLAS in /usr.
        QStringList paths{cuda.home, cudnnHome.endsWith("/lib") ? QFileInfo(cudnn).path() : cudnnHome, "/usr"};
        paths.removeDuplicates();
        plan.answers.insert(plan.facts.gpuAnswers);
        values.insert({{"cuda", cuda.version.text()},
                       {"cudnn", QString::number(cuda.cudnn.part(0))},
                       {"cuda_home", cuda.home},
                       {"cudnn_home", cudnnHome},
                       {"cuda_paths", paths.join(',')},
                       {"library_path", libraryFolders(cuda).join(':')},
                       {"capabilities", plan.cuda->capabilitiesText()}});
    }
    for (QString& answer : plan.answers) {
        answer = answer.startsWith('{') ? values.value(answer.mid(1).chopped(1)) : answer;
    }
}

/// The spec that an official wheel of this description would get.
Spec specForWheel(const PlanInput& input, JudgedBuild judged, BuildPlan& plan) {
    Build build{.package = "tensorflow", .local = Version(plan.wheelVersion()).local()};
    Target target = input.target;
    judged.candidate.build = &build;
    judged.device = plan.cuda && !plan.cuda->capabilities.isEmpty() ? Device::Gpu : Device::Cpu;
    if (judged.device == Device::Gpu) {
        const CudaInstall& cuda = plan.cuda->install;
        build.cuda = cuda.version;
        build.cudnn = cuda.cudnn;
        build.machineCode = plan.cuda->capabilities;
        judged.systemCuda = SystemCuda{cuda.version, cuda.libraryFolder, cuda.cudnn};
        if (target.gpu() == nullptr) { // A cluster's login node.
            target.machine.gpus.append({.capability = build.machineCode.first()});
        }
    }
    Spec spec = buildSpec({input.catalog, input.needs, target, input.reach}, judged, true, plan.warnings);
    if (judged.device == Device::Gpu) {
        spec.local.libraryFolders = libraryFolders(plan.cuda->install);
        spec.framework.libraries += {"libcudnn.so." + QString::number(build.cudnn.part(0))};
        spec.framework.libraries.removeDuplicates();
    }
    if (plan.isGccFromConda()) {
        spec.packages.conda.append("libstdcxx-ng");
    }
    return spec;
}

/// A wheel works only with the NumPy that it was compiled against or a later one, so both get the same limits.
QList<Requirement> pythonPackages(const BuildFacts& facts, const Spec& spec) {
    QMap<QString, Specifier> ranges;
    for (const Requirement& package : facts.pythonPackages) {
        ranges[package.name] = ranges[package.name] & package.specifier;
    }
    for (const Requirement& limit : spec.packages.requirements + spec.packages.constraints) {
        if (limit.name == "numpy" && limit.specifier.overlaps(ranges["numpy"])) {
            ranges["numpy"] = ranges["numpy"] & limit.specifier;
        }
    }
    QList<Requirement> packages;
    for (const auto& [name, range] : ranges.asKeyValueRange()) {
        packages.append({name, range});
    }
    return packages;
}

JudgedBuild unbuiltRelease(const PlanInput& input, const Version& release) {
    const Framework* framework = input.catalog.framework("tensorflow");
    if (input.needs.framework != framework->name) {
        throw badInput(Message::tr("Only TensorFlow can be built from source, and this request does not ask for it."));
    }
    const auto found = std::ranges::find(framework->releases, release, &Release::version);
    if (found == framework->releases.end() || !BuildFacts::of(release, {})) {
        throw badInput(
            Message::tr("The wizard does not know how to build TensorFlow %1. Choose a release from 1.0 to 2.21.")
                .arg(release.text()));
    }
    const Build anyPython;
    return {.candidate = {framework, &*found, nullptr, release},
            .python = choosePython({framework, &*found, &anyPython, release}, input.needs.python, false)};
}

} // namespace

void BuildPlan::requireFeasible() const {
    if (!refusals.isEmpty()) {
        throw Failure(Message::sentences(refusals), Failure::Kind::Infeasible);
    }
}

QStringList buildHelpers() {
    return BuildFacts::of(Version("1.0"), {})->programs;
}

BuildPlan planBuild(const PlanInput& input, const Version& release, const BuildRequest& request,
                    const LocalTools& tools) {
    const Machine& machine = input.target.machine;
    JudgedBuild judged = unbuiltRelease(input, release);
    // A post release is the same source, packed again.
    BuildPlan plan{.release = Version(release.text().section('.', 0, 2))};
    judged.candidate.version = plan.release;
    if (judged.python.isNull()) {
        judged.python = judged.candidate.release->preferredPython;
        plan.refusals.append(Message::tr("TensorFlow %1 does not support Python %2.")
                                 .arg(release.text())
                                 .arg(input.needs.python.text()));
    }
    plan.facts = *BuildFacts::of(release, judged.python);
    plan.source = request.source.isEmpty() ? plan.facts.repository : request.source;
    if (const auto address = GitAddress::parse(plan.source)) {
        plan.source = address->url;
        plan.revision = address->revision.isEmpty() ? 'v' + plan.release.text() : address->revision;
    }
    plan.tools.packages = {
        .python = judged.python, .conda = {"python=" + judged.python.text(), "pip"}, .downloadMb = 400};
    std::ranges::copy_if(plan.facts.programs, std::back_inserter(plan.tools.packages.conda),
                         [&](const QString& name) { return !tools.programs.contains(name); });

    const bool wantsGpu =
        input.target.gpu() != nullptr || !request.capabilities.isEmpty() || !request.cudaFolder.isEmpty();
    if (wantsGpu && !request.cpuOnly) {
        plan.cuda = chooseCuda(input, release, plan.facts, request, tools);
        plan.refusals += plan.cuda->refusals;
        if (input.target.gpu() == nullptr && request.capabilities.isEmpty()) {
            plan.refusals.append(
                Message::tr("This machine has no GPU. Give the compute capability of the one to build for."));
        }
        plan.warnings += judgeGpuAccess(input.target, input.catalog).reasons();
    }
    chooseBazel(machine, tools, plan);
    chooseGcc(machine, request, tools, plan);
    chooseJobs(machine, request, tools, plan);
    if (plan.cuda && !plan.cuda->refusals.isEmpty()) {
        plan.refusals.append(Message::tr("A build for the CPU alone needs no CUDA."));
    }
    if (plan.facts.testedWithClang) {
        plan.warnings.append(
            Message::tr("TensorFlow's makers test this release with Clang. The wizard uses GCC, which may fail."));
    }
    // Not tuned by default: on a cluster, the machine that builds is seldom the one that computes.
    plan.cpuFlags = request.tuned              ? "-march=native"
                    : machine.arch != "x86_64" ? "-O2"
                    : machine.avx              ? "-mavx"
                                               : "-march=x86-64";
    fillInAnswers(plan);

    const Spec spec = specForWheel(input, judged, plan);
    plan.tools.packages.requirements = pythonPackages(plan.facts, spec);
    const QStringList decisive{plan.release.text(), plan.source, plan.revision, plan.bazel.path,
                               plan.gcc.version.text()};
    plan.digest =
        sha256((decisive + plan.answers.values() + textsOf(plan.tools.packages.requirements)).join('\n').toUtf8())
            .left(8);
    plan.record = {{input.needs}, "source-" + plan.digest, spec};
    return plan;
}

} // namespace rw
