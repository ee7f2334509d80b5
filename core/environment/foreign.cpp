#include "core/environment/foreign.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/installed_packages.h"
#include "core/knowledge/libraries.h"
#include "core/knowledge/required_needs.h"
#include "core/plan/planner.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>

namespace rw {
namespace {

QStringList foldersIn(const QString& folder) {
    constexpr qsizetype most = 300; // A folder of data can hold millions.
    QStringList folders;
    qsizetype seen = 0;
    for (const auto& entry : QDirListing(folder, QDirListing::IteratorFlag::IncludeHidden)) {
        if (++seen > most) {
            break;
        }
        if (entry.isDir()) {
            folders.append(entry.filePath());
        }
    }
    return folders;
}

/// Without the installers, and what belongs to conda or the system and not to the student's work.
QList<InstalledPackage> ownPackages(const InstalledPackages& installed) {
    QList<InstalledPackage> packages = installed.python().values();
    packages.removeIf([](const InstalledPackage& package) {
        return QStringList{"pip", "setuptools", "wheel"}.contains(package.name) ||
               Libraries::builtIn().isDebris(package.name);
    });
    return packages;
}

QStringList ownCondaPackages(const InstalledPackages& installed) {
    QStringList names = installed.condaLeaves();
    names.removeIf([](const QString& name) { return name.startsWith('_') || Libraries::builtIn().isDebris(name); });
    return names;
}

/// The one that a paper is most likely written for. TensorFlow is often there only for TensorBoard.
InstalledPackage frameworkAmong(const QList<InstalledPackage>& packages, const Catalog& catalog) {
    InstalledPackage found;
    for (const InstalledPackage& package : packages) {
        if (catalog.framework(package.name) != nullptr &&
            (found.name.isEmpty() || package.name == "torch" || package.name.endsWith("-gpu")) &&
            found.name != "torch") {
            found = package;
        }
    }
    return found;
}

} // namespace

QList<Environment> findForeignEnvironments() {
    const QString home = QDir::homePath();
    QStringList places = QString::fromUtf8(readIfPresent(home + "/.conda/environments.txt")).split('\n');
    places += {qEnvironmentVariable("CONDA_PREFIX"), qEnvironmentVariable("VIRTUAL_ENV")};
    places += foldersIn(qEnvironmentVariable("WORKON_HOME", home + "/.virtualenvs"));
    places += foldersIn(home + "/.local/share/virtualenvs") + foldersIn(home + "/.local/share/mamba/envs");
    for (const QString& folder : foldersIn(home)) {
        places += QStringList{folder} + foldersIn(folder + "/envs");
        for (const QString& inner : QFileInfo(folder).isHidden() ? QStringList() : foldersIn(folder)) {
            places += {inner, inner + "/.venv", inner + "/venv"};
        }
    }
    QMap<QString, Environment> found;
    for (const QString& place : std::as_const(places)) {
        try {
            if (QFileInfo::exists(place.trimmed() + "/bin") && Environment::at(place.trimmed()).isForeign()) {
                const Environment environment = Environment::at(place.trimmed());
                found[environment.prefix()] = environment;
            }
        } catch (const Failure&) {
            continue; // A path that no environment can have.
        }
    }
    return found.values();
}

Request requestOfForeign(const Environment& environment, const Overrides& overrides, const Catalog& catalog) {
    const InstalledPackages installed(environment);
    QList<InstalledPackage> packages = ownPackages(installed);
    const InstalledPackage framework = frameworkAmong(packages, catalog);
    packages.removeIf([&](const InstalledPackage& package) {
        return overrides.without.contains(package.name) ||
               std::ranges::count(overrides.requirements, package.name, &Requirement::name) > 0;
    });
    Needs needs = needsFromRequirements(overrides.requirements, catalog);
    if (needs.framework.isEmpty() && !framework.name.isEmpty()) {
        needs = needsFromRequirements(QList{framework.pin()} + overrides.requirements, catalog);
    }
    needs.id = QString(environment.name())
                   .remove(QRegularExpression(R"(\A\W+|[^\w.+-])", QRegularExpression::UseUnicodePropertiesOption)) +
               "-copy";
    needs.title = Message::tr("A copy of %1").arg(environment.name());
    needs.fingerprint.prepend("copy " + environment.prefix() + ' ');
    needs.python = needs.python.isEmpty() ? pythonSeries(environment.python()) : needs.python;
    ProjectNeeds& project = needs.project.emplace();
    project.date = overrides.date;
    project.copyOf = environment.prefix();
    project.writtenFor = {framework.version.withoutLocal(), environment.python()};
    project.dateReason = project.framework.reason = project.python.reason =
        Message::tr("It is installed in %1.").arg(environment.name());
    project.condaExtras = ownCondaPackages(installed).filter(QRegularExpression(R"(\A(?!cud|nccl|pytorch|cpuonly))"));

    const QSet<QString> ofFramework = installed.withDependencies({framework.name}, false);
    for (const InstalledPackage& package : packages) {
        const Requirement pin{package.name, Specifier::exactly(package.version.withoutLocal())};
        PackageNeed need{
            .requirement = pin, .reason = project.dateReason, .trust = Trust::Declared, .module = package.module()};
        using enum InstalledPackage::Origin;
        if (catalog.framework(package.name) == catalog.framework(framework.name) && !framework.name.isEmpty()) {
            continue;
        }
        if (package.origin == Local) {
            if (const auto addition = package.asAddition()) {
                project.ownInstalls.append({*addition});
            } else {
                needs.warnings.append(
                    Message::tr("%1 is left out: it was installed from files that are no longer there.")
                        .arg(package.name));
            }
        } else if (package.origin == Git || package.origin == Address) {
            need.address = package.origin == Git ? "git+" + package.source + '@' + package.commit : package.source;
            needs.packages.append(need);
        } else if (installed.neededBy(package.name).isEmpty() && !ofFramework.contains(package.name)) {
            needs.packages.append(need);
            project.essential[package.name] = need.module;
        } else {
            project.preferences.append(pin);
        }
    }
    return {needs, overrides};
}

Contents contentsOfForeign(const Environment& environment, const Catalog& catalog, const Target& target) {
    const InstalledPackages installed(environment);
    Contents contents{{requestOfForeign(environment, {}, catalog), "installed"}};
    Needs& needs = contents.record.request.needs;
    needs.title = Message::verbatim(environment.name());
    const ReachableHosts everywhere;
    const Plan plan = makePlan({catalog, needs, target, everywhere});
    contents.record.rationale = rationaleOf(plan, nullptr, target);
    contents.record.rationale.optionTitle = Message::tr("As it is installed, not by Repro Wizard");

    Spec& spec = contents.record.spec;
    spec.packages = {.python = environment.python(), .conda = {"python=" + environment.python().text(), "pip"}};
    spec.packages.conda += ownCondaPackages(installed);
    contents.lock.conda = installed.conda();
    const QList<InstalledPackage> packages = ownPackages(installed);
    if (const InstalledPackage own = frameworkAmong(packages, catalog); !own.name.isEmpty()) {
        const Framework& framework = *catalog.framework(own.name);
        spec.framework = {framework.name, framework.module, own.version.withoutLocal()};
        for (const Build& build : framework.builds) {
            if (!own.version.local().isEmpty() && build.local == own.version.local() &&
                build.releases.admits(spec.framework.version)) {
                spec.framework.index = build.index;
            }
        }
        spec.packages.requirements.append(own.pin());
        spec.runtime.device = target.has(Device::Gpu) ? Device::Gpu : Device::Cpu;
    }
    for (const InstalledPackage& package : packages) {
        if (const auto addition = package.asAddition()) {
            spec.packages.additions.append(*addition);
            contents.lock.additions.append({package.name, package.commit, package.version});
        } else if (package.origin == InstalledPackage::Origin::Local) {
            contents.lock.leftOut.append(package.name);
        } else {
            contents.lock.pip.append({package.name, package.version});
        }
        if (installed.neededBy(package.name).isEmpty()) {
            spec.checks.essential.append(package.name);
        }
    }
    return contents;
}

} // namespace rw
