#include "core/project/fetch/history.h"

#include "core/project/fetch/git_handle.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>

namespace rw {
namespace {

using Tree = git::Handle<git_tree>;

struct Change {
    QString path;
    std::optional<git_oid> before;
    git_oid after;
};

bool isCode(const QString& path) {
    static const QRegularExpression code(R"(\.(py|pyx|ipynb|cu)\z)");
    static const QRegularExpression aboutTheCode(R"((\A|/)(docs?/|\.github/|setup\.py\z))");
    return path.contains(code) && !path.contains(aboutTheCode);
}

bool isByBot(const git_commit* commit) {
    static const QRegularExpression author(R"(\[bot\]|dependabot|renovate|snyk|pyup|pre-commit-ci|deepsource)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression subject(R"(\A(\S+: )?[Bb]ump \S+ from \S+ to )");
    const git_signature* signature = git_commit_author(commit);
    return (QString(signature->name) + signature->email).contains(author) ||
           QString(git_commit_message(commit)).contains(subject);
}

/// The lines without comments and spacing.
QSet<QByteArray> substance(const QByteArray& source) {
    QSet<QByteArray> lines{{}};
    for (const QByteArray& line : source.split('\n')) {
        lines.insert(line.left(line.contains('#') ? line.indexOf('#') : line.size()).simplified().replace(' ', ""));
    }
    return lines;
}

class Walker {
public:
    Walker(git_repository* repository, QString subfolder)
        : m_repository(repository), m_subfolder(std::move(subfolder)) {}

    void visit(git_commit* commit, History& history) const {
        const bool byBot = isByBot(commit);
        if (git_commit_parentcount(commit) > 1 || (!byBot && history.date.isValid())) {
            return;
        }
        const auto parent = git::make(git_commit_free, git_commit_parent, commit, 0U);
        QList<Change> changes;
        compare(projectTree(parent.get()).get(), projectTree(commit).get(), {}, changes);
        if (byBot) {
            for (const Change& change : std::as_const(changes)) {
                if (change.before && !isCode(change.path)) {
                    history.botEdits.append({change.path, contents(*change.before), contents(change.after)});
                }
            }
        } else if (const QString subject = git_commit_summary(commit); isSubstantive(subject, changes)) {
            history.date = QDateTime::fromSecsSinceEpoch(git_commit_author(commit)->when.time, QTimeZone::UTC).date();
            history.commit = QString(git_oid_tostr_s(git_commit_id(commit))).left(7);
            history.subject = subject.left(100);
            history.isFirstCommit = parent == nullptr;
        }
    }

private:
    Tree subtree(const git_tree_entry* entry) const {
        return entry == nullptr ? Tree(nullptr, git_tree_free)
                                : git::make(git_tree_free, git_tree_lookup, m_repository, git_tree_entry_id(entry));
    }

    Tree projectTree(const git_commit* commit) const {
        Tree tree = commit == nullptr ? subtree(nullptr) : git::make(git_tree_free, git_commit_tree, commit);
        if (tree == nullptr || m_subfolder == ".") {
            return tree;
        }
        return subtree(
            git::make(git_tree_entry_free, git_tree_entry_bypath, tree.get(), m_subfolder.toUtf8().constData()).get());
    }

    /// libgit2's own diff descends into equal subtrees, which makes it five times as slow.
    void compare(const git_tree* before, const git_tree* after, const QString& folder, QList<Change>& changes) const {
        for (size_t at = 0; after != nullptr && at < git_tree_entrycount(after); ++at) {
            const git_tree_entry* entry = git_tree_entry_byindex(after, at);
            const char* name = git_tree_entry_name(entry);
            const git_tree_entry* old = before == nullptr ? nullptr : git_tree_entry_byname(before, name);
            if (old != nullptr && git_oid_equal(git_tree_entry_id(old), git_tree_entry_id(entry)) != 0) {
                continue;
            }
            if (git_tree_entry_type(entry) == GIT_OBJECT_TREE) {
                compare(subtree(old).get(), subtree(entry).get(), folder + name + '/', changes);
            } else {
                changes.append({folder + name, old == nullptr ? std::nullopt : std::optional(*git_tree_entry_id(old)),
                                *git_tree_entry_id(entry)});
            }
        }
    }

    QByteArray contents(const git_oid& id) const {
        const auto blob = git::make(git_blob_free, git_blob_lookup, m_repository, &id);
        return blob == nullptr ? QByteArray()
                               : QByteArray(static_cast<const char*>(git_blob_rawcontent(blob.get())),
                                            static_cast<qsizetype>(git_blob_rawsize(blob.get())));
    }

    bool isSubstantive(const QString& subject, const QList<Change>& changes) const {
        static const QRegularExpression cosmetic(
            R"(typo|spelling|licen[cs]e|copyright|docstring|\b(link|url)s?\b|错别字)",
            QRegularExpression::CaseInsensitiveOption);
        const qsizetype tolerated = subject.contains(cosmetic) ? 12 : 0;
        qsizetype changedLines = 0;
        for (const Change& change : changes) {
            if (!isCode(change.path)) {
                continue;
            }
            if (!change.before) {
                return true;
            }
            const QByteArray after = contents(change.after);
            const QSet<QByteArray> was = substance(contents(*change.before));
            const QSet<QByteArray> is = substance(after);
            changedLines += (was - is).size() + (is - was).size();
            // In a partial clone the old contents are missing, so the change is assumed to matter.
            if (changedLines > tolerated || (was.size() == 1 && !after.isEmpty())) {
                return true;
            }
        }
        return false;
    }

    git_repository* m_repository;
    QString m_subfolder;
};

} // namespace

History readHistory(const QString& folder, Operation* operation) {
    constexpr int mostCommits = 30'000;
    constexpr int commitsSearchedForBots = 300;
    git::initialise();
    History history;
    const auto repository =
        git::make(git_repository_free, git_repository_open_ext, QFile::encodeName(folder).constData(), 0U, nullptr);
    if (repository == nullptr || git_repository_workdir(repository.get()) == nullptr) {
        return history;
    }
    const QDir top(QFile::decodeName(git_repository_workdir(repository.get())));
    const Walker walker(repository.get(), top.relativeFilePath(QFileInfo(folder).canonicalFilePath()));
    // Unsorted, the walk goes newest first like "git log", and need not read all history before it starts.
    const auto walk = git::make(git_revwalk_free, git_revwalk_new, repository.get());
    git_oid id;
    const bool hasHead = walk != nullptr && git_revwalk_push_head(walk.get()) == 0;
    for (int seen = 0; hasHead && seen < (history.date.isValid() ? commitsSearchedForBots : mostCommits) &&
                       git_revwalk_next(&id, walk.get()) == 0;
         ++seen) {
        operation->throwIfCancelled();
        if (const auto commit = git::make(git_commit_free, git_commit_lookup, repository.get(), &id)) {
            walker.visit(commit.get(), history);
        }
    }
    return history;
}

} // namespace rw
