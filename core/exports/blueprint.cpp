#include "core/exports/blueprint.h"

#include <QSysInfo>

namespace rw {

QString Blueprint::arch() const {
    if (!environment && record.rationale.target) {
        return record.rationale.target->machine.arch;
    }
    return QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64");
}

Blueprint blueprintOf(const Environment& environment) {
    environment.requireInstalled();
    return {environment.name(), environment.record(), environment.lock(), environment, lastCheck(environment)};
}

} // namespace rw
