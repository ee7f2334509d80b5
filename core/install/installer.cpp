#include "core/install/installer.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/install/activation.h"
#include "core/install/additions.h"
#include "core/install/disk_space.h"
#include "core/install/installed_packages.h"
#include "core/install/pack_file.h"
#include "core/install/patcher.h"
#include "core/resolving/resolver.h"
#include "core/sources/run_job.h"

#include <QDir>

namespace rw {
namespace {

Message alreadyDone() {
    return Message::tr("Already done");
}

Message versionsTitle(const Stack& stack) {
    if (!stack.pack.isEmpty()) {
        return Message::tr("Unpack the packages");
    }
    return stack.locked ? Message::tr("Read the lock") : Message::tr("Choose exact versions");
}

void endWithWarnings(Steps& steps, const QList<Message>& warnings, const Message& otherwise) {
    steps.end(warnings.isEmpty() ? Status::Good : Status::Warning,
              warnings.isEmpty() ? otherwise : Message::sentences(warnings));
}

QCoro::Task<> installConda(Environment environment, ToolCommands commands, Runner* runner) {
    prepareCondaPrefix(environment.prefix());
    co_await runner->require(
        commands.installConda(),
        Message::tr(
            "The conda packages could not be installed. If the network failed, try again: what was downloaded is kept."));
}

/// Whether a package compiles shows only now, so a failure here can send us back to the resolver.
QCoro::Task<Lock> installPip(Environment environment, ToolCommands commands, Resolver* resolver, Runner* runner) {
    for (Lock lock = environment.lock(); !lock.pip.isEmpty() || !environment.record().stack.pack.isEmpty();) {
        settlePipPackages(environment.sitePackages(environment.record().stack), lock);
        const auto [result, output] = co_await runKeepingLog(commands.installPip(), runner);
        if (result.succeeded()) {
            break;
        }
        const QString unbuilt = environment.record().stack.locked ? QString() : packageThatFailedToBuild(output);
        const std::optional<Lock> other = unbuilt.isEmpty() ? std::nullopt : co_await resolver->resolveAround(unbuilt);
        if (!other) {
            throw Failure(
                Message::tr(
                    "The pip packages could not be installed. If the network failed, try again: what was downloaded is kept."),
                Failure::Kind::Failed, output.right(20'000));
        }
        lock = *other;
        environment.saveLock(lock);
        commands.writePackageLists(lock);
        if (!settleCondaPackages(environment, lock)) {
            co_await installConda(environment, commands, runner);
        }
    }
    co_return environment.lock();
}

} // namespace

QList<Step> installSteps(const Stack& stack) {
    QList<Step> steps{
        {"space", Message::tr("Check disk space")},
        {"resolve", versionsTitle(stack)},
        {"conda", stack.libraries.isEmpty() ? Message::tr("Install Python") : Message::tr("Install Python and CUDA")},
        {"pip", Message::tr("Install pip packages")}};
    if (!stack.additions.isEmpty()) {
        steps.append({"additions", Message::tr("Install from source")});
    }
    if (!stack.patches.isEmpty()) {
        steps.append({"patch", Message::tr("Apply patches")});
    }
    return steps << Step{"activate", Message::tr("Set up activation")};
}

QCoro::Task<> installEnvironment(Environment environment, System system, Work* work) {
    Steps& steps = work->steps;
    const Stack stack = environment.record().stack;
    const ToolCommands commands(stack, environment.prefix());
    const QString site = environment.sitePackages(stack);
    const bool hadLock = environment.hasLock();
    Lock lock = hadLock ? environment.lock() : Lock();

    steps.begin("space");
    const auto settleConda = [&] { return settleCondaPackages(environment, lock); };
    const auto settlePip = [&] { return settlePipPackages(site, lock); };
    const bool hadConda = hadLock && co_await inBackground(settleConda);
    const bool hadPip = hadLock && co_await inBackground(settlePip) && stack.pack.isEmpty();
    if (!hadConda || !hadPip) {
        QFile::remove(environment.activatePath());
        requireDiskSpace(system, environment.prefix(), hadConda ? stack.downloadMb / 2 : stack.downloadMb);
    }
    steps.end(Status::Good);

    steps.begin("resolve");
    Resolver resolver(stack, commands, &work->runner);
    if (!hadLock) {
        lock = co_await resolver.resolve();
        environment.saveLock(lock);
    }
    if (!stack.pack.isEmpty()) {
        const auto unpack = [&](const Job& job) {
            QDir(commands.packFolder()).removeRecursively();
            readPack(stack.pack, commands.packFolder(), job);
            return true;
        };
        co_await runJob(&work->runner, unpack);
    }
    commands.writePackageLists(lock);
    const Message chosen =
        hadLock && !stack.locked
            ? alreadyDone()
            : Message::tr("%1 conda and %2 pip packages").arg(lock.conda.size()).arg(lock.pip.size());
    const QList<Message> loosened = lock.notes;
    endWithWarnings(steps, loosened, chosen);

    steps.begin("conda");
    if (!hadConda) {
        co_await installConda(environment, commands, &work->runner);
    }
    steps.end(Status::Good, hadConda ? alreadyDone() : Message());

    steps.begin("pip");
    if (!hadPip) {
        lock = co_await installPip(environment, commands, &resolver, &work->runner);
    }
    QList<Message> loosenedSince = lock.notes;
    loosenedSince.removeIf([&](const Message& note) { return loosened.contains(note); });
    endWithWarnings(steps, loosenedSince, hadPip ? alreadyDone() : Message());

    if (!stack.additions.isEmpty()) {
        steps.begin("additions");
        endWithWarnings(steps, co_await installAdditions(environment, &work->runner), {});
    }

    if (!stack.patches.isEmpty()) {
        steps.begin("patch");
        const qsizetype changed = applyPatches(environment, stack, lock);
        steps.end(Status::Good, changed == 0 ? Message::tr("Nothing to change") : Message());
    }

    steps.begin("activate");
    if (!stack.pack.isEmpty()) {
        Stack unpacked = stack;
        unpacked.pack.clear();
        environment.amend(unpacked, environment.lock());
    }
    writeActivation(environment, stack);
    const auto clearScratch = [&] { return QDir(commands.folder()).removeRecursively(); };
    co_await inBackground(clearScratch);
    steps.end(Status::Good);
}

} // namespace rw
