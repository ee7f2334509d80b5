#include "core/knowledge/required_needs.h"

#include "core/base/failure.h"

namespace rw {

namespace {

/// "torchvision==0.8.2" alone still says which framework, and which releases of it, the code is for.
void inferFrameworkFromCompanion(const Requirement& package, const Catalog& catalog, Needs& needs) {
    const auto pinned = package.specifier.pinned();
    for (const Framework& framework : catalog.frameworks()) {
        for (const Release& release : framework.releases) {
            const bool matches = std::ranges::any_of(release.companions, [&](const Requirement& companion) {
                return companion.name == package.name && (!pinned || companion.specifier.admits(*pinned));
            });
            if (matches && framework.replaces.isEmpty() &&
                (needs.framework.isEmpty() || needs.framework == framework.name)) {
                needs.framework = framework.name;
                needs.versions = pinned ? Specifier::exactly(release.version) : Specifier();
            }
        }
    }
}

void takeFramework(const Requirement& requirement, const Framework& framework, Needs& needs) {
    needs.framework = framework.name;
    const auto pinned = requirement.specifier.pinned();
    if (pinned && !pinned->local().isEmpty()) {
        needs.variant = pinned->local();
        needs.versions = needs.versions & Specifier::exactly(pinned->withoutLocal());
    } else {
        needs.versions = needs.versions & requirement.specifier;
    }
}

} // namespace

Needs needsFromRequirements(const QList<Requirement>& requirements, const Catalog& catalog) {
    Needs needs;
    QStringList normalised = textsOf(requirements);
    for (const Requirement& requirement : requirements) {
        const Framework* framework = catalog.framework(requirement.name);
        if (requirement.name == "python") {
            const auto pinned = requirement.specifier.pinned();
            needs.python = needs.python & (pinned ? pythonSeries(*pinned) : requirement.specifier);
        } else if (framework != nullptr && (needs.framework.isEmpty() || needs.framework == framework->name)) {
            takeFramework(requirement, *framework, needs);
        } else {
            if (framework != nullptr) {
                needs.warnings.append(
                    Message::tr("Only the first framework is matched to the GPU. %1 is installed as written.")
                        .arg(requirement.text()));
            }
            needs.packages.append({requirement, Message::tr("You asked for it.")});
        }
    }
    for (const PackageNeed& package : std::as_const(needs.packages)) {
        if (needs.framework.isEmpty()) {
            inferFrameworkFromCompanion(package.requirement, catalog, needs);
        }
    }
    if (const auto pinned = needs.versions.pinned(); pinned && !needs.versions.admits(*pinned)) {
        throw badInput(
            Message::tr("--require: no version of %1 can satisfy %2.").arg(needs.framework).arg(needs.versions.text()));
    }
    needs.title = Message::verbatim(normalised.join(' '));
    needs.id = needs.framework.isEmpty() ? "python-env" : needs.framework;
    if (const auto pinned = needs.versions.pinned()) {
        needs.id += '-' + pinned->text();
    }
    normalised.sort();
    needs.fingerprint = normalised.join(' ');
    return needs;
}

} // namespace rw
