#include "core/planning/stack_builder.h"

#include "core/planning/project_stack.h"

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
    for (const PackageNeed& package : alternative == nullptr ? QList<PackageNeed>() : alternative->packages) {
        packages.removeIf([&](const Requirement& other) { return other.name == package.requirement.name; });
        packages.append(package.requirement);
    }
    return packages;
}

/// Weighs one of the catalog's limits against the code's own pin of the same package.
/// Returns whether the limit is to be applied.
bool reconcile(const Bound& bound, const Candidate& candidate, bool pinsWin, QList<Requirement>& packages,
               QList<Message>& remarks) {
    const Requirement& limit = bound.requirement;
    const auto own = std::ranges::find(packages, limit.name, &Requirement::name);
    if (own == packages.end()) {
        return true;
    }
    // A pin of one of the framework's own dependencies was chosen for the old release, and is below a new one's floor.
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

void addPipPackages(const Situation& situation, const Choice& choice, bool exact, Stack& stack,
                    QList<Message>& remarks) {
    const Candidate& candidate = choice.candidate;
    const Build& build = *candidate.build;
    const Alternative* alternative = exact ? nullptr : alternativeFor(situation.needs, candidate);
    QList<Requirement> packages = packagesFor(situation.needs, alternative);

    QList<Bound> limits = candidate.framework->bounds;
    for (const Requirement& companion :
         candidate.isExtrapolated() ? QList<Requirement>() : candidate.release->companions) {
        limits.append({.requirement = companion, .isCompanion = true});
    }
    QStringList undeclared;
    for (const Bound& limit : std::as_const(limits)) {
        if (limit.releases.admits(candidate.release->version) && limit.python.admits(choice.python) &&
            reconcile(limit, candidate, exact || (alternative != nullptr && alternative->tested), packages, remarks)) {
            (limit.install ? undeclared : stack.constraints).append(limit.requirement.text());
        }
    }

    const Version full(candidate.version.text() + (build.local.isEmpty() ? "" : '+' + build.local));
    stack.requirements = {Requirement{build.package, Specifier::exactly(full), build.extras}.text()};
    for (QString partner : build.with) {
        stack.requirements.append(partner.replace("{version}", candidate.version.text()));
    }
    for (Requirement package : std::as_const(packages)) {
        // "torchvision==0.8.2+cu101" must follow the framework to whichever variant was chosen.
        const auto pinned = package.specifier.pinned();
        if (pinned && !pinned->local().isEmpty() && pinned->local() == situation.needs.variant) {
            package.specifier = Specifier::exactly(pinned->withoutLocal());
        }
        stack.requirements.append(package.text());
    }
    stack.requirements += undeclared;
    stack.patches += alternative == nullptr ? QList<Patch>() : alternative->patches;
}

void excludeOtherNames(const Catalog& catalog, const Candidate& candidate, Stack& stack) {
    const Framework* original = catalog.framework(candidate.framework->replaces);
    const Framework& framework = original == nullptr ? *candidate.framework : *original;
    stack.excludes = QStringList{framework.name} + framework.aliases;
    for (const QString& requirement : std::as_const(stack.requirements)) {
        stack.excludes.removeAll(Requirement::parse(requirement)->name);
    }
}

void addCuda(const Situation& situation, const Choice& choice, Stack& stack) {
    const Build& build = *choice.candidate.build;
    stack.cuda = build.cuda;
    stack.cudnn = build.cudnn;
    if (build.bundled) {
        return;
    }
    const std::array<const CudaLibrary*, 2> parts{situation.catalog.toolkit(build.cuda),
                                                  situation.catalog.cudnn(build.cudnn, build.cuda)};
    for (const CudaLibrary* part : parts) {
        if (part == nullptr) {
            continue;
        }
        stack.libraries += part->libraries;
        if (!choice.systemCuda) {
            stack.conda += part->conda;
            stack.downloadMb += part->downloadMb;
        }
    }
    if (choice.systemCuda) {
        stack.cudnn = build.cudnn.isNull() ? Version() : Version(choice.systemCuda->cudnn.series());
    }
    // conda-forge may have only a later, compatible cuDNN than the one that the build was tested with.
    for (const QString& spec : std::as_const(stack.conda)) {
        if (const Version offered(spec.section('=', 1, 1)); spec.startsWith("cudnn=") && !offered.isNull()) {
            stack.cudnn = Version(offered.series());
        }
    }
}

/// Equal cards are all left visible, for multi-GPU training.
void bindToGpu(const Target& target, Stack& stack) {
    const Gpu& gpu = *target.gpu();
    const QList<Gpu>& gpus = target.machine.gpus;
    const bool allEqual = std::ranges::all_of(gpus, [&](const Gpu& other) { return other.name == gpu.name; });
    if (gpus.size() > 1 && (target.gpuChosenByUser || !allEqual)) {
        stack.localVariables["CUDA_DEVICE_ORDER"] = "PCI_BUS_ID"; // The order in which nvidia-smi counts.
        stack.localVariables["CUDA_VISIBLE_DEVICES"] =
            gpu.uuid.startsWith("GPU-") && !gpu.mig ? gpu.uuid : QString::number(target.gpuIndex);
    }
}

Stack baseStack(const Needs& needs, const Version& python) {
    Stack stack{.python = python,
                .conda = {"python=" + python.text(), "pip"},
                .variables = needs.variables,
                .patches = needs.patches,
                .imports = needs.imports,
                .trials = needs.trials,
                .downloadMb = pythonDownloadMb + neighboursDownloadMb + needs.downloadMb};
    for (const CondaNeed& package : needs.conda) {
        stack.conda.append(package.spec);
    }
    stack.variables["PYTHONNOUSERSITE"] = "1";
    return stack;
}

} // namespace

