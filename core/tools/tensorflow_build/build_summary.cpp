#include "core/tools/tensorflow_build/build_summary.h"

#include "core/base/secrets.h"
#include "core/tools/tensorflow_build/bazel_mirror.h"
#include "core/tools/tensorflow_build/build_commands.h"
#include "core/tools/tensorflow_build/source_build.h"

namespace rw {
namespace {

Message versionAt(const Version& version, const QString& place) {
    return Message::verbatim(version.text() + " (" + place + ')');
}

Message bazelText(const BuildPlan& plan) {
    if (plan.bazelOrigin == BazelOrigin::Makers) {
        return Message::tr("%1, from its makers, checked against their checksum").arg(plan.bazel.version.text());
    }
    return versionAt(plan.bazel.version, plan.bazelOrigin == BazelOrigin::User ? plan.bazel.path : "conda-forge");
}

Message mirrorText(const BuildPlan& plan, const NetworkSettings& network) {
    if (prefixRules(network).isEmpty()) {
        return Message::tr("No mirror is set.");
    }
    return hasDownloaderConfig(plan.bazel.version)
               ? Message::tr("Through Bazel's downloader configuration; the source is not changed.")
               : Message::tr("By a patch to the workspace files, which is undone when the build ends.");
}

Message buildHeadline(const BuildPlan& plan) {
    if (!plan.refusals.isEmpty()) {
        return Message::tr("TensorFlow %1 cannot be built this way.").arg(plan.release.text());
    }
    return (plan.cuda ? Message::tr("Ready to build TensorFlow %1 for the GPU. Expect it to take hours.")
                      : Message::tr("Ready to build TensorFlow %1 for the CPU. Expect it to take hours."))
        .arg(plan.release.text());
}

QList<Fact> describeBuild(const BuildPlan& plan, const NetworkSettings& network) {
    QList<Fact> facts{
        {Message::tr("Source code"), Message::verbatim(maskSecrets(plan.source + ' ' + plan.revision).trimmed())},
        {Message::verbatim("Python"), Message::verbatim(plan.tools.packages.python.text())},
        {Message::verbatim("Bazel"), bazelText(plan)}};
    if (!plan.gcc.version.isNull()) {
        facts.append({Message::verbatim("GCC"),
                      versionAt(plan.gcc.version, plan.isGccFromConda() ? "conda-forge" : plan.gcc.path)});
    }
    const CudaInstall cuda = plan.cuda ? plan.cuda->install : CudaInstall();
    if (!cuda.version.isNull()) {
        facts.append({Message::verbatim("CUDA"), versionAt(cuda.version, cuda.home)});
    }
    if (!cuda.cudnn.isNull()) {
        facts.append({Message::verbatim("cuDNN"), versionAt(cuda.cudnn, cuda.cudnnLibraryFolder)});
    }
    if (plan.cuda && !plan.cuda->capabilities.isEmpty()) {
        facts.append({Message::tr("Compute capabilities"), Message::verbatim(plan.cuda->capabilitiesText())});
    }
    return facts + QList<Fact>{{Message::tr("CPU flags"), Message::verbatim(plan.cpuFlags)},
                               {Message::tr("Parallel jobs"), Message::verbatim(QString::number(plan.jobs))},
                               {Message::tr("Bazel's mirrors"), mirrorText(plan, network)},
                               {Message::tr("Build folder"), Message::verbatim(buildFolder(plan))}};
}

Json buildJson(const BuildPlan& plan) {
    const BuildCommands commands(plan, buildFolder(plan), {});
    Json cuda;
    if (plan.cuda) {
        const CudaInstall& install = plan.cuda->install;
        cuda = {{"version", textOrNull(install.version.text())},
                {"folder", textOrNull(install.home)},
                {"cudnn", textOrNull(install.cudnn.text())},
                {"cudnn_folder", textOrNull(install.cudnnLibraryFolder)},
                {"capabilities", jsonArray(plan.cuda->capabilities, &Version::text)}};
    }
    return {{"release", plan.release.text()},
            {"feasible", plan.refusals.isEmpty()},
            {"refusals", shownJson(plan.refusals)},
            {"warnings", shownJson(plan.warnings)},
            {"source", maskSecrets(plan.source)},
            {"revision", textOrNull(plan.revision)},
            {"python", plan.tools.packages.python.text()},
            {"bazel",
             {{"version", plan.bazel.version.text()},
              {"origin", nameOf(plan.bazelOrigin)},
              {"mirrors_by", hasDownloaderConfig(plan.bazel.version) ? "downloader-config" : "patch"}}},
            {"gcc", {{"version", textOrNull(plan.gcc.version.text())}, {"from_conda", plan.isGccFromConda()}}},
            {"cuda", cuda},
            {"cpu_flags", plan.cpuFlags},
            {"jobs", plan.jobs},
            {"folder", buildFolder(plan)},
            {"variables", toJson(commands.variables())},
            {"command", toJson(commands.compile())}};
}

} // namespace

BuildSummary summaryOf(const BuildPlan& plan, const NetworkSettings& network) {
    return {buildHeadline(plan), plan.refusals, plan.warnings, describeBuild(plan, network), buildJson(plan)};
}

} // namespace rw
