// Applying an update, and going back if it fails.

#include "core/environment/install/update.h"

#include "core/environment/activation.h"
#include "core/environment/history.h"
#include "core/environment/install/additions.h"
#include "core/environment/install/edit_keeper.h"
#include "core/environment/install/snapshot.h"
#include "core/environment/own_copies.h"
#include "core/environment/prefix_claim.h"
#include "core/environment/settle_packages.h"
#include "core/environment/verify/checks.h"
#include "core/knowledge/libraries.h"
#include "core/network/network_check.h"
#include "core/network/settings_file.h"
#include "core/packages/failover.h"
#include "core/packages/tool_commands.h"
#include "core/patch/package_patches.h"
#include "core/system/process/in_background.h"
#include "core/system/process/runner.h"

#include <QFileInfo>

#include <future>

namespace rw {
namespace {

Message notChanged() {
    return Message::tr("The packages could not be changed.");
}

/// What is removed stays in micromamba's cache, so the way back needs no download.
QCoro::Task<> moveConda(Environment environment, Contents from, Contents to, Operation* operation) {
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

QCoro::Task<> movePackages(Environment environment, Contents from, Contents to, Operation* operation) {
    // Removals come first: they need the old Python, and a package that goes may share its files with one that comes.
    QStringList surplus;
    if (environment.python() == from.record.spec.packages.python) {
        surplus = environment.packages().keys();
    }
    const QMap<QString, Version> had = from.lock.pythonPackages();
    const QMap<QString, Version> willHave = to.lock.pythonPackages();
    surplus.removeIf([&](const QString& name) {
        const bool isCondas = std::ranges::count(from.lock.conda, name, &CondaPackage::name) > 0;
        const bool stays =
            willHave.contains(name) && from.record.spec.packages.python == to.record.spec.packages.python;
        return isCondas || stays || !had.contains(name);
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

/// The installed packages that an update could break: the framework, and those at the top that need one which moves.
/// None if a student only adds packages, since importing the framework twice would take far longer than that.
QStringList packagesAtRisk(const Environment& environment, const Update& update) {
    const InstalledPackages installed(environment);
    const QMap<QString, Version> had = update.from.lock.pythonPackages();
    const QMap<QString, Version> willHave = update.to.lock.pythonPackages();
    QSet<QString> moving;
    for (const InstalledPackage& package : installed.python()) {
        if (willHave.contains(package.name) ? willHave[package.name].withoutLocal() != package.version.withoutLocal()
                                            : had.contains(package.name)) {
            moving.insert(package.name);
        }
    }
    const Spec& spec = update.to.record.spec;
    if (moving.isEmpty() && !update.mustImport.isEmpty()) {
        return {};
    }
    QStringList names{update.from.record.spec.frameworkPackage().name};
    for (const InstalledPackage& package : installed.python()) {
        const bool isAtTop = installed.neededBy(package.name).isEmpty() || spec.checks.essential.contains(package.name);
        // With another framework release, the checks and the trial find out what else must follow.
        if (isAtTop && spec.hasSameRelease(update.from.record.spec) &&
            installed.withDependencies({package.name}, false).intersects(moving)) {
            names.append(package.name);
        }
    }
    return names;
}

/// Why each of them does not import. If the framework does not, none does.
QCoro::Task<QMap<QString, QString>> importFailures(Environment environment, Contents contents, QStringList packages,
                                                   Operation* operation) {
    const bool withFramework = packages.contains(contents.record.spec.frameworkPackage().name);
    QMap<QString, QString> failures;
    const auto quiet = operation->aside();
    quiet->logTo(environment.logPath());
    try {
        Checks checks(environment, contents, quiet.get(), {});
        failures = co_await checks.failingImports(packages, withFramework);
    } catch (const Failure& failure) {
        operation->throwIfCancelled();
        for (const QString& name : failure.kind == Failure::Kind::Infeasible ? QStringList() : packages) {
            failures[name] = failure.output.isEmpty() ? failure.message.text() : failure.output.trimmed();
        }
    }
    co_return failures;
}

/// Returns what the user must know.
QCoro::Task<QList<Message>> moveForward(Environment environment, Update update, KeptEdits edits, Operation* operation) {
    const Spec& spec = update.to.record.spec;
    const Spec& earlier = update.from.record.spec;
    QStringList mustImport = update.undoes ? QStringList() : packagesAtRisk(environment, update);
    const QMap<QString, QString> wereBroken = co_await importFailures(environment, update.from, mustImport, operation);
    mustImport.removeIf([&](const QString& name) { return wereBroken.contains(name); });
    if (mustImport.removeAll(earlier.frameworkPackage().name) > 0) {
        mustImport.prepend(spec.frameworkPackage().name);
    }
    mustImport += update.mustImport;

    const Attempt move = [&] { return movePackages(environment, update.from, update.to, operation); };
    const Downloads downloads{spec, environment.prefix(), [&] { return update.to.lock; }};
    co_await withFailover(move, downloads, operation);
    co_await replaceTaintedPackages(environment, update.to, edits.edits, operation);
    environment.save(update.to.record, update.to.lock);
    writeActivation(environment, spec);
    QList<Message> notes;
    if (!spec.hasSameRelease(earlier) || spec.packages.additions.size() > earlier.packages.additions.size()) {
        notes = co_await installAdditions(environment, operation);
    }
    const ChangeJournal journal = environment.journal(ChangeKind::PackagePatch);
    journal.forgetReplaced();
    journal.apply(pendingPatches(environment.prefix(), spec, update.to.lock));
    notes += co_await putEditsBack(edits, environment, operation);

    const Contents reached = environment.contents();
    const QMap<QString, QString> broken = co_await importFailures(environment, reached, mustImport, operation);
    for (const QString& name : std::as_const(mustImport)) {
        if (broken.contains(name)) {
            throw Failure(Message::tr("With this change %1 would not import (%2).")
                              .arg(name)
                              .arg(exceptionIn(broken[name]).left(200)),
                          Failure::Kind::Failed, broken[name]);
        }
        if (update.mustImport.contains(name) && !environment.packages().contains(name) &&
            reached.lock.added(name) == nullptr &&
            !reached.lock.condaExtras.contains(Libraries::builtIn().condaName(name))) {
            throw Failure(Message::sentences(QList{Message::tr("%1 could not be installed.").arg(name)} + notes));
        }
    }
    co_return notes;
}

/// Returns how that went. `stored` is what the environment's own files said before.
QCoro::Task<Message> moveBack(Environment environment, Update update, Contents stored, Snapshot snapshot,
                              Operation* failed) {
    // A job of its own, since a cancelled one starts nothing.
    Operation restoring;
    restoring.network = failed->network;
    restoring.launcher = failed->launcher;
    restoring.logTo(environment.logPath());
    Message outcome = Message::tr("The environment is as it was.");
    try {
        co_await moveConda(environment, update.to, update.from, &restoring);
    } catch (const Failure&) {
        outcome = Message::tr("Some conda packages could not be put back. Install again to restore them.");
    }
    const auto restore = [&] {
        snapshot.restore();
        makeOwnCopies(environment);
    };
    co_await inBackground(restore);
    environment.save(stored.record, stored.lock);
    writeActivation(environment, stored.record.spec);
    co_return outcome;
}

QCoro::Task<QList<Message>> moveOrGoBack(Environment environment, Update update, Operation* operation) {
    co_await checkNetwork(operation);
    const Contents stored = environment.contents();
    Snapshot snapshot{environment.stateFolder() + "/before-repair",
                      {environment.sitePackages(stored.record.spec.packages.python),
                       environment.sitePackages(update.to.record.spec.packages.python), environment.prefix() + "/bin",
                       environment.journal(ChangeKind::PackagePatch).folder}};
    snapshot.folders.removeDuplicates();
    const auto take = [&] {
        auto edits = std::async(std::launch::async, KeptEdits::takeFrom, environment, stored.record.spec);
        snapshot.take();
        return edits.get();
    };
    const KeptEdits edits = co_await inBackground(take);
    QList<Message> notes;
    std::optional<Failure> failure;
    try {
        notes = co_await moveForward(environment, update, edits, operation);
    } catch (const Failure& thrown) {
        failure = thrown;
    }
    if (failure) {
        const Message outcome = co_await moveBack(environment, update, stored, snapshot, operation);
        throw failure->saying(Message::sentences({failure->message, outcome}));
    }
    const auto finish = [&] {
        snapshot.discard();
        makeOwnCopies(environment);
    };
    co_await inBackground(finish);
    co_return notes;
}

} // namespace

QCoro::Task<Change> applyUpdate(Environment environment, Update update, Operation* operation) {
    const PrefixClaim claim(environment);
    if (!environment.isInstalled()) {
        environment.begin(update.to.record);
        co_return update.change;
    }
    if (update.onlyRecord) {
        for (const FileEdit& edit : std::as_const(update.madeEdits)) {
            environment.journal(ChangeKind::PackagePatch).enter(edit);
        }
        environment.save(update.to.record, update.to.lock);
        writeActivation(environment, update.to.record.spec);
    } else {
        const QList<Message> notes = co_await moveOrGoBack(environment, update, operation);
        update.change.notes += notes;
        for (const Message& note : notes) {
            operation->say(note.text());
        }
    }
    update.change.when = QDateTime::currentDateTimeUtc();
    update.undoes ? forgetLatestChange(environment)
                  : addToHistory(environment, {update.change, update.from, update.onlyRecord});
    co_return update.change;
}

} // namespace rw
