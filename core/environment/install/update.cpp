#include "core/environment/install/update.h"

#include "core/base/secrets.h"
#include "core/environment/activation.h"
#include "core/environment/install/additions.h"
#include "core/environment/install/snapshot.h"
#include "core/environment/installed_packages.h"
#include "core/environment/prefix_claim.h"
#include "core/network/network_check.h"
#include "core/network/settings_file.h"
#include "core/packages/failover.h"
#include "core/packages/resolver.h"
#include "core/patch/package_patches.h"
#include "core/system/process/in_background.h"
#include "core/system/process/runner.h"

#include <QDir>

namespace rw {
namespace {

QMap<QString, QString> versionsIn(const Lock& lock) {
    QMap<QString, QString> versions;
    for (const CondaPackage& package : lock.conda) {
        versions[package.name + " (conda)"] = package.version;
    }
    for (const PipPackage& package : lock.pip) {
        versions[package.name] = package.version.text();
    }
    return versions;
}

bool changesPython(const Update& from, const Update& to) {
    return from.record.spec.packages.python != to.record.spec.packages.python;
}

/// What is really there counts, in case the user has run pip since. Another Python starts without what they added.
QMap<QString, QString> versionsBefore(const Update& from, const Update& to, const QMap<QString, Version>& installed) {
    QMap<QString, QString> before = versionsIn(from.lock);
    for (const PipPackage& package : from.lock.pip + to.lock.pip) {
        if (!installed.contains(package.name)) {
            before.remove(package.name);
        }
    }
    for (const auto& [name, version] : installed.asKeyValueRange()) {
        const bool isLocked = !from.lock.pipVersion(name).isNull() || !to.lock.pipVersion(name).isNull();
        const bool isLost =
            changesPython(from, to) && !before.contains(name + " (conda)") && from.lock.added(name) == nullptr;
        if ((isLocked || isLost) && version.withoutLocal() != Version(before.value(name)).withoutLocal()) {
            before[name] = version.text();
        }
    }
    return before;
}

QStringList lockDifference(QMap<QString, QString> before, const Lock& after) {
    QStringList lines;
    for (const auto& [name, version] : versionsIn(after).asKeyValueRange()) {
        const QString was = before.take(name);
        if (was.isEmpty()) {
            lines.append("+ " + name + ' ' + version);
        } else if (was != version && (Version(was).isNull() || Version(was) != Version(version))) {
            lines.append(name + ' ' + was + " → " + version);
        }
    }
    for (const auto& [name, version] : before.asKeyValueRange()) {
        lines.append("- " + name + ' ' + version);
    }
    return lines;
}

/// For an unfinished install, which has no versions to compare yet.
QStringList specDifference(const PackageSpec& before, const PackageSpec& after) {
    const QStringList had = before.conda + textsOf(before.requirements + before.constraints);
    QStringList lines;
    for (const QString& line : after.conda + textsOf(after.requirements + after.constraints)) {
        if (!had.contains(line)) {
            lines.append("+ " + line);
        }
    }
    return lines;
}

/// The spec to resolve, so that what the first install did without, or took from conda, stays so.
Spec specKeeping(Spec wanted, const Spec& recorded, Lock& keep) {
    PackageSpec& packages = wanted.packages;
    if (!std::ranges::all_of(packages.conda,
                             [&](const QString& each) { return recorded.packages.conda.contains(each); })) {
        keep.conda.clear();
    }
    if (wanted.hasSameRelease(recorded)) {
        QStringList added = packages.condaExtras;
        added.removeIf([&](const QString& each) { return recorded.packages.condaExtras.contains(each); });
        packages.condaExtras = keep.condaExtras + added;
        if (!added.isEmpty()) {
            keep.conda.clear();
        }
    }
    packages.requirements.removeIf([&](const Requirement& each) {
        return keep.leftOut.contains(each.name) && packages.loosenable.contains(each.name) &&
               recorded.packages.requirements.contains(each);
    });
    // Only a flexible spec prefers wheels, and an update should not start a compiler. No limit gives way for that.
    if (!std::exchange(packages.flexible, true)) {
        packages.held += packages.constraints;
    }
    return wanted;
}

QCoro::Task<> resolveInto(Lock* lock, Spec asked, Lock keep, QString prefix, Operation* operation) {
    Resolver resolver(asked, ToolCommands(asked, prefix, networkOf(operation)), operation);
    *lock = co_await resolver.resolve(keep);
}

Message notChanged() {
    return Message::tr("The packages could not be changed.");
}

/// What is removed stays in micromamba's cache, so the way back needs no download.
QCoro::Task<> moveConda(Environment environment, Update from, Update to, Operation* operation) {
    const ToolCommands commands(to.record.spec, environment.prefix(), networkOf(operation));
    commands.writePackageLists(to.lock);
    if (!settleCondaPackages(environment, to.lock)) {
        co_await requireSuccess(commands.installConda(), notChanged(), operation);
    }
    QStringList surplus;
    for (const CondaPackage& package : std::as_const(from.lock.conda)) {
        const bool isKept = std::ranges::count(to.lock.conda, package.name, &CondaPackage::name) > 0;
        if (!isKept && QFileInfo::exists(environment.prefix() + "/conda-meta/" + package.stem() + ".json")) {
            surplus.append(package.name);
        }
    }
    if (!surplus.isEmpty()) {
        co_await requireSuccess(commands.removeConda(surplus), notChanged(), operation);
    }
}

QCoro::Task<> movePackages(Environment environment, Update from, Update to, Operation* operation) {
    // Removals come first: they need the old Python, and a package that goes may share its files with one that comes.
    QStringList surplus;
    if (environment.python() == from.record.spec.packages.python) {
        surplus = environment.packages().keys();
    }
    surplus.removeIf([&](const QString& name) {
        const bool isCondas = std::ranges::count(from.lock.conda, name, &CondaPackage::name) > 0;
        const bool stays = !to.lock.pipVersion(name).isNull() && !changesPython(from, to);
        return isCondas || stays || from.lock.pipVersion(name).isNull();
    });
    if (!surplus.isEmpty()) {
        const ToolCommands old(from.record.spec, environment.prefix(), networkOf(operation));
        old.writePackageLists(from.lock);
        co_await requireSuccess(old.removePip(surplus), notChanged(), operation);
    }
    co_await moveConda(environment, from, to, operation);
    if (!settlePipPackages(environment.sitePackages(), to.lock)) {
        const ToolCommands commands(to.record.spec, environment.prefix(), networkOf(operation));
        co_await requireSuccess(commands.installPip(), notChanged(), operation);
    }
}

QCoro::Task<bool> frameworkImports(Environment environment, QString module, Operation* operation) {
    Command command =
        environment.command({"python", "-c", "import " + (module.isEmpty() ? "os" : module)}, networkOf(operation));
    command.folder = environment.stateFolder();
    command.timeLimit = std::chrono::minutes(10);
    const ProcessResult result = co_await runCommand(command, operation);
    co_return result.succeeded();
}

QCoro::Task<> moveForward(Environment environment, Update from, Update to, Operation* operation) {
    const Spec& spec = to.record.spec;
    const bool imported = co_await frameworkImports(environment, spec.framework.module, operation);
    const Attempt move = [&] { return movePackages(environment, from, to, operation); };
    const Downloads downloads{spec, environment.prefix(), [&] { return to.lock; }};
    co_await withFailover(move, downloads, operation);
    environment.save(to.record, to.lock);
    writeActivation(environment, spec);
    if (!spec.hasSameRelease(from.record.spec) ||
        spec.packages.additions.size() > from.record.spec.packages.additions.size()) {
        const QList<Message> leftOut = co_await installAdditions(environment, operation);
        operation->say(Message::sentences(leftOut).text());
    }
    const ChangeJournal journal = environment.journal(ChangeKind::PackagePatch);
    journal.forgetReplaced();
    journal.apply(pendingPatches(environment.prefix(), spec, to.lock));
    if (imported) {
        const bool stillImports = co_await frameworkImports(environment, spec.framework.module, operation);
        if (!stillImports) {
            throw Failure(Message::tr("With this fix the framework would no longer import."));
        }
    }
}

/// Returns how that went.
QCoro::Task<Message> moveBack(Environment environment, Update from, Update to, Snapshot snapshot, Operation* failed) {
    // A job of its own, since a cancelled one starts nothing.
    Operation restoring;
    restoring.network = failed->network;
    restoring.launcher = failed->launcher;
    restoring.logTo(environment.logPath());
    Message outcome = Message::tr("The environment is as it was.");
    try {
        co_await moveConda(environment, from, to, &restoring);
    } catch (const Failure&) {
        outcome = Message::tr("Some conda packages could not be put back. Install again to restore them.");
    }
    const auto restore = [&] { snapshot.restore(); };
    co_await inBackground(restore);
    environment.save(to.record, to.lock);
    writeActivation(environment, to.record.spec);
    co_return outcome;
}

} // namespace

QCoro::Task<Update> prepareUpdate(Environment environment, Record wanted, Operation* operation) {
    const Spec recorded = environment.record().spec;
    const Amendment last = wanted.request.amendments.value(wanted.request.amendments.size() - 1);
    Update update{.record = wanted,
                  .onlyVariables = last.packages.isEmpty() && last.limits.isEmpty() && last.conda.isEmpty()};
    if (environment.isInstalled() && update.onlyVariables) {
        update.lock = environment.lock();
        update.record.spec.packages = recorded.packages;
    } else if (environment.isInstalled()) {
        const PrefixClaim claim(environment);
        const Update before{environment.record(), environment.lock()};
        Lock keep = before.lock;
        const Spec asked = specKeeping(wanted.spec, recorded, keep);
        const Attempt resolve = [&] { return resolveInto(&update.lock, asked, keep, environment.prefix(), operation); };
        const Downloads downloads{asked, environment.prefix()};
        co_await checkNetwork(operation);
        co_await withFailover(resolve, downloads, operation);
        for (const QString& name : std::as_const(update.lock.leftOut)) {
            if (!keep.pipVersion(name).isNull() && update.lock.pipVersion(name).isNull()) {
                throw Failure(Message::tr("This fix is not made, since the environment would lose %1.").arg(name));
            }
        }
        // What was compiled for one Python and framework is built again for another.
        if (wanted.spec.hasSameRelease(recorded)) {
            update.lock.additions = keep.additions;
        }
        update.lock.leftOut += keep.leftOut;
        update.lock.leftOut.removeIf([&](const QString& name) { return !update.lock.pipVersion(name).isNull(); });
        update.difference = lockDifference(versionsBefore(before, update, environment.packages()), update.lock);
        for (const Addition& addition : wanted.spec.packages.additions) {
            if (std::ranges::count(recorded.packages.additions, addition.name, &Addition::name) == 0) {
                update.difference.append("+ " + maskSecrets(addition.source));
            }
        }
    } else {
        update.difference = specDifference(recorded.packages, wanted.spec.packages);
    }
    for (const auto& [name, value] : wanted.spec.runtime.variables.asKeyValueRange()) {
        if (recorded.runtime.variables.value(name) != value) {
            update.difference.append(name + '=' + value);
        }
    }
    co_return update;
}

QCoro::Task<> applyUpdate(Environment environment, Update update, Operation* operation) {
    const PrefixClaim claim(environment);
    if (!environment.isInstalled()) {
        environment.begin(update.record);
        co_return;
    }
    if (update.onlyVariables) {
        environment.save(update.record, update.lock);
        writeActivation(environment, update.record.spec);
        co_return;
    }
    co_await checkNetwork(operation);
    const Update before{environment.record(), environment.lock()};
    Snapshot snapshot{environment.stateFolder() + "/before-repair",
                      {environment.sitePackages(before.record.spec.packages.python),
                       environment.sitePackages(update.record.spec.packages.python), environment.prefix() + "/bin",
                       environment.journal(ChangeKind::PackagePatch).folder}};
    snapshot.folders.removeDuplicates();
    const auto take = [&] { snapshot.take(); };
    co_await inBackground(take);

    std::optional<Failure> failure;
    try {
        co_await moveForward(environment, before, update, operation);
    } catch (const Failure& thrown) {
        failure = thrown;
    }
    if (failure) {
        const Message outcome = co_await moveBack(environment, update, before, snapshot, operation);
        throw failure->saying(Message::sentences({failure->message, outcome}));
    }
    const auto discard = [&] { snapshot.discard(); };
    co_await inBackground(discard);
}

} // namespace rw
