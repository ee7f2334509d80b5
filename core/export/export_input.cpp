#include "core/export/export_input.h"

#include "core/patch/source_edits.h"
#include "core/run/last_trial.h"

#include <QSysInfo>

namespace rw {

QString ExportInput::arch() const {
    if (!environment && record.rationale.target) {
        return record.rationale.target->machine.arch;
    }
    return QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64");
}

ExportInput exportInputOf(const Environment& environment) {
    environment.requireInstalled();
    Record record = environment.record();
    const std::optional<Trial> trial = lastTrial(environment);
    const ChangeSet patches = environment.journal(ChangeKind::ProjectPatch).applied();
    for (const SourceEdit& edit : sourceEditsOf(patches, record.spec.local.code.folder)) {
        if (!record.spec.projectEdits.contains(edit)) {
            record.spec.projectEdits.append(edit);
        }
    }
    return {environment.name(), record, environment.lock(), environment, lastCheck(environment), std::nullopt, trial};
}

} // namespace rw
