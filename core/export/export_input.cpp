#include "core/export/export_input.h"

#include "core/environment/install/keeping.h"
#include "core/environment/verify/verifier.h"
#include "core/export/portable_parts.h"
#include "core/network/settings_file.h"
#include "core/packages/resolver.h"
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

QCoro::Task<ExportInput> exportInputOf(Environment environment, ExportFormat format, const Catalog* catalog,
                                       Operation* operation) {
    environment.requireInstalled();
    Update kept = co_await keepingUpdate(environment, {.withHashes = format.needsHashes()}, catalog, operation);
    Record& record = kept.to.record;
    QList<Message> notes = kept.change.notes;
    if (!kept.change.difference.isEmpty()) {
        notes.prepend(Message::tr("The export includes what was changed by hand."));
    }
    const std::optional<Trial> trial = lastTrial(environment);
    const ChangeSet patches = environment.journal(ChangeKind::ProjectPatch).applied();
    for (const SourceEdit& edit : sourceEditsOf(patches, record.spec.local.code.folder)) {
        if (!record.spec.projectEdits.contains(edit)) {
            record.spec.projectEdits.append(edit);
        }
    }
    co_return ExportInput{environment.name(),     record,       kept.to.lock, environment,
                          lastCheck(environment), std::nullopt, trial,        notes};
}

QCoro::Task<ExportInput> exportInputOfForeign(Environment environment, Contents contents, ExportFormat format,
                                              Operation* operation) {
    ExportInput input{environment.name(), contents.record, contents.lock};
    input.record.spec.packages.locked = true;
    if (!format.needsLock) {
        const Verification verification = co_await verifyContents(environment, contents, operation);
        input.check = {QDateTime::currentDateTime(), verification.report};
    } else if (format.needsHashes()) {
        input.lock = co_await withHashes(contents, environment.prefix(), operation);
        // Its conda packages may be from any channel, so conda-forge's builds of the same versions are locked.
        Spec condaPart = contents.record.spec;
        condaPart.packages.conda =
            condaPart.packages.conda.first(2) + pinnedCondaSpecs(input).sliced(2); // Python, pip, the rest.
        condaPart.packages.requirements.clear();
        Resolver resolver(condaPart, ToolCommands(condaPart, environment.prefix(), networkOf(operation)), operation);
        input.lock.conda = (co_await resolver.resolve()).conda;
        input.notes = input.lock.notes;
    }
    co_return input;
}

} // namespace rw
