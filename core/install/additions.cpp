#include "core/install/additions.h"

#include "core/base/files.h"
#include "core/install/installed_packages.h"
#include "core/resolving/tool_commands.h"
#include "core/sources/git_clone.h"
#include "core/sources/run_job.h"

#include <QDir>

namespace rw {
namespace {

/// A repository's package can have another name than the one that it was asked for under.
bool wasInstalledFromAddress(const QString& sitePackages, const QString& name) {
    const QFileInfoList folders = QDir(sitePackages).entryInfoList({QString(name).replace('-', '?') + "-*.dist-info"});
    return folders.isEmpty() || QFileInfo::exists(folders.first().filePath() + "/direct_url.json");
}

/// Throws what went wrong.
QCoro::Task<AddedPackage> install(Environment environment, Stack stack, Addition addition, Runner* runner) {
    const ToolCommands commands(stack, environment.prefix());
    const QMap<QString, Version> before = installedPipPackages(environment.sitePackages(stack));
    if (!stack.pack.isEmpty()) {
        // Its wheel was installed with the others.
        co_return AddedPackage{addition.name, addition.revision, before.value(addition.name), addition.brings};
    }
    AddedPackage added{addition.name};
    QString target = addition.source;
    if (addition.kind == Addition::Kind::Git) {
        target = checkoutFolder(environment, addition);
        QDir(target).removeRecursively();
        makeFolder(QFileInfo(target).path());
        const auto clone = [&](const Job& job) {
            return cloneRepository({addition.source, addition.revision}, target, stack.asOf, job);
        };
        added.commit = (co_await runJob(runner, clone)).commit;
    }
    const Command whole = commands.installAddition(addition, target, false);
    const Command alone = commands.installAddition(addition, target, true);
    const Message failed = Message::tr("Its install failed; the log says why.");
    const auto [result, output] = co_await runKeepingLog(whole, runner);
    if (!result.succeeded() && !output.contains("No solution found")) {
        throw Failure(failed);
    }
    // Its own list of requirements is at odds with the lock, and matters less than the package.
    if (!result.succeeded()) {
        co_await runner->require(alone, failed);
    }
    for (const auto& [name, version] : installedPipPackages(environment.sitePackages(stack)).asKeyValueRange()) {
        if (name == addition.name) {
            added.version = version;
        } else if (!before.contains(name) && !wasInstalledFromAddress(environment.sitePackages(stack), name)) {
            added.brought.append(name + "==" + version.text());
        }
    }
    co_return added;
}

} // namespace

QString checkoutFolder(const Environment& environment, const Addition& addition) {
    return environment.prefix() + "/src/" + addition.name;
}

QCoro::Task<QList<Message>> installAdditions(Environment environment, Runner* runner) {
    const Stack stack = environment.record().stack;
    Lock lock = environment.lock();
    QList<Message> missing;
    for (const Addition& addition : stack.additions) {
        Message problem = addition.obstacle;
        try {
            if (problem.isEmpty() && lock.added(addition.name) == nullptr) {
                lock.additions.append(co_await install(environment, stack, addition, runner));
                environment.saveLock(lock);
            }
        } catch (const Failure& failure) {
            runner->throwIfCancelled();
            problem = failure.message;
        }
        if (!problem.isEmpty()) {
            missing.append(Message::sentences({Message::tr("%1 is left out.").arg(addition.name), problem}));
        }
    }
    co_return missing;
}

} // namespace rw
