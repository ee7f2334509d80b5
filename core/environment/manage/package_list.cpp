#include "core/environment/manage/package_list.h"

#include "core/environment/hand_changes.h"

#include <ranges>

namespace rw {
namespace {

/// Empty if nobody has asked for it by name.
Message whoAskedFor(const QString& name, const Record& record) {
    if (name == record.spec.frameworkPackage().name) {
        return Message::tr("The framework.");
    }
    for (const Amendment& amendment : record.request.amendments | std::views::reverse) {
        if (std::ranges::count(amendment.packages, name, &Requirement::name) > 0) {
            return Message::tr("Added after the install.");
        }
        if (std::ranges::count(amendment.kept, name, &Requirement::name) +
                std::ranges::count(amendment.additions, name, &Addition::name) >
            0) {
            return Message::tr("Installed by hand, and kept.");
        }
    }
    for (const PackageNeed& need : record.request.needs.packages) {
        if (need.requirement.name == name && !need.reason.isEmpty()) {
            return need.reason;
        }
    }
    return {};
}

} // namespace

PackageList listPackages(const Environment& environment) {
    const bool isOurs = !environment.isForeign();
    if (isOurs) {
        environment.requireInstalled();
    }
    const Contents contents = isOurs ? environment.contents() : Contents();
    const InstalledPackages installed(environment);
    const HandChanges changes = isOurs ? handChanges(environment, contents, installed) : HandChanges();
    const QMap<QString, QString> locked = versionsIn(contents.lock);
    PackageList list{.difference = changes.difference,
                     .editedFiles = pathsOf(handEdits(environment, contents.record.spec.patches, installed))};
    QSet<QString> listed;
    for (const InstalledPackage& package : installed.python()) {
        const auto isAmong = [&](const QList<InstalledPackage>& those) {
            return std::ranges::count(those, package.name, &InstalledPackage::name) > 0;
        };
        const bool isCondas = package.origin == InstalledPackage::Origin::Conda;
        ListedPackage row{package.name,
                          package.version.text(),
                          {},
                          isCondas,
                          whoAskedFor(package.name, contents.record),
                          installed.neededBy(package.name)};
        if (isAmong(changes.moved)) {
            row.locked = locked[package.name];
        } else if (isAmong(changes.added)) {
            row.reason = Message::tr("Installed by hand.");
        } else if (isCondas && !locked.contains(package.name)) {
            const auto own = std::ranges::find(installed.conda(), package.source, &CondaPackage::name);
            const QString was = locked.value(package.source + " (conda)");
            row.locked = was == own->version ? row.version : was;
        } else if (isOurs) {
            row.locked = row.version;
        }
        if (row.reason.isEmpty() && !row.neededBy.isEmpty()) {
            row.reason = Message::tr("Needed by %1.").arg(row.neededBy.join(", "));
        }
        list.packages.append(row);
        listed += {package.name, package.source};
    }
    for (const QString& name : changes.removed) {
        list.packages.append({.name = name, .locked = locked[name], .reason = Message::tr("Removed by hand.")});
    }
    for (const CondaPackage& package : installed.conda()) {
        if (!listed.contains(package.name)) {
            list.packages.append({package.name, package.version, locked.value(package.name + " (conda)"), true});
        }
    }
    for (ListedPackage& row : list.packages) {
        if (row.reason.isEmpty() && isOurs) {
            row.reason = row.locked.isEmpty() ? Message::tr("Installed by hand.") : Message::tr("Part of the stack.");
        }
    }
    return list;
}

} // namespace rw
