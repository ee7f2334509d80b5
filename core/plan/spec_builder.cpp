#include "core/plan/spec_builder.h"

#include "core/plan/project_spec.h"

namespace rw {
namespace {

constexpr qint64 pythonDownloadMb = 80;
constexpr qint64 neighboursDownloadMb = 40;

QList<Requirement> packagesFor(const Needs& needs, const Alternative* alternative) {
    QList<Requirement> packages;
    for (const PackageNeed& package : needs.packages) {
        if (!needs.project || !isAddition(package)) {
            packages.append(package.requirement);
        }
    }
    if (alternative == nullptr) {
        return packages;
    }
    for (const PackageNeed& package : alternative->packages) {
        packages.removeIf([&](const Requirement& other) { return other.name == package.requirement.name; });
        packages.append(package.requirement);
    }
    return packages;
}

/// Weighs one of the catalog's limits against the code's own pin of the same package.
/// Returns whether the limit is to be applied.
bool reconcile(const Bound& bound, const ReleaseBuild& candidate, bool pinsWin, QList<Requirement>& packages,
               QList<Message>& remarks) {
    const Requirement& limit = bound.requirement;
    const auto own = std::ranges::find(packages, limit.name, &Requirement::name);
    if (own == packages.end()) {
        return true;
    }
    // The code pinned this dependency for its old release, so the pin is probably too low for the new one.
    const bool outdated = !pinsWin && !bound.isCompanion && own->specifier.pinned();
    if (!outdated && own->specifier.overlaps(limit.specifier)) {
        return true;
    }
    if (pinsWin) {
        remarks.append(Message::tr("%1 is kept as asked, although %2 is known to need %3.")
                           .arg(own->text())
                           .arg(candidate.title())
                           .arg(limit.text()));
        return false;
    }
    remarks.append(
        Message::tr("%1 becomes %2, to go with %3.").arg(own->text()).arg(limit.text()).arg(candidate.title()));
    own->specifier = limit.specifier;
    return true;
}

void addPipPackages(const PlanInput& input, const JudgedBuild& judged, bool exact, Spec& spec,
                    QList<Message>& remarks) {
    const ReleaseBuild& candidate = judged.candidate;
    const Build& build = *candidate.build;
    const Alternative* alternative = exact ? nullptr : alternativeFor(input.needs, candidate);
    QList<Requirement> packages = packagesFor(input.needs, alternative);

    QList<Bound> limits = candidate.framework->bounds;
    if (!candidate.isExtrapolated()) {
        for (const Requirement& companion : candidate.release->companions) {
            limits.append({.requirement = companion, .isCompanion = true});
        }
    }
    QList<Requirement> undeclared;
    for (const Bound& limit : std::as_const(limits)) {
        const bool isByUser =
            input.needs.project && std::ranges::any_of(input.needs.packages, [&](const PackageNeed& need) {
                return need.trust == Trust::User && need.requirement.name == limit.requirement.name;
            });
        const bool pinsWin = exact || isByUser || (alternative != nullptr && alternative->tested);
        if (limit.releases.admits(candidate.release->version) && limit.python.admits(judged.python) &&
            reconcile(limit, candidate, pinsWin, packages, remarks)) {
            (limit.install ? undeclared : spec.packages.constraints).append(limit.requirement);
        }
    }

    const Version full(candidate.version.text() + (build.local.isEmpty() ? "" : '+' + build.local));
    spec.packages.requirements = {Requirement{build.package, Specifier::exactly(full), build.extras}};
    for (QString partner : build.with) {
        spec.packages.requirements.append(parseOrExplain(partner.replace("{version}", candidate.version.text())));
    }
    for (Requirement package : std::as_const(packages)) {
        // "torchvision==0.8.2+cu101" must follow the framework to whichever variant was chosen.
        const auto pinned = package.specifier.pinned();
        if (pinned && !pinned->local().isEmpty() && pinned->local() == input.needs.variant) {
            package.specifier = Specifier::exactly(pinned->withoutLocal());
        }
        spec.packages.requirements.append(package);
    }
    spec.packages.requirements += undeclared;
    if (alternative != nullptr) {
        spec.patches += alternative->patches;
    }
}

void excludeOtherNames(const Catalog& catalog, const ReleaseBuild& candidate, Spec& spec) {
    const Framework* original = catalog.framework(candidate.framework->replaces);
    const Framework& framework = original == nullptr ? *candidate.framework : *original;
    spec.packages.excludes = QStringList{framework.name} + framework.aliases;
    for (const Requirement& requirement : std::as_const(spec.packages.requirements)) {
        spec.packages.excludes.removeAll(requirement.name);
    }
}

void addCuda(const PlanInput& input, const JudgedBuild& judged, Spec& spec) {
    const Build& build = *judged.candidate.build;
    spec.framework.cuda = build.cuda;
    spec.framework.cudnn = build.cudnn;
    if (build.bundled) {
        return;
    }
    const std::array<const CudaLibrary*, 2> parts{input.catalog.toolkit(build.cuda),
                                                  input.catalog.cudnn(build.cudnn, build.cuda)};
    for (const CudaLibrary* part : parts) {
        if (part == nullptr) {
            continue;
        }
        spec.framework.libraries += part->libraries;
        if (!judged.systemCuda) {
            spec.packages.conda += part->conda;
            spec.packages.downloadMb += part->downloadMb;
        }
    }
    if (judged.systemCuda) {
        spec.framework.cudnn = build.cudnn.isNull() ? Version() : Version(judged.systemCuda->cudnn.series());
    }
    // conda-forge may have only a later, compatible cuDNN than the one that the build was tested with.
    for (const QString& condaSpec : std::as_const(spec.packages.conda)) {
        if (const Version offered(condaSpec.section('=', 1, 1)); condaSpec.startsWith("cudnn=") && !offered.isNull()) {
            spec.framework.cudnn = Version(offered.series());
        }
    }
}

/// Equal cards are all left visible, for multi-GPU training. If the first is busy, the chosen one goes before it.
void bindToGpu(const Target& target, Spec& spec) {
    const QList<Gpu>& gpus = target.machine.gpus;
    const bool allEqual = std::ranges::all_of(gpus, [&](const Gpu& other) { return other.name == target.gpu()->name; });
    const bool isAlone = target.gpuChosenByUser || !allEqual;
    if (gpus.size() < 2 || (!isAlone && target.gpuIndex == 0)) {
        return;
    }
    // By number, since PyTorch 1.13 counts no GPU when it is given a UUID.
    QStringList numbers{QString::number(target.gpuIndex)};
    for (qsizetype other = 0; !isAlone && other < gpus.size(); ++other) {
        numbers.append(QString::number(other));
    }
    numbers.removeDuplicates();
    spec.local.variables["CUDA_DEVICE_ORDER"] = "PCI_BUS_ID"; // The order in which nvidia-smi counts.
    spec.local.variables["CUDA_VISIBLE_DEVICES"] = numbers.join(',');
}

Spec baseSpec(const Needs& needs, const Version& python) {
    Spec spec{.packages = {.python = python,
                           .conda = {"python=" + python.text(), "pip"},
                           .downloadMb = pythonDownloadMb + neighboursDownloadMb + needs.downloadMb},
              .runtime = {.variables = needs.variables},
              .checks = {needs.imports, needs.commandChecks},
              .patches = needs.patches};
    for (const CondaNeed& package : needs.conda) {
        spec.packages.conda.append(package.condaSpec);
    }
    spec.runtime.variables["PYTHONNOUSERSITE"] = "1";
    return spec;
}

} // namespace

const Alternative* alternativeFor(const Needs& needs, const ReleaseBuild& candidate) {
    const auto found = std::ranges::find_if(needs.alternatives, [&](const Alternative& alternative) {
        return alternative.framework.name == candidate.framework->name &&
               alternative.framework.specifier.admits(candidate.version);
    });
    return found == needs.alternatives.end() ? nullptr : &*found;
}

Spec buildSpec(const PlanInput& input, const JudgedBuild& judged, bool exact, QList<Message>& remarks) {
    const ReleaseBuild& candidate = judged.candidate;
    Spec spec = baseSpec(input.needs, judged.python);
    spec.runtime.device = judged.device;
    spec.framework.name = candidate.framework->name;
    spec.framework.module = candidate.framework->module;
    spec.framework.version = candidate.version;
    spec.framework.index = candidate.build->index;
    spec.packages.conda += candidate.build->conda;
    spec.packages.downloadMb += candidate.build->downloadMb;
    addPipPackages(input, judged, exact, spec, remarks);
    excludeOtherNames(input.catalog, candidate, spec);
    if (judged.device == Device::Gpu) {
        addCuda(input, judged, spec);
    }
    addProjectParts(input, &judged, exact, spec, remarks);
    fitToMachine(input, judged, spec);
    return spec;
}

void fitToMachine(const PlanInput& input, const JudgedBuild& judged, Spec& spec) {
    spec.runtime.device = judged.device;
    for (const Setting& setting : judged.candidate.framework->settings) {
        if (setting.releases.admits(judged.candidate.version) &&
            setting.device.value_or(judged.device) == judged.device) {
            QMap<QString, QString> variables = setting.variables;
            variables.insert(spec.runtime.variables);
            spec.runtime.variables = variables;
        }
    }
    if (judged.device == Device::Cpu) {
        spec.runtime.variables["CUDA_VISIBLE_DEVICES"] = "-1";
        return;
    }
    // What a repair did for want of a GPU must not hide one.
    spec.runtime.variables.remove("REPRO_WIZARD_ADAPT_CUDA_ON_CPU");
    spec.runtime.variables.remove("REPRO_WIZARD_ADAPT_CUDA_TEST");
    if (judged.systemCuda) {
        spec.local.libraryFolders = {judged.systemCuda->libraryFolder};
    }
    bindToGpu(input.target, spec);
    spec.runtime.compilesOnFirstUse =
        !runsMachineCode(judged.candidate.build->machineCode, input.target.gpu()->capability);
    if (spec.runtime.compilesOnFirstUse) {
        // The default cache is too small to keep what the driver compiles, so every start would be slow.
        spec.runtime.variables["CUDA_CACHE_MAXSIZE"] = "4294967296";
    }
}

Spec buildPlainSpec(const PlanInput& input, const Version& python, QList<Message>& remarks) {
    Spec spec = baseSpec(input.needs, python);
    spec.packages.requirements = packagesFor(input.needs, nullptr);
    addProjectParts(input, nullptr, true, spec, remarks);
    return spec;
}

} // namespace rw
