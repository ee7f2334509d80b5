#include "core/export/formats.h"

#include "core/base/failure.h"
#include "core/export/dockerfile.h"
#include "core/export/environment_yml.h"
#include "core/export/portable_parts.h"
#include "core/export/rebuild_script.h"
#include "core/export/report_page.h"
#include "core/export/requirements_txt.h"
#include "core/export/slurm_job.h"

namespace rw {
namespace {

Export exportLock(const ExportInput& input, const ExportTarget& target) {
    if (usesLocalPackages(input.spec())) {
        throw badInput(Message::tr(
            "Some of its packages are files on this machine, which a lock cannot carry. Export a pack instead."));
    }
    return {{target.fileName, lockFileText(input.lockFile())}};
}

} // namespace

Export makeExport(const QString& format, const ExportInput& input, const ExportTarget& target) {
    static const std::map<QString, Export (*)(const ExportInput&, const ExportTarget&)> writers{
        {"environment-yml", exportEnvironmentYml},
        {"requirements", exportRequirements},
        {"lock", exportLock},
        {"script", exportScript},
        {"dockerfile", exportDockerfile},
        {"slurm", exportSlurmJob},
        {"report", exportReport}};
    return writers.at(format)(input, target);
}

} // namespace rw
