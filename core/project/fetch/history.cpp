#include "core/project/fetch/history.h"

#include "core/project/fetch/git_handle.h"
#include "core/project/fetch/git_settings.h"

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

    bool isSettled() const { return m_isSettled; }

    void visit(git_commit* commit, History& history) {
        const bool byBot = isByBot(commit);
        if (git_commit_parentcount(commit) > 1 || (!byBot && m_isSettled)) {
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
        } else if (const qsizetype lines = changedLines(git_commit_summary(commit), changes); lines > 0) {
            weigh(commit, lines, history);
        }
    }

private:
    /// Few enough for somebody who only adapts the code to their own machine.
    static constexpr qsizetype fewLines = 30;

    /// The newest change dates the code, unless it is one of a few small ones that others made long after the authors.
    void weigh(const git_commit* commit, qsizetype lines, History& history) {
        const git_signature* author = git_commit_author(commit);
        const QDate day = QDateTime::fromSecsSinceEpoch(author->when.time, QTimeZone::UTC).date();
        const bool isBeforeGap = history.date.isValid() && day.addYears(1) < m_latestSeen;
        if (!history.date.isValid() || (isBeforeGap && !m_laterAuthors.contains(author->name))) {
            history.date = day;
            history.commit = QString(git_oid_tostr_s(git_commit_id(commit))).left(7);
            history.subject = QString(git_commit_message(commit)).section('\n', 0, 0).left(100);
            history.isFirstCommit = git_commit_parentcount(commit) == 0;
            history.isCutOff = history.isFirstCommit && git_repository_is_shallow(m_repository) == 1;
        }
        m_latestSeen = day;
        m_laterAuthors.insert(author->name);
        m_laterLines += lines;
        m_isSettled = isBeforeGap || m_laterLines > fewLines;
    }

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

    /// Zero for a change that does not matter. Counting stops beyond `fewLines`.
    qsizetype changedLines(const QString& subject, const QList<Change>& changes) const {
        static const QRegularExpression cosmetic(
            R"(typo|spelling|licen[cs]e|copyright|docstring|\b(link|url)s?\b|错别字)",
            QRegularExpression::CaseInsensitiveOption);
        qsizetype tolerated = subject.contains(cosmetic) ? 12 : 0;
        qsizetype lines = 0;
        for (const Change& change : changes) {
            if (isCode(change.path) && lines <= fewLines) {
                const QSet<QByteArray> was = substance(change.before ? contents(*change.before) : QByteArray());
                const QSet<QByteArray> is = substance(contents(change.after));
                // In a partial clone the contents are missing, so the change is assumed to matter.
                const bool isNew = !change.before || (was.size() == 1 && is.size() > 1);
                lines += (was - is).size() + (is - was).size() + (isNew ? 1 : 0);
                tolerated = isNew ? 0 : tolerated;
            }
        }
        return lines > tolerated ? lines : 0;
    }

    bool m_isSettled = false;
    QDate m_latestSeen;
    QSet<QString> m_laterAuthors;
    qsizetype m_laterLines = 0;
    git_repository* m_repository;
    QString m_subfolder;
};

/// What the user has committed on top of a clone.
QSet<QString> unpushedCommits(git_repository* repository) {
    QSet<QString> commits;
    const auto walk = git::make(git_revwalk_free, git_revwalk_new, repository);
    const auto stopAtFirst = [](const char*, void*) { return 1; };
    if (walk != nullptr && git_reference_foreach_glob(repository, "refs/remotes/*", stopAtFirst, nullptr) == 1 &&
        git_revwalk_push_head(walk.get()) == 0 && git_revwalk_hide_glob(walk.get(), "refs/remotes/*") == 0 &&
        git_revwalk_hide_glob(walk.get(), "refs/tags/*") == 0) {
        for (git_oid id{}; git_revwalk_next(&id, walk.get()) == 0;) {
            commits.insert(git_oid_tostr_s(&id));
        }
    }
    return commits;
}

/// For the forms of repository that libgit2 cannot open, such as SHA-256 and reftable. The command starts no program
/// that the repository's settings name.
History historyFromGit(const QString& folder) {
    const QStringList found = askGit({"-C", folder, "-c", "protocol.allow=never", "rev-list", "-1",
                                      "--format=%at%n%h%n%s", "HEAD", "--", "*.py", "*.ipynb"})
                                  .split('\n');
    if (found.size() < 4) {
        return {};
    }
    return {QDateTime::fromSecsSinceEpoch(found[1].toLongLong(), QTimeZone::UTC).date(), found[2], found[3].left(100)};
}

} // namespace

History readHistory(const QString& folder, Operation* operation) {
    constexpr int mostCommits = 30'000;
    constexpr int commitsSearchedForBots = 300;
    git::initialise();
    History history;
    const auto repository =
        git::make(git_repository_free, git_repository_open_ext, QFile::encodeName(folder).constData(), 0U, nullptr);
    if (repository == nullptr || git_repository_workdir(repository.get()) == nullptr) {
        return QFileInfo::exists(folder + "/.git") ? historyFromGit(folder) : history;
    }
    const QDir top(QFile::decodeName(git_repository_workdir(repository.get())));
    const QSet<QString> unpushed = unpushedCommits(repository.get());
    Walker walker(repository.get(), top.relativeFilePath(QFileInfo(folder).canonicalFilePath()));
    // Unsorted, the walk goes newest first like "git log", and need not read all history before it starts.
    const auto walk = git::make(git_revwalk_free, git_revwalk_new, repository.get());
    git_oid id;
    const bool hasHead = walk != nullptr && git_revwalk_push_head(walk.get()) == 0;
    for (int seen = 0; hasHead && seen < (walker.isSettled() ? commitsSearchedForBots : mostCommits) &&
                       git_revwalk_next(&id, walk.get()) == 0;
         ++seen) {
        operation->throwIfCancelled();
        if (const auto commit = git::make(git_commit_free, git_commit_lookup, repository.get(), &id);
            commit && !unpushed.contains(git_oid_tostr_s(&id))) {
            walker.visit(commit.get(), history);
        }
    }
    return history;
}

} // namespace rw
