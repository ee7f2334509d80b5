#include "core/model/request.h"

namespace rw {

void Overrides::require(const QStringList& texts) {
    QList<Requirement> wanted;
    std::ranges::transform(texts, std::back_inserter(wanted), parseOrExplain);
    for (const Requirement& each : std::as_const(wanted)) {
        requirements.removeIf([&](const Requirement& earlier) { return earlier.name == each.name; });
        without.removeAll(each.name);
    }
    requirements += wanted;
}

void Overrides::setLeftOut(const QString& package, bool isLeftOut) {
    without.removeAll(normalisedName(package));
    if (isLeftOut) {
        without.append(normalisedName(package));
    }
}

void Overrides::chooseFramework(const QString& name) {
    framework = name;
    without.removeAll(name);
}

QList<Requirement> Request::limits() const {
    QList<Requirement> all;
    for (const Amendment& amendment : amendments) {
        all += amendment.limits;
    }
    return all;
}

QStringList Request::dropped() const {
    QStringList names;
    for (const Amendment& amendment : amendments) {
        for (const Requirement& added : amendment.packages + amendment.kept) {
            names.removeAll(added.name);
        }
        for (const Addition& added : amendment.additions) {
            names.removeAll(added.name);
        }
        names += amendment.dropped;
    }
    return names;
}

QStringList Request::namedPackages() const {
    QStringList names;
    for (const PackageNeed& package : needs.packages) {
        if (package.trust == Trust::User) {
            names.append(package.requirement.name);
        }
    }
    for (const Amendment& amendment : amendments) {
        std::ranges::transform(amendment.packages, std::back_inserter(names), &Requirement::name);
    }
    const QStringList gone = dropped();
    names.removeIf([&](const QString& name) { return gone.contains(name); });
    names.removeDuplicates();
    return names;
}

Needs needsOfRelease(const Spec& spec) {
    const Version& version = spec.framework.version;
    return {.framework = spec.framework.name,
            .versions = version.isNull() ? Specifier() : Specifier::exactly(version),
            .python = pythonSeries(spec.packages.python)};
}

} // namespace rw
