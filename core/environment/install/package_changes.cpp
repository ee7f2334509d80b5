#include "core/environment/install/package_changes.h"

#include "core/environment/install/keeping.h"
#include "core/environment/stack_limits.h"
#include "core/plan/replan.h"
#include "core/project/scan/declarations.h"

namespace rw {
namespace {

QCoro::Task<Update> addingUpdate(Environment environment, Contents from, QStringList texts, const Catalog* catalog,
                                 Operation* operation) {
    const Spec& spec = from.record.spec;
    QList<Requirement> limits = stackLimits(spec, InstalledPackages(environment));
    Amendment amendment;
    QStringList names;
    QList<Requirement> wanted;
    for (const QString& text : std::as_const(texts)) {
        wanted.append(parseOrExplain(text));
        wanted.last().name = indexName(wanted.last().name);
    }
    amendment.reason = Message::tr("Add %1.").arg(textsOf(wanted).join(", "));
    for (const Requirement& each : std::as_const(wanted)) {
        if (each.name == "python") {
            amendment.limits.append(
                {each.name, each.specifier.pinned() ? pythonSeries(*each.specifier.pinned()) : each.specifier});
        } else if (namesFramework(spec, each.name, *catalog)) {
            amendment.limits.append({spec.framework.name, each.specifier});
        } else {
            amendment.packages.append(each);
            names.append(each.name);
        }
    }
    const Record record = replan(from.record, amendment, *catalog, ReachableHosts::fromEnvironment());
    if (!record.spec.hasSameRelease(spec)) {
        limits.clear(); // The student has asked for another stack, which has its own.
    }
    for (const Requirement& each : std::as_const(amendment.packages)) {
        if (const auto limit = std::ranges::find(limits, each.name, &Requirement::name);
            limit != limits.end() && !limit->specifier.overlaps(each.specifier)) {
            throw badInput(Message::tr("%1 was not added: the framework or the paper's code needs %2.")
                               .arg(each.text())
                               .arg(limit->text()));
        }
    }
    Update update = co_await prepareUpdate(environment, from, record, limits, operation);
    update.mustImport = names;
    co_return update;
}

/// What only the dropped packages need goes with them.
Update droppingUpdate(const Environment& environment, const Contents& from, QStringList names, const Catalog& catalog) {
    const InstalledPackages installed(environment);
    const Spec& spec = from.record.spec;
    const QMap<QString, Version> locked = from.lock.pythonPackages();
    std::ranges::transform(names, names.begin(), normalisedName);
    Amendment amendment{.reason = Message::tr("Drop %1.").arg(names.join(", ")), .dropped = names};
    Update update{.from = from, .to = from, .change = {.title = amendment.reason}};
    for (const QString& name : std::as_const(names)) {
        QStringList others = installed.neededBy(name);
        others.removeIf([&](const QString& other) { return names.contains(other); });
        if (name == "python" || namesFramework(spec, name, catalog) ||
            installed.python().value(name).origin == InstalledPackage::Origin::Conda) {
            throw badInput(Message::tr("%1 is part of the stack itself, and cannot be dropped.").arg(name));
        }
        if (!locked.contains(name)) {
            throw badInput(Message::tr("%1 is not installed.").arg(name));
        }
        if (!others.isEmpty()) {
            throw badInput(Message::tr("%1 was not dropped, because these need it: %2. Drop them with it.")
                               .arg(name)
                               .arg(others.join(", ")));
        }
        if (spec.checks.packageModules.contains(name)) {
            update.change.notes.append(
                Message::tr("The project's code imports %1, and will fail without it.").arg(name));
        }
    }
    QSet<QString> going = installed.withDependencies(names, false);
    QStringList staying = from.record.request.namedPackages() + spec.checks.packageModules.keys()
                          << spec.frameworkPackage().name;
    std::ranges::transform(from.record.request.needs.packages, std::back_inserter(staying),
                           [](const PackageNeed& need) { return need.requirement.name; });
    std::ranges::copy_if(installed.python().keys(), std::back_inserter(staying),
                         [&](const QString& name) { return !going.contains(name); });
    staying.removeIf([&](const QString& name) { return names.contains(name); });
    going -=
        installed.withDependencies(staying, false) + installed.withDependencies({spec.frameworkPackage().name}, true);
    going += QSet(names.begin(), names.end());
    for (const QString& name : std::as_const(going)) {
        if (locked.contains(name)) {
            update.to.lock.forget(name);
            amendment.dropped.append(name);
        }
    }
    amendment.dropped.removeDuplicates();
    update.to.record = replan(from.record, amendment, catalog, ReachableHosts::fromEnvironment());
    update.change.difference = differenceOf(environment, from, update.to);
    return update;
}

} // namespace

QCoro::Task<Change> changePackages(Environment environment, PackageChange change, const Catalog* catalog,
                                   Operation* operation) {
    using enum PackageChange::Kind;
    environment.requireInstalled();
    operation->logTo(environment.logPath());
    Update update;
    if (change.kind == Undo) {
        update = undoingUpdate(environment);
    } else {
        // Adding and dropping start from what is really there, so that they undo nothing that was done by hand.
        update = co_await keepingUpdate(environment, {.withEdits = change.kind == Keep}, catalog, operation);
    }
    if (change.kind == Add || change.kind == Drop) {
        const Update kept = update;
        if (change.kind == Add) {
            update = co_await addingUpdate(environment, kept.to, change.packages, catalog, operation);
        } else {
            update = droppingUpdate(environment, kept.to, change.packages, *catalog);
        }
        if (!kept.change.difference.isEmpty()) {
            update.change.notes += QList{Message::tr("What was changed by hand goes into the lock too: %1.")
                                             .arg(kept.change.difference.join(", "))} +
                                   kept.change.notes;
        }
    }
    if (update.change.difference.isEmpty() && change.kind != Undo) {
        co_return Change{.title = update.change.title,
                         .notes = change.kind == Keep ? update.change.notes : QList<Message>()};
    }
    const Question question{Consent::ChangeEnvironment, Message::tr("Apply it?"),
                            Message::sentences(QList{update.change.title} + update.change.notes),
                            update.change.difference.join('\n')};
    co_await operation->requireConsent(question);
    co_return co_await applyUpdate(environment, update, operation);
}

} // namespace rw
