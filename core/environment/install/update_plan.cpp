// Working out an update.

#include "core/base/secrets.h"
#include "core/environment/hand_changes.h"
#include "core/environment/history.h"
#include "core/environment/install/update.h"
#include "core/environment/prefix_claim.h"
#include "core/knowledge/libraries.h"
#include "core/network/network_check.h"
#include "core/network/settings_file.h"
#include "core/packages/failover.h"
#include "core/packages/resolver.h"

namespace rw {
namespace {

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

QCoro::Task<Lock> resolveNear(Spec asked, Lock keep, QString prefix, Operation* operation) {
    Lock lock;
    const Attempt resolve = [&] { return resolveInto(&lock, asked, keep, prefix, operation); };
    const Downloads downloads{asked, prefix};
    co_await withFailover(resolve, downloads, operation);
    co_return lock;
}

/// Resolves only what `asked` has beyond the lock, which is quick and leaves all else as it is. Nothing if the lock's
/// own packages would have to change.
QCoro::Task<std::optional<Lock>> resolveOnlyNew(Spec asked, Spec recorded, Lock keep, QString prefix,
                                                Operation* operation) {
    PackageSpec& packages = asked.packages;
    const auto movesOne = [&](const Requirement& each) {
        const bool isNew =
            !recorded.packages.requirements.contains(each) && !recorded.packages.constraints.contains(each);
        return isNew && !keep.pipVersion(each.name).isNull() && !keep.has(each);
    };
    if (keep.conda.isEmpty() || !asked.hasSameRelease(recorded) ||
        std::ranges::any_of(packages.requirements + packages.constraints, movesOne)) {
        co_return std::nullopt;
    }
    const Requirement framework = asked.frameworkPackage();
    packages.requirements.removeIf([&](const Requirement& each) {
        return each != framework &&
               (recorded.packages.requirements.contains(each) || (keep.has(each) && each.extras.isEmpty()));
    });
    const Lock found = co_await resolveNear(asked, keep, prefix, operation);
    Lock merged = keep;
    for (const PipPackage& package : found.pip) {
        if (const Version had = keep.pythonPackages().value(package.name); had.isNull()) {
            merged.pip.append(package);
        } else if (had != package.version) {
            co_return std::nullopt;
        }
    }
    const auto isNewClash = [&](const Clash& clash) {
        const auto breaks = [&](const Lock& lock) {
            return lock.has(clash.with) && !lock.pipVersion(clash.needs.name).isNull() && !lock.has(clash.needs);
        };
        return breaks(merged) && !breaks(keep);
    };
    if (found.condaExtras != keep.condaExtras || std::ranges::any_of(Libraries::builtIn().clashes(), isNewClash)) {
        co_return std::nullopt;
    }
    std::ranges::sort(merged.pip, {}, &PipPackage::name);
    merged.leftOut += found.leftOut;
    co_return merged;
}

QCoro::Task<Lock> resolveUpdate(Environment environment, Contents from, Spec wanted, QList<Requirement> limits,
                                Operation* operation) {
    const PrefixClaim claim(environment);
    Lock keep = from.lock;
    Spec asked = specKeeping(wanted, from.record.spec, keep);
    for (const Requirement& limit : std::as_const(limits)) {
        if (limit.name != asked.frameworkPackage().name && !asked.packages.excludes.contains(limit.name)) {
            appendOnce(asked.packages.constraints, limit);
            appendOnce(asked.packages.held, limit);
        }
    }
    co_await checkNetwork(operation);
    std::optional<Lock> lock = co_await resolveOnlyNew(asked, from.record.spec, keep, environment.prefix(), operation);
    if (!lock) {
        lock = co_await resolveNear(asked, keep, environment.prefix(), operation);
    }
    for (const QString& name : std::as_const(lock->leftOut)) {
        if (!keep.pipVersion(name).isNull() && lock->pipVersion(name).isNull()) {
            throw Failure(Message::tr("This change is not made, since the environment would lose %1.").arg(name));
        }
    }
    // What was compiled for one Python and framework is built again for another.
    lock->additions = wanted.hasSameRelease(from.record.spec) ? keep.additions : QList<AddedPackage>();
    lock->leftOut += keep.leftOut;
    lock->leftOut.removeDuplicates();
    lock->leftOut.removeIf([&](const QString& name) { return !lock->pipVersion(name).isNull(); });
    co_return *lock;
}

} // namespace

QStringList differenceOf(const Environment& environment, const Contents& from, const Contents& to) {
    const Spec& was = from.record.spec;
    const Spec& wanted = to.record.spec;
    // What is really there counts, in case the user has run pip since. Another Python starts without what they added.
    const HandChanges byHand = handChanges(environment, from, InstalledPackages(environment));
    QMap<QString, QString> before = versionsIn(from.lock);
    const QMap<QString, QString> after = versionsIn(to.lock);
    for (const InstalledPackage& package : byHand.moved + byHand.added) {
        if (before.contains(package.name) || after.contains(package.name) ||
            was.packages.python != wanted.packages.python) {
            before[package.name] = package.version.text();
        }
    }
    before.removeIf([&](const auto& each) { return byHand.removed.contains(each.key()); });
    QStringList lines = versionDifference(before, after);
    for (const Addition& addition : wanted.packages.additions) {
        if (to.lock.added(addition.name) == nullptr &&
            (std::ranges::count(was.packages.additions, addition.name, &Addition::name) == 0 ||
             from.lock.added(addition.name) != nullptr)) {
            lines.append("+ " + maskSecrets(addition.kind == Addition::Kind::Folder ? addition.name : addition.source));
        }
    }
    return lines;
}

QCoro::Task<Update> prepareUpdate(Environment environment, Contents from, Record wanted, QList<Requirement> limits,
                                  Operation* operation) {
    const Spec& recorded = from.record.spec;
    const Amendment last = wanted.request.amendments.value(wanted.request.amendments.size() - 1);
    Update update{.from = from,
                  .to = {wanted, from.lock},
                  .change = {.title = last.reason},
                  .onlyRecord = last.packages.isEmpty() && last.limits.isEmpty() && last.conda.isEmpty()};
    if (!environment.isInstalled()) {
        update.change.difference = specDifference(recorded.packages, wanted.spec.packages);
    } else if (update.onlyRecord) {
        update.to.record.spec.packages = recorded.packages;
    } else {
        update.to.lock = co_await resolveUpdate(environment, from, wanted.spec, limits, operation);
        update.change.difference = differenceOf(environment, from, update.to);
    }
    for (const auto& [name, value] : wanted.spec.runtime.variables.asKeyValueRange()) {
        if (recorded.runtime.variables.value(name) != value) {
            update.change.difference.append(name + '=' + value);
        }
    }
    co_return update;
}

Update undoingUpdate(const Environment& environment) {
    const std::optional<HistoryEntry> latest = latestChange(environment);
    if (!latest) {
        throw badInput(Message::tr("There is no change to undo."));
    }
    Update update{.from = environment.contents(),
                  .to = latest->before,
                  .change = {.title = Message::tr("Undo: %1").arg(latest->change.title)},
                  .onlyRecord = latest->onlyRecord,
                  .undoes = true};
    // The project may have been moved since.
    update.to.record.spec.local.code = update.from.record.spec.local.code;
    if (update.onlyRecord) {
        update.change.difference = latest->change.difference;
        update.change.notes = {Message::tr("Only the record and the lock go back. No package is touched.")};
        return update;
    }
    update.to.lock.additions.removeIf([&](const AddedPackage& added) {
        return update.from.lock.added(added.name) == nullptr ||
               !update.to.record.spec.hasSameRelease(update.from.record.spec);
    });
    update.change.difference = differenceOf(environment, update.from, update.to);
    return update;
}

} // namespace rw
