#include "core/environment/stack_limits.h"

#include "core/knowledge/libraries.h"

#include <QRegularExpression>

namespace rw {

QList<Requirement> stackLimits(const Spec& spec, const InstalledPackages& installed) {
    static const QRegularExpression partOfTheBuild(R"(\A(nvidia-(?!ml-py).*|triton|jaxlib|jax-cuda.*)\z)");
    const QString framework = spec.frameworkPackage().name;
    const auto versionOf = [&](const QString& name) { return installed.python().value(name).version; };
    QList<Requirement> limits = spec.packages.constraints + installed.requirementsOf(framework);
    for (const Clash& clash : Libraries::builtIn().clashes()) {
        if (const Version version = versionOf(clash.with.name);
            !version.isNull() && clash.with.specifier.admits(version)) {
            limits.append(clash.needs);
        }
    }
    QMap<QString, Specifier> ranges;
    for (const Requirement& limit : std::as_const(limits)) {
        // One that the install has had to give up is no longer a limit.
        const Version version = versionOf(limit.name);
        if (!limit.specifier.isEmpty() &&
            (version.isNull() || limit.specifier.admits(version) || spec.packages.held.contains(limit)) &&
            limit.specifier.overlaps(ranges.value(limit.name))) {
            ranges[limit.name] = ranges[limit.name] & limit.specifier;
        }
    }
    for (const QString& name : spec.packages.excludes) {
        ranges[name] = *Specifier::parse("<0");
    }
    for (const InstalledPackage& package : installed.python()) {
        if (package.name == framework || package.name.contains(partOfTheBuild) ||
            spec.packages.excludes.contains(package.name)) {
            ranges[package.name] = package.pin().specifier;
        }
    }
    QList<Requirement> merged;
    for (const auto& [name, range] : ranges.asKeyValueRange()) {
        merged.append({name, range});
    }
    return merged;
}

} // namespace rw
