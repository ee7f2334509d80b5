#include "core/model/export.h"

#include "core/base/failure.h"

namespace rw {

QList<ExportFormat> exportFormats() {
    return {
        {"environment-yml", Message::verbatim("environment.yml"),
         Message::tr("With this file, anyone can rebuild the environment with plain conda."), "environment.yml"},
        {"requirements", Message::verbatim("requirements.txt"),
         Message::tr("Exact versions and hashes for plain pip. It cannot carry Python or CUDA."), "requirements.txt"},
        {"lock", Message::tr("Lock file"),
         Message::tr("One file for a whole class. Repro Wizard judges each GPU, then installs exactly these packages."),
         "{name}.lock.json"},
        {"script", Message::tr("Shell script"),
         Message::tr("The conda and pip commands and the patches in one script, which needs no wizard."),
         "rebuild-{name}.sh"},
        {"dockerfile", Message::verbatim("Dockerfile"),
         Message::tr("Builds a container image with the same packages and patches."), "Dockerfile"},
        {.id = "slurm",
         .title = Message::tr("Slurm job"),
         .purpose =
             Message::tr("Builds the environment on a cluster, checks it on the node's GPU, and runs your command."),
         .fileName = "{name}.sbatch",
         .takesCommand = true},
        {.id = "report",
         .title = Message::tr("Report"),
         .purpose =
             Message::tr("One page on the machine, the verdict, the versions and the checks, to hand to a supervisor."),
         .fileName = "{name}-report.html",
         .needsLock = false},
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
