#include "core/exports/formats.h"

#include "core/base/failure.h"
#include "core/exports/dockerfile.h"
#include "core/exports/environment_yml.h"
#include "core/exports/portable_parts.h"
#include "core/exports/rebuild_script.h"
#include "core/exports/report_page.h"
#include "core/exports/requirements_txt.h"
#include "core/exports/slurm_job.h"

namespace rw {
namespace {

Export exportLock(const Blueprint& blueprint, const ExportRequest& request) {
    if (usesLocalPackages(blueprint.stack())) {
        throw badInput(Message::tr(
            "Some of its packages are files on this machine, which a lock cannot carry. Export a pack instead."));
    }
    return {{request.fileName, lockFileText(blueprint.lockFile())}};
}

} // namespace

QList<ExportFormat> exportFormats() {
    return {
        {"environment-yml", Message::verbatim("environment.yml"),
         Message::tr("With this file, anyone can rebuild the environment with plain conda."), "environment.yml",
         exportEnvironmentYml},
        {"requirements", Message::verbatim("requirements.txt"),
         Message::tr("Exact versions and hashes for plain pip. It cannot carry Python or CUDA."), "requirements.txt",
         exportRequirements},
        {"lock", Message::tr("Lock file"),
         Message::tr("One file for a whole class. Repro Wizard judges each GPU, then installs exactly these packages."),
         "{name}.lock.json", exportLock},
        {"script", Message::tr("Shell script"),
         Message::tr("The conda and pip commands and the patches in one script, which needs no wizard."),
         "rebuild-{name}.sh", exportScript},
        {"dockerfile", Message::verbatim("Dockerfile"),
         Message::tr("Builds a container image with the same packages and patches."), "Dockerfile", exportDockerfile},
        {"slurm", Message::tr("Slurm job"),
         Message::tr("Builds the environment on a cluster, checks it on the node's GPU, and runs your command."),
         "{name}.sbatch", exportSlurmJob},
        {"report", Message::tr("Report"),
         Message::tr("One page on the machine, the verdict, the versions and the checks, to hand to a supervisor."),
         "{name}-report.html", exportReport, false},
        {"pack", Message::tr("Offline pack"),
         Message::tr("One archive with every package and patch, for a machine with no network."), "{name}.pack.tar"}};
}

ExportFormat exportFormat(const QString& id) {
    QStringList ids;
    for (const ExportFormat& format : exportFormats()) {
        if (format.id == id) {
            return format;
        }
        ids.append(format.id);
    }
    throw badInput(Message::tr("There is no export format \"%1\". The formats are: %2.").arg(id).arg(ids.join(", ")));
}

} // namespace rw
