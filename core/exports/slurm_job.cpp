#include "core/exports/slurm_job.h"

#include "core/exports/portable_parts.h"
#include "core/exports/quoting.h"

namespace rw {

Export exportSlurmJob(const Blueprint& blueprint, const ExportRequest& request) {
    const LockFile lock = blueprint.lockFile();
    const bool usesGpu = blueprint.stack().device == Device::Gpu;
    const QString pack = exportFormat("pack").fileNameFor(blueprint.name);
    // With the digest in its name, a changed lock never meets the environment of an earlier one.
    const QString environment = asciiName(blueprint.name) + '-' + lock.digest().left(8);
    const QStringList header =
        QStringList{
            "Written by Repro Wizard for: " + blueprint.record.title.text(),
            "Copy this file and Repro Wizard's download into one folder on the cluster, then:",
            "  " + bashWords({"sbatch", request.fileName}) + " [COMMAND...]",
            "The first job builds the environment in envs/ there, or in $REPRO_WIZARD_ENVS. Every job checks it,",
            "then runs COMMAND, or else the command below, in the folder that you submit from.",
            "For nodes without a network, export a pack too, and put it beside this file as " + pack} +
        ownInstallNotes(blueprint);
    const QString job =
        filledTemplate("job.sh", {{"JOB_NAME", asciiName(blueprint.name)},
                                  {"GPU_REQUEST", usesGpu ? "#SBATCH --gres=gpu:1" : "# This environment uses no GPU."},
                                  {"HEADER", commentLines(header)},
                                  {"COMMAND", bashWords(request.command)},
                                  {"ENVIRONMENT", environment},
                                  {"PACK", bashWords({pack})},
                                  {"NEEDS_GPU", usesGpu ? "true" : "false"},
                                  {"NEEDS_PACK", usesLocalPackages(blueprint.stack()) ? "true" : "false"},
                                  {"LOCK", hereDocument(QString::fromUtf8(lockFileText(lock)), "END_OF_LOCK")}});
    return {{request.fileName, job.toUtf8()}};
}

} // namespace rw
