#include "core/project/fetch/git_revision.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"

#include <QTimeZone>

namespace rw {

Revision locateRevision(git_repository* repository, const QString& revision) {
    const auto find = [&](const QString& name) {
        const auto object =
            git::make(git_object_free, git_revparse_single, repository, (name + "^{commit}").toUtf8().constData());
        return object == nullptr
                   ? git::Handle<git_commit>(nullptr, git_commit_free)
                   : git::make(git_commit_free, git_commit_lookup, repository, git_object_id(object.get()));
    };
    const QStringList parts = (revision.isEmpty() ? "HEAD" : revision).split('/');
    for (qsizetype count = parts.size(); count > 0; --count) {
        const QString name = parts.first(count).join('/');
        Revision target{find("refs/remotes/origin/" + name), true, parts.mid(count).join('/')};
        if (target.commit == nullptr) {
            target.commit = find(name);
            target.isBranch = revision.isEmpty();
        }
        if (target.commit != nullptr) {
            const auto tree = git::make(git_tree_free, git_commit_tree, target.commit.get());
            if (target.path.isEmpty() ||
                git::make(git_tree_entry_free, git_tree_entry_bypath, tree.get(), target.path.toUtf8().constData())) {
                return target;
            }
        }
    }
    return {};
}

git::Handle<git_commit> findCommit(git_repository* repository, const GitAddress& address, QDate asOf) {
    Revision target = locateRevision(repository, address.revision);
    auto commit = std::move(target.commit);
    if (commit == nullptr) {
        throw badInput(Message::tr("%1 has no branch, tag or commit \"%2\".")
                           .arg(maskSecrets(address.url))
                           .arg(address.revision.isEmpty() ? "HEAD" : address.revision));
    }
    while (target.isBranch && asOf.isValid() &&
           git_commit_time(commit.get()) > asOf.endOfDay(QTimeZone::UTC).toSecsSinceEpoch()) {
        auto parent = git::make(git_commit_free, git_commit_parent, commit.get(), 0U);
        if (parent == nullptr) {
            break;
        }
        commit = std::move(parent);
    }
    return commit;
}

} // namespace rw
