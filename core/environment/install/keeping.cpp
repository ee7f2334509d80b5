#include "core/environment/install/keeping.h"

#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/environment/install/edit_keeper.h"
#include "core/packages/resolver.h"
#include "core/patch/package_patches.h"
#include "core/plan/replan.h"
#include "core/system/process/in_background.h"

namespace rw {
namespace {

void keepPackages(const HandChanges& changes, const InstalledPackages& installed, const Catalog& catalog,
                  Update& update, Amendment& amendment) {
    Lock& lock = update.to.lock;
    for (const QString& name : changes.removed) {
        lock.forget(name);
        amendment.dropped.append(name);
    }
    for (const InstalledPackage& package : changes.added + changes.moved) {
        lock.forget(package.name);
        if (const auto addition = package.asAddition()) {
            amendment.additions.append(*addition);
            lock.additions.append({package.name, package.commit, package.version});
        } else if (package.origin == InstalledPackage::Origin::Local) {
            lock.leftOut.append(package.name);
            update.change.notes.append(
                Message::tr("%1 is left out: it was installed from files that are no longer there.").arg(package.name));
        } else if (package.origin == InstalledPackage::Origin::Index) {
            lock.pip.append({package.name, package.version});
            if (namesFramework(update.from.record.spec, package.name, catalog)) {
                amendment.limits.append(
                    {update.from.record.spec.framework.name, Specifier::exactly(package.version.withoutLocal())});
            } else {
                amendment.kept.append(package.pin());
            }
        }
    }
    std::ranges::sort(lock.pip, {}, &PipPackage::name);
    for (const CondaPackage& package : changes.touchesConda ? installed.conda() : QList<CondaPackage>()) {
        if (std::ranges::count(lock.conda, package.name, &CondaPackage::name) == 0) {
            amendment.conda.append(package.name);
        }
    }
    lock.conda = changes.touchesConda ? installed.conda() : lock.conda;
}

/// It goes on from the recipe's patches to the same file.
std::optional<Patch> patchFor(const InstalledPackage& package, const FileEdit& edit, const Contents& contents) {
    const Spec& spec = contents.record.spec;
    QByteArray before = edit.before;
    const QString file = edit.path.section("/site-packages/", -1);
    const Patch patch{.id = Patch::byHand + sha256(file.toUtf8()).left(8),
                      .reason = Message::tr("An edit that was made by hand."),
                      .appliesTo = package.pin(),
                      .file = file};
    for (const Patch& other : spec.patches) {
        if (other.file == file && other.id != patch.id && isFor(other, contents.lock)) {
            before = patched(other, before).value_or(before);
        }
    }
    const auto made = patchBetween(patch, before, edit.after);
    return made && made->pathInPrefix(spec.packages.python) == edit.path && !holdsSecret(made->replace) ? made
                                                                                                        : std::nullopt;
}

} // namespace

QCoro::Task<Lock> withHashes(Contents contents, QString prefix, Operation* operation) {
    Lock& lock = contents.lock;
    QStringList pins;
    for (const PipPackage& package : std::as_const(lock.pip)) {
        pins += package.sha256.isEmpty() ? QStringList{package.pin()} : QStringList();
    }
    if (pins.isEmpty()) {
        co_return lock;
    }
    const QList<PipPackage> found = co_await hashesOf(pins, contents.record.spec, prefix, operation);
    for (PipPackage& package : lock.pip) {
        if (const auto hashed = std::ranges::find(found, package.name, &PipPackage::name); hashed != found.end()) {
            package.sha256 = hashed->sha256;
        } else if (package.sha256.isEmpty()) {
            lock.leftOut.append(package.name);
            lock.notes.append(Message::tr("%1 is left out: the index does not have that version.").arg(package.pin()));
        }
    }
    lock.pip.removeIf([](const PipPackage& package) { return package.sha256.isEmpty(); });
    co_return lock;
}

QCoro::Task<Update> keepingUpdate(Environment environment, Keeping keeping, const Catalog* catalog,
                                  Operation* operation) {
    const Contents stored = environment.contents();
    const InstalledPackages installed(environment);
    const HandChanges changes = handChanges(environment, stored, installed);
    Amendment amendment{.reason = Message::tr("Keep what was changed by hand.")};
    Update update{.from = stored,
                  .to = stored,
                  .change = {.title = amendment.reason, .difference = changes.difference},
                  .onlyRecord = true};
    keepPackages(changes, installed, *catalog, update, amendment);
    if (keeping.withHashes) {
        update.to.lock = co_await withHashes(update.to, environment.prefix(), operation);
        update.change.notes += update.to.lock.notes.mid(stored.lock.notes.size());
    }
    const auto findEdits = [&] {
        return keeping.withEdits ? handEdits(environment, stored.record.spec.patches, installed) : QList<HandEdit>();
    };
    const QList<HandEdit> edits = co_await inBackground(findEdits);
    for (const HandEdit& edit : edits) {
        const std::optional<QByteArray> original =
            co_await originalOf(edit, stored.record.spec, environment.prefix(), operation);
        const FileEdit made{environment.prefix(), edit.path, original.value_or(QByteArray()),
                            readIfPresent(environment.prefix() + '/' + edit.path)};
        if (const auto patch = original && edit.package ? patchFor(*edit.package, made, update.to) : std::nullopt) {
            update.madeEdits.append(made);
            amendment.patches.append(*patch);
            update.change.difference += previewPatch(*patch).trimmed().split('\n');
        } else {
            update.change.notes.append(
                Message::tr(
                    "The edit to %1 stays, but no export carries it. A patch needs a Python package's text file, its original, and no password in the change.")
                    .arg(edit.path));
        }
    }
    if (!update.change.difference.isEmpty()) {
        update.to.record = replan(stored.record, amendment, *catalog, ReachableHosts::fromEnvironment());
    }
    co_return update;
}

} // namespace rw