const Alternative* alternativeFor(const Needs& needs, const Candidate& candidate) {
    const auto found = std::ranges::find_if(needs.alternatives, [&](const Alternative& alternative) {
        return alternative.framework.name == candidate.framework->name &&
               alternative.framework.specifier.admits(candidate.version);
    });
    return found == needs.alternatives.end() ? nullptr : &*found;
}

Stack buildStack(const Situation& situation, const Choice& choice, bool exact, QList<Message>& remarks) {
    const Candidate& candidate = choice.candidate;
    Stack stack = baseStack(situation.needs, choice.python);
    stack.device = choice.device;
    stack.framework = candidate.framework->name;
    stack.module = candidate.framework->module;
    stack.version = candidate.version;
    stack.index = candidate.build->index;
    stack.conda += candidate.build->conda;
    stack.downloadMb += candidate.build->downloadMb;
    addPipPackages(situation, choice, exact, stack, remarks);
    excludeOtherNames(situation.catalog, candidate, stack);
    if (choice.device == Device::Gpu) {
        addCuda(situation, choice, stack);
    }
    addProjectParts(situation, &choice, exact, stack, remarks);
    fitToMachine(situation, choice, stack);
    return stack;
}

void fitToMachine(const Situation& situation, const Choice& choice, Stack& stack) {
    stack.device = choice.device;
    if (choice.device == Device::Cpu) {
        stack.variables["CUDA_VISIBLE_DEVICES"] = "-1";
        return;
    }
    if (choice.systemCuda) {
        stack.systemLibraryFolders = {choice.systemCuda->libraryFolder};
    }
    bindToGpu(situation.target, stack);
    stack.compilesOnFirstUse =
        !runsMachineCode(choice.candidate.build->machineCode, situation.target.gpu()->capability);
    if (stack.compilesOnFirstUse) {
        // The default cache is too small to keep what the driver compiles, so every start would be slow.
        stack.variables["CUDA_CACHE_MAXSIZE"] = "4294967296";
    }
}

Stack buildPlainStack(const Situation& situation, const Version& python, QList<Message>& remarks) {
    Stack stack = baseStack(situation.needs, python);
    for (const Requirement& package : packagesFor(situation.needs, nullptr)) {
        stack.requirements.append(package.text());
    }
    addProjectParts(situation, nullptr, true, stack, remarks);
    return stack;
}

} // namespace rw
