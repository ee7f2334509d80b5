#include "core/environment/install/checkout.h"

#include "core/base/files.h"
#include "core/project/fetch/git_clone.h"
#include "core/project/fetch/git_handle.h"
#include "core/project/fetch/git_settings.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {

QString checkoutFolder(const Environment& environment, const Addition& addition) {
    return environment.prefix() + "/src/" + addition.name;
}

QString packageFolder(const Environment& environment, const Addition& addition) {
    return QDir::cleanPath(checkoutFolder(environment, addition) + '/' + addition.subdirectory);
}

bool isUntouchedCheckout(const QString& folder) {
    // Git writes these for a commit and a stash; our clone writes neither.
    if (QFileInfo::exists(folder + "/.git/COMMIT_EDITMSG") || QFileInfo::exists(folder + "/.git/refs/stash")) {
        return false;
    }
    git::initialise();
    const auto repository = git::make(git_repository_free, git_repository_open, QFile::encodeName(folder).constData());
    git_status_options options{};
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    options.flags = GIT_STATUS_OPT_INCLUDE_UNTRACKED | GIT_STATUS_OPT_RECURSE_UNTRACKED_DIRS |
                    GIT_STATUS_OPT_INCLUDE_IGNORED | GIT_STATUS_OPT_RECURSE_IGNORED_DIRS |
                    GIT_STATUS_OPT_EXCLUDE_SUBMODULES;
    const auto stopAtOwnWork = [](const char* path, unsigned status, void*) {
        static const QRegularExpression built(QRegularExpression::anchoredPattern(
            Field::open(":/environments/unlisted_files.json")["built_in_checkouts"].texts().join('|')));
        const bool isNew = status == GIT_STATUS_WT_NEW || status == GIT_STATUS_IGNORED;
        return isNew && built.match(QFile::decodeName(path)).hasMatch() ? 0 : 1;
    };
    const auto stopAtTouchedSubmodule = [](git_submodule* submodule, const char*, void* parent) {
        const QString inner = *static_cast<QString*>(parent) + '/' + QFile::decodeName(git_submodule_path(submodule));
        return QDir(inner).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot) || isUntouchedCheckout(inner)
                   ? 0
                   : 1;
    };
    QString parent = folder;
    return repository && git_status_foreach_ext(repository.get(), &options, stopAtOwnWork, nullptr) == 0 &&
           git_submodule_foreach(repository.get(), stopAtTouchedSubmodule, &parent) == 0;
}

QString provideCheckout(const Addition& addition, const QString& folder, QDate asOf, Operation* operation) {
    git::initialise();
    const auto repository = git::make(git_repository_free, git_repository_open, QFile::encodeName(folder).constData());
    if (git_oid head{};
        repository && git_reference_name_to_id(&head, repository.get(), "HEAD") == 0 && !isUntouchedCheckout(folder)) {
        return git_oid_tostr_s(&head);
    }
    // Under another name until it is whole, or what a kill left would pass for the user's work.
    const QString unfinished = folder + ".part";
    QDir(unfinished).removeRecursively();
    makeFolder(QFileInfo(folder).path());
    const auto tidy = qScopeGuard([&] { QDir(unfinished).removeRecursively(); });
    const Clone clone =
        cloneRepository({withVariablesExpanded(addition.source), addition.revision}, unfinished, asOf, operation);
    if (!QDir(folder).removeRecursively() || !QDir().rename(unfinished, folder)) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(folder).arg(qt_error_string()));
    }
    return clone.commit;
}

} // namespace rw
