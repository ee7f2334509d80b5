#include "core/export/pack.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/environment/install/checkout.h"
#include "core/environment/install/pack_file.h"
#include "core/network/settings_file.h"
#include "core/packages/tool_commands.h"
#include "core/project/fetch/git_address.h"
#include "core/system/process/in_background.h"
#include "core/system/process/runner.h"

#include <QDir>
#include <QDirListing>
#include <QScopeGuard>

namespace rw {
namespace {

/// The archives of the lock's conda packages that are below `cache`, by their names in a pack.
QMap<QString, QString> condaArchivesIn(const QString& cache, const Lock& lock) {
    QMap<QString, QStringList> byStem;
    for (QStringList folders{cache}; !folders.isEmpty();) {
        for (const auto& entry : QDirListing(folders.takeLast())) {
            if (entry.isDir() && !entry.isSymLink() && !QFileInfo::exists(entry.filePath() + "/info")) {
                folders.append(entry.filePath());
            } else if (entry.fileName().endsWith(".conda") || entry.fileName().endsWith(".tar.bz2")) {
                byStem[entry.completeBaseName().remove(".tar")].append(entry.filePath());
            }
        }
    }
    QMap<QString, QString> archives;
    for (const CondaPackage& package : lock.conda) {
        const QStringList paths = byStem.value(package.stem());
        const auto sound = std::ranges::find_if(
            paths, [&](const QString& path) { return package.sha256.isEmpty() || fileSha256(path) == package.sha256; });
        if (sound != paths.end()) {
            archives["conda/" + QFileInfo(*sound).fileName()] = *sound;
        }
    }
    return archives;
}

QCoro::Task<QMap<QString, QString>> gatherConda(ToolCommands commands, Lock lock, Operation* operation) {
    QString cache = places::cache() + "/mamba";
    const auto find = [&] { return condaArchivesIn(cache, lock); };
    QMap<QString, QString> archives = co_await inBackground(find);
    const Message failed =
        Message::tr("The conda packages could not be downloaded. Check the network, then try again.");
    if (archives.size() < lock.conda.size()) {
        prepareCondaPrefix(commands.emptyPrefix());
        co_await requireSuccess(commands.downloadConda(), failed, operation);
        cache = commands.downloadsFolder();
        archives = co_await inBackground(find);
    }
    if (archives.size() < lock.conda.size()) {
        throw Failure(failed);
    }
    co_return archives;
}

/// What pip is given to build an addition again.
QStringList additionTargets(const Environment& environment, const Addition& addition) {
    QStringList words{addition.source};
    if (addition.kind == Addition::Kind::Git) {
        const QString checkout = checkoutFolder(environment, addition);
        words = {QFileInfo::exists(checkout)
                     ? packageFolder(environment, addition)
                     : GitAddress{addition.source, addition.revision, addition.subdirectory}.forPip()};
    }
    return addition.wheelPage.isEmpty() ? words : words << "--find-links" << addition.wheelPage;
}

} // namespace

QCoro::Task<> exportPack(ExportInput input, QString path, Version glibc, Operation* operation) {
    const Environment environment = input.environment.value();
    const ToolCommands commands(input.record.spec, environment.prefix(), networkOf(operation));
    const auto clearScratch = qScopeGuard([&] { commands.clearScratch(); });
    commands.writePackageLists(input.lock);
    QMap<QString, QString> files = co_await gatherConda(commands, input.lock, operation);

    QList<Command> builds = commands.gatherWheels(input.lock, glibc);
    LockFile lock = input.lockFile();
    for (Addition& addition : lock.spec.packages.additions) {
        Addition here = addition;
        // A lock leaves a wheel inside the project behind, but a pack can hold it.
        const QString& project = input.record.spec.local.code.folder;
        if (!project.isEmpty() && !addition.fileIn(project).isEmpty()) {
            here.source = project + '/' + addition.source;
            addition.obstacle = {};
        }
        if (!addition.obstacle.isEmpty()) {
            continue;
        }
        if (input.lock.added(addition.name) == nullptr) {
            addition.obstacle = Message::tr("It was not installed where the pack was made.");
            continue;
        }
        builds.append(commands.buildWheels(additionTargets(environment, here) << "--no-build-isolation"));
        if (!addition.brings.isEmpty()) {
            builds.append(commands.buildWheels(addition.brings));
        }
    }
    for (const Command& build : std::as_const(builds)) {
        co_await requireSuccess(
            build, Message::tr("The pip packages could not be gathered. If the network failed, try again."), operation);
    }
    for (const QFileInfo& wheel : QDir(commands.wheelsFolder()).entryInfoList({"*.whl"})) {
        files["wheels/" + wheel.fileName()] = wheel.filePath();
    }
    const auto write = [&] { writePack(path, lock, files, operation); };
    co_await inBackground(write);
}

} // namespace rw
