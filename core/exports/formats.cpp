#include "core/exports/formats.h"

#include "core/base/failure.h"
#include "core/exports/environment_yml.h"

namespace rw {
namespace {

Export exportLock(const Blueprint& blueprint, const ExportRequest& request) {
    if (std::ranges::any_of(blueprint.stack().projectIndexes, &ProjectIndex::isFolder)) {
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
        {"lock", Message::tr("Lock file"),
         Message::tr("One file for a whole class. Repro Wizard judges each GPU, then installs exactly these packages."),
         "{name}.lock.json", exportLock},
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
