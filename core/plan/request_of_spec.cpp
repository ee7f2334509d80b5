#include "core/plan/request_of_spec.h"

#include "core/plan/requested_release.h"
#include "core/plan/spec_builder.h"
#include "core/project/fetch/git_address.h"

namespace rw {
namespace {

template <typename Item>
QList<Item> without(QList<Item> items, const QList<Item>& others) {
    items.removeIf([&](const Item& item) { return others.contains(item); });
    return items;
}

/// What the framework's build brings when nothing else is asked for.
Spec bareSpec(const Spec& spec, const PlanInput& input) {
    QList<Message> remarks;
    const auto judged = buildOf(input, spec, spec.runtime.device);
    return judged && input.target.has(judged->device) ? buildSpec(input, *judged, true, remarks)
                                                      : buildPlainSpec(input, spec.packages.python, remarks);
}

PackageNeed needOf(const Requirement& requirement, const Spec& spec) {
    return {.requirement = requirement,
            .trust = spec.packages.loosenable.contains(requirement.name) ? Trust::Declared : Trust::User,
            .module = spec.checks.packageModules.value(requirement.name)};
}

void addAdditions(const Spec& spec, Needs& needs) {
    for (const Addition& addition : spec.packages.additions) {
        PackageNeed need = needOf({addition.name}, spec);
        switch (addition.kind) {
        case Addition::Kind::Folder:
            needs.project->ownInstalls.append({addition});
            continue;
        case Addition::Kind::SidePackage:
            need.requirement = Requirement::parse(addition.source).value_or(need.requirement);
            break;
        case Addition::Kind::Git:
            need.address = GitAddress{addition.source, addition.revision, addition.subdirectory}.forPip();
            need.isEditable = addition.isEditable;
            break;
        case Addition::Kind::Address:
            need.address = addition.source;
        }
        needs.packages.append(need);
    }
}

} // namespace

Request requestOfSpec(const Spec& spec, const Catalog& catalog, const Target& target) {
    const PackageSpec& packages = spec.packages;
    Needs needs = needsOfRelease(spec);
    const ReachableHosts everywhere;
    const Spec bare = bareSpec(spec, {catalog, needs, target, everywhere});

    needs.variables = spec.runtime.variables;
    needs.patches = spec.patches;
    needs.imports = spec.checks.imports;
    needs.commandChecks = spec.checks.commands;
    needs.downloadMb = std::max<qint64>(0, packages.downloadMb - bare.packages.downloadMb);
    for (const QString& condaSpec : without(packages.conda, bare.packages.conda)) {
        needs.conda.append({condaSpec});
    }
    for (const Requirement& requirement : packages.requirements) {
        const bool isOwn =
            !bare.packages.requirements.contains(requirement) || packages.loosenable.contains(requirement.name);
        if (isOwn && requirement != spec.frameworkPackage()) {
            needs.packages.append(needOf(requirement, spec));
        }
    }
    if (packages.flexible) {
        needs.project = {.code = spec.local.code,
                         .date = packages.asOf,
                         .preferences = packages.preferences,
                         .limits = without(packages.constraints, bare.packages.constraints + packages.held),
                         .condaExtras = packages.condaExtras};
        for (const ProjectIndex& index : packages.projectIndexes) {
            needs.project->indexes.append({.index = index, .allowed = true});
        }
        for (const QString& name : spec.checks.essential) {
            needs.project->essential[name] = spec.checks.packageModules.value(name);
        }
        addAdditions(spec, needs);
    }
    Request request{needs};
    if (!packages.held.isEmpty()) {
        request.amendments.append({.limits = packages.held});
    }
    return request;
}

} // namespace rw
