#include "core/export/slurm_job.h"

#include "core/base/files.h"
#include "core/export/portable_parts.h"
#include "core/export/quoting.h"
#include "core/model/export.h"

namespace rw {

Export exportSlurmJob(const ExportInput& input, const ExportTarget& target) {
    const LockFile lock = input.lockFile();
    const bool usesGpu = input.spec().runtime.device == Device::Gpu;
    const QString pack = exportFormat("pack").fileNameFor(input.name);
    // With the digest in its name, a changed lock never meets the environment of an earlier one.
    const QString environment = asciiName(input.name) + '-' + lockChecksum(lock).left(8);
    const QStringList header =
        QStringList{
            "Written by Repro Wizard for: " + input.record.title().text(),
            "Copy this file and Repro Wizard's download into one folder on the cluster, then:",
            "  " + bashWords({"sbatch", target.fileName}) + " [COMMAND...]",
            "The first job builds the environment in envs/ there, or in $REPRO_WIZARD_ENVS. Every job checks it,",
            "then runs COMMAND, or else the command below, in the folder that you submit from.",
            "For nodes without a network, export a pack too, and put it beside this file as " + pack} +
        ownInstallNotes(input) +
        QStringList(
            input.spec().projectEdits.isEmpty() ? 0 : 1,
            "The project's code needs patches. Copy the patched project, or let \"repro-wizard try\" make them there.");
    const QString job =
        filledTemplate("job.sh", {{"JOB_NAME", asciiName(input.name)},
                                  {"GPU_REQUEST", usesGpu ? "#SBATCH --gres=gpu:1" : "# This environment uses no GPU."},
                                  {"HEADER", commentLines(header)},
                                  {"COMMAND", bashWords(target.command)},
                                  {"ENVIRONMENT", environment},
                                  {"PACK", bashWords({pack})},
                                  {"NEEDS_GPU", usesGpu ? "true" : "false"},
                                  {"NEEDS_PACK", usesLocalPackages(input.spec()) ? "true" : "false"},
                                  {"LOCK", hereDocument(QString::fromUtf8(lockFileText(lock)), "END_OF_LOCK")}});
    return {{target.fileName, job.toUtf8()}};
}

} // namespace rw
