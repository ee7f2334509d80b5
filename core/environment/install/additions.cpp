#include "core/environment/install/additions.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/environment/install/checkout.h"
#include "core/environment/install/direct_urls.h"
#include "core/network/settings_file.h"
#include "core/packages/resolver.h"
#include "core/packages/tool_commands.h"
#include "core/system/process/in_background.h"
#include "core/system/process/project_view.h"

#include <QDir>

namespace rw {
namespace {

/// A repository's package can have another name than the one that it was asked for under.
bool wasInstalledFromAddress(const QString& sitePackages, const QString& name) {
    const QFileInfoList folders = QDir(sitePackages).entryInfoList({QString(name).replace('-', '?') + "-*.dist-info"});
    return folders.isEmpty() || QFileInfo::exists(folders.first().filePath() + "/direct_url.json");
}

/// pip notes where it installed from in scripts, in the files that extend Python's path, and in its records.
void pointAtRealProject(const ProjectView& view, const Environment& environment, const Spec& spec) {
    const QDir sitePackages(environment.sitePackages(spec.packages.python));
    view.putRealPathsIn(environment.prefix() + "/bin");
    for (const QString& folder : sitePackages.entryList({"*.dist-info", "."}, QDir::Dirs)) {
        view.putRealPathsIn(sitePackages.filePath(folder));
    }
}

/// Throws what went wrong, and adds lesser trouble to `warnings`.
QCoro::Task<AddedPackage> install(Environment environment, Spec spec, Addition addition, Operation* operation,
                                  QList<Message>* warnings) {
    const ToolCommands commands(spec, environment.prefix(), networkOf(operation));
    const QMap<QString, Version> before = environment.packages();
    if (!spec.local.pack.isEmpty()) {
        // Its wheel was installed with the others.
        co_return AddedPackage{addition.name, addition.revision, before.value(addition.name), addition.brings};
    }
    AddedPackage added{addition.name};
    QString target = addition.source;
    if (addition.kind == Addition::Kind::Git) {
        target = checkoutFolder(environment, addition);
        const auto clone = [&] { return provideCheckout(addition, target, spec.packages.asOf, operation); };
        added.commit = co_await inBackground(clone);
        target = packageFolder(environment, addition);
    }
    if (addition.kind == Addition::Kind::Address) {
        const QStringList address{target};
        const QList<PipPackage> file = co_await hashesOf(address, spec, environment.prefix(), operation);
        added.sha256 = file.value(0).sha256.value(0);
        target = addition.sourceWithHash(added.sha256);
        commands.writePackageLists(environment.lock());
    }
    std::optional<ProjectView> view;
    if (addition.kind == Addition::Kind::Folder) {
        const bool isInProject = !spec.local.code.folder.isEmpty() && target.startsWith(spec.local.code.folder + '/');
        view.emplace(isInProject ? spec.local.code.folder : target, QStringList{environment.prefix(), places::cache()});
        co_await view->open(operation);
    }
    const auto command = [&](bool isAlone) {
        const Command plain = commands.installAddition(addition, target, isAlone);
        return view ? view->wrap(plain) : plain;
    };
    const Command whole = command(false);
    const Command alone = command(true);
    const Message failed = Message::tr("Its install failed; the log says why.");
    const ProcessResult result = co_await runCommand(whole, operation);
    const QString output = result.logText();
    if (!result.succeeded() && !output.contains("No solution found")) {
        throw Failure(failed);
    }
    // Its own list of requirements is at odds with the lock, and matters less than the package.
    if (!result.succeeded()) {
        const ProcessResult withoutThem = co_await runCommand(alone, operation);
        if (!withoutThem.succeeded() && (addition.wheelPage.isEmpty() || spec.packages.locked)) {
            throw Failure(failed);
        }
        if (!withoutThem.succeeded()) {
            const Command nearest = commands.installNearestOnPage(addition);
            co_await requireSuccess(nearest, failed, operation);
            warnings->append(Message::tr("%1 could not be had with the rest, and became %2.")
                                 .arg(addition.source)
                                 .arg(environment.packages().value(addition.name).text()));
        }
    }
    // Only pip can make the link with an old setuptools, and only uv keeps to the lock. So one follows the other.
    if (addition.isEditable) {
        Addition linked = addition;
        linked.kind = Addition::Kind::Folder;
        const Command link = commands.installAddition(linked, target, true);
        co_await requireSuccess(link, failed, operation);
    }
    if (view) {
        pointAtRealProject(*view, environment, spec);
        QStringList outdated = view->keepNewFiles();
        outdated.removeIf([](const QString& file) { return !file.endsWith(".so"); });
        if (!outdated.isEmpty()) {
            warnings->append(
                Message::tr(
                    "These compiled files were in the project already, and were not replaced: %1. If they do not import, delete them and install the project again with pip.")
                    .arg(outdated.join(", ")));
        }
    }
    stripDirectUrls(environment.sitePackages(spec.packages.python));
    for (const auto& [name, version] : environment.packages().asKeyValueRange()) {
        if (name == addition.name) {
            added.version = version;
        } else if (!before.contains(name) &&
                   !wasInstalledFromAddress(environment.sitePackages(spec.packages.python), name)) {
            added.brought.append(name + "==" + version.text());
        }
    }
    co_return added;
}

} // namespace

QCoro::Task<QList<Message>> installAdditions(Environment environment, Operation* operation) {
    const Spec spec = environment.record().spec;
    Lock lock = environment.lock();
    QList<Message> warnings;
    for (const Addition& addition : spec.packages.additions) {
        Message problem = addition.obstacle;
        try {
            if (problem.isEmpty() && lock.added(addition.name) == nullptr) {
                lock.additions.append(co_await install(environment, spec, addition, operation, &warnings));
                environment.saveLock(lock);
            }
        } catch (const Failure& failure) {
            operation->throwIfCancelled();
            problem = failure.message;
        }
        if (!problem.isEmpty()) {
            warnings.append(Message::sentences({Message::tr("%1 is left out.").arg(addition.name), problem}));
        }
    }
    co_return warnings;
}

} // namespace rw
