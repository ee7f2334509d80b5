#include "core/environment/install/edit_keeper.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/network/settings_file.h"
#include "core/packages/tool_commands.h"
#include "core/system/process/in_background.h"
#include "core/system/process/runner.h"

#include <QDir>

namespace rw {
namespace {

bool isOriginal(const QByteArray& contents, const HandEdit& edit) {
    return sha256(contents).toLatin1() == edit.originalSha256.toHex();
}

Command withoutCache(Command command) {
    command.environment.insert("UV_NO_CACHE", "1");
    return command;
}

} // namespace

KeptEdits KeptEdits::takeFrom(const Environment& environment, const Spec& spec) {
    const QList<HandEdit> edits = handEdits(environment, spec.withoutKeptEdits(), InstalledPackages(environment));
    return {edits, setEditsAside(environment, edits), spec};
}

QCoro::Task<std::optional<QByteArray>> originalOf(HandEdit edit, Spec spec, QString prefix, Operation* operation) {
    if (const QByteArray cached = readIfPresent(edit.inDownload); isOriginal(cached, edit)) {
        co_return cached;
    }
    if (edit.package && edit.package->origin == InstalledPackage::Origin::Index) {
        const ToolCommands commands(spec, prefix, networkOf(operation));
        const Command unpack = commands.unpackAside(edit.package->pin().text());
        const QList<Command> tries{unpack, withoutCache(unpack)};
        for (const Command& command : tries) {
            commands.clearScratch();
            commands.writePackageLists({});
            co_await runCommand(command, operation);
            const QByteArray found =
                readIfPresent(commands.downloadsFolder() + '/' + edit.path.section("/site-packages/", -1));
            commands.clearScratch();
            if (isOriginal(found, edit)) {
                co_return found;
            }
        }
    }
    co_return std::nullopt;
}

QCoro::Task<QList<Message>> putEditsBack(KeptEdits kept, Environment environment, Operation* operation) {
    QStringList lost;
    for (const HandEdit& edit : std::as_const(kept.edits)) {
        const QString path = environment.prefix() + QString('/' + edit.path)
                                                        .replace(Prefix().sitePackages(kept.spec.packages.python),
                                                                 Prefix().sitePackages(environment.python()));
        if (fileSha256(path) == fileSha256(kept.folder + '/' + edit.path)) {
            continue;
        }
        const QByteArray now = readIfPresent(path);
        std::optional<QByteArray> again;
        if (QFileInfo::exists(path)) {
            again = readIfPresent(kept.folder + '/' + edit.path);
            if (!isOriginal(now, edit)) {
                const auto original = co_await originalOf(edit, kept.spec, environment.prefix(), operation);
                again = original ? withSameChange(now, *original, *again) : std::nullopt;
            }
        }
        again ? replaceSource(path, *again) : lost.append(edit.path);
    }
    if (lost.isEmpty()) {
        if (!kept.folder.isEmpty()) {
            QDir(kept.folder).removeRecursively();
        }
        co_return QList<Message>();
    }
    co_return QList{
        Message::tr("Your edits do not fit the packages as they are now: %1. The files that you edited are kept in %2.")
            .arg(lost.join(", "))
            .arg(kept.folder)};
}

QCoro::Task<> replaceTaintedPackages(Environment environment, Contents contents, QList<HandEdit> earlier,
                                     Operation* operation) {
    const auto find = [&] {
        return handEdits(environment, contents.record.spec.patches, InstalledPackages(environment));
    };
    const QList<HandEdit> edits = co_await inBackground(find);
    bool isTainted = false;
    for (const HandEdit& edit : edits) {
        if (edit.package && !contents.lock.pipVersion(edit.package->name).isNull() &&
            !pathsOf(earlier).contains(edit.path)) {
            QDir(edit.package->metadata.filePath()).removeRecursively();
            isTainted = true;
        }
    }
    if (isTainted) {
        const ToolCommands commands(contents.record.spec, environment.prefix(), networkOf(operation));
        const Command install = withoutCache(commands.installPip());
        co_await requireSuccess(
            install, Message::tr("The download cache holds edited files. Clear it, and install again."), operation);
    }
}

} // namespace rw
