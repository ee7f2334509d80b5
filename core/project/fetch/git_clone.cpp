#include "core/project/fetch/git_clone.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/model/reachable_hosts.h"
#include "core/network/hangup_guard.h"
#include "core/network/proxy.h"
#include "core/network/settings_file.h"
#include "core/network/trouble.h"
#include "core/project/fetch/git_handle.h"
#include "core/project/fetch/git_revision.h"
#include "core/project/fetch/git_settings.h"
#include "core/project/fetch/large_files.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTimeZone>
#include <QUrl>

namespace rw {
namespace {

class Cloner {
public:
    explicit Cloner(Operation* operation) : m_operation(operation) {
        git::initialise();
        trustUsersCertificates();
        m_sinceReport.start();
    }

    Clone run(const GitAddress& address, const QString& folder, QDate asOf, int depth = 0) {
        const Fetched fetched = fetchByAnyRoute(address, folder, asOf);
        checkOut(fetched.repository.get(), fetched.commit.get(), GIT_CHECKOUT_FORCE, address.url);
        return completed(fetched.repository.get(), address, folder, depth);
    }

    Clone refresh(const GitAddress& address, const QString& folder) {
        const auto repository =
            git::make(git_repository_free, git_repository_open, QFile::encodeName(folder).constData());
        if (repository == nullptr) {
            return {};
        }
        Message problem;
        if (const Revision known = locateRevision(repository.get(), address.revision);
            known.isBranch && isUnedited(repository.get())) {
            problem = follow(repository.get(), address);
        }
        Clone clone = completed(repository.get(), address, folder, 0);
        if (!problem.isEmpty()) {
            clone.warnings.prepend(Message::sentences(
                {Message::tr("The earlier clone is used, since it could not be brought up to date."), problem}));
        }
        return clone;
    }

private:
    struct Fetched {
        git::Handle<git_repository> repository;
        git::Handle<git_commit> commit;
    };

    void checkOut(git_repository* repository, const git_commit* commit, git_checkout_strategy_t strategy,
                  const QString& url) const {
        git_checkout_options checkout = GIT_CHECKOUT_OPTIONS_INIT;
        checkout.checkout_strategy = strategy;
        checkout.disable_filters = 1; // The user's core.autocrlf would break shell scripts.
        check(git_checkout_tree(repository, reinterpret_cast<const git_object*>(commit), &checkout) == 0 &&
                  git_repository_set_head_detached(repository, git_commit_id(commit)) == 0,
              maskSecrets(url));
    }

    Clone completed(git_repository* repository, const GitAddress& address, const QString& folder, int depth) {
        fetchLargeFiles(repository, address.url, m_operation);
        git_oid head{};
        git_reference_name_to_id(&head, repository, "HEAD");
        Clone clone{git_oid_tostr_s(&head), {}, locateRevision(repository, address.revision).path};
        clone.warnings = cloneSubmodules(repository, address, folder, depth);
        return clone;
    }

    /// New files, such as data and checkpoints, are no edit: an update leaves them alone.
    static bool isUnedited(git_repository* repository) {
        git_status_options options{};
        git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
        options.flags = GIT_STATUS_OPT_EXCLUDE_SUBMODULES;
        const auto stopAtEdit = [](const char* path, unsigned, void* own) {
            return isLargeFile(static_cast<git_repository*>(own), path) ? 0 : 1;
        };
        // The user's own git writes these when it commits, pulls or resets.
        const QDir settings(QFile::decodeName(git_repository_path(repository)));
        return !settings.exists("COMMIT_EDITMSG") && !settings.exists("ORIG_HEAD") &&
               git_repository_head_detached(repository) == 1 &&
               git_status_foreach_ext(repository, &options, stopAtEdit, repository) == 0;
    }

    /// Moves to the branch's newest commit, and returns what kept it from that.
    Message follow(git_repository* repository, const GitAddress& address) {
        Message problem;
        for (const QString& route : m_settings.routesTo(address.url)) {
            try {
                fetchMore(repository, route, {"+refs/heads/*:refs/remotes/origin/*"});
                checkOut(repository, findCommit(repository, address, {}).get(), GIT_CHECKOUT_SAFE, address.url);
                return {};
            } catch (const Failure& failure) {
                m_operation->throwIfCancelled();
                problem = failure.message;
            }
        }
        return problem;
    }

    /// Tries the mirrors, then the address itself. One that lags behind and lacks the commit is passed over too.
    Fetched fetchByAnyRoute(const GitAddress& address, const QString& folder, QDate asOf) {
        QList<Message> problems;
        Failure::Kind kind = Failure::Kind::Failed;
        Message advice;
        for (const QString& route : m_settings.routesTo(address.url)) {
            const bool wasEmpty = QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
            try {
                auto repository = fetch(route, folder);
                if (locateRevision(repository.get(), address.revision).commit == nullptr) {
                    // A clone brings no pull requests.
                    const QByteArray named = address.revision.toUtf8();
                    fetchMore(repository.get(), route,
                              named.startsWith("refs/")
                                  ? QByteArrayList{'+' + named + ':' + named}
                                  : QByteArrayList{"+refs/pull/*:refs/pull/*",
                                                   "+refs/merge-requests/*:refs/merge-requests/*"});
                }
                auto commit = findCommit(repository.get(), {route, address.revision}, asOf);
                recordOrigin(repository.get(), address.url);
                return {std::move(repository), std::move(commit)};
            } catch (const Failure& failure) {
                m_operation->throwIfCancelled();
                problems.append(failure.message);
                kind = failure.kind;
                if (!failure.output.isEmpty()) {
                    advice = Message::tr(
                        "Check the address and the network, or set a git mirror. A private repository needs your own git: clone it, and give the folder.");
                }
                if (wasEmpty) {
                    QDir(folder + "/.git").removeRecursively();
                }
            }
        }
        throw Failure(Message::sentences(problems << advice), kind);
    }

    /// Throws if `url` may not or cannot be contacted. The options hold until the next call.
    git_fetch_options fetchOptions(const QString& url) {
        const QString shown = maskSecrets(url);
        if (!ReachableHosts::fromEnvironment().allows(url)) {
            throw Failure(Message::tr("%1 was not contacted, because REPRO_WIZARD_REGISTRIES_ONLY is set.").arg(shown));
        }
        const Proxy proxy = proxyForGit(m_settings, url);
        if (proxy.isSocks()) {
            throw Failure(Message::sentences({Message::tr("%1 was not cloned.").arg(shown), socksAdvice()}));
        }
        // libgit2 would connect directly, past the proxy.
        if (!proxy.address.isEmpty() && url.startsWith("http:")) {
            throw Failure(
                Message::tr(
                    "%1 was not cloned: only https:// addresses can be cloned through the proxy %2. Use that form, or add the host to the variable no_proxy.")
                    .arg(shown)
                    .arg(proxy.shown()));
        }
        m_operation->say(Message::tr("Cloning %1").arg(shown).text());
        git_fetch_options options = GIT_FETCH_OPTIONS_INIT;
        options.update_fetchhead = 0; // That file would quote the address, with its password.
        m_proxy = proxy.address.toUtf8();
        if (!m_proxy.isEmpty()) {
            options.proxy_opts.type = GIT_PROXY_SPECIFIED;
            options.proxy_opts.url = m_proxy.constData();
        }
        m_hasOfferedLogin = false;
        options.callbacks.payload = this;
        options.callbacks.transfer_progress = [](const git_indexer_progress* progress, void* self) {
            return static_cast<Cloner*>(self)->progressed(*progress);
        };
        options.callbacks.sideband_progress = [](const char*, int, void* self) {
            return static_cast<Cloner*>(self)->m_operation->isCancelled() ? int{GIT_EUSER} : 0;
        };
        options.callbacks.credentials = [](git_credential** given, const char* asker, const char*, unsigned,
                                           void* self) {
            const auto login = std::exchange(static_cast<Cloner*>(self)->m_hasOfferedLogin, true)
                                   ? std::nullopt
                                   : storedGitLogin(asker);
            return login ? git_credential_userpass_plaintext_new(given, login->user.constData(),
                                                                 login->password.constData())
                         : int{GIT_PASSTHROUGH};
        };
        return options;
    }

    git::Handle<git_repository> fetch(const QString& url, const QString& folder) {
        git_clone_options options = GIT_CLONE_OPTIONS_INIT;
        options.checkout_opts.checkout_strategy = GIT_CHECKOUT_NONE;
        options.fetch_opts = fetchOptions(url);
        auto repository = git::make(git_repository_free, git_clone, url.toUtf8().constData(),
                                    QFile::encodeName(folder).constData(), &options);
        check(repository != nullptr, maskSecrets(url));
        return repository;
    }

    void fetchMore(git_repository* repository, const QString& url, QByteArrayList references) {
        std::vector<char*> pointers;
        std::ranges::transform(references, std::back_inserter(pointers), [](QByteArray& each) { return each.data(); });
        const git_strarray wanted{pointers.data(), pointers.size()};
        const git_fetch_options options = fetchOptions(url);
        const auto remote =
            git::make(git_remote_free, git_remote_create_anonymous, repository, url.toUtf8().constData());
        check(remote != nullptr && git_remote_fetch(remote.get(), &wanted, &options, "fetch") == 0, maskSecrets(url));
    }

    /// The real address, without a password, wherever the objects came from.
    static void recordOrigin(git_repository* repository, const QString& url) {
        git_remote_set_url(repository, "origin", QUrl(url).toEncoded(QUrl::RemoveUserInfo).constData());
        // The reflog quotes the address that was cloned, even where the user's git settings have put a token in it.
        QDir(QFile::decodeName(git_repository_path(repository)) + "logs").removeRecursively();
    }

    int progressed(const git_indexer_progress& progress) {
        if (m_sinceReport.hasExpired(200)) {
            m_sinceReport.restart();
            m_operation->say(Message::tr("Cloning: %1 of %2 objects, %3")
                                 .arg(progress.received_objects)
                                 .arg(progress.total_objects)
                                 .arg(sizeText(static_cast<qint64>(progress.received_bytes)))
                                 .text());
        }
        return m_operation->isCancelled() ? GIT_EUSER : 0;
    }

    void check(bool succeeded, const QString& shown) const {
        m_operation->throwIfCancelled();
        if (!succeeded) {
            const QString reason = maskSecrets(QString::fromUtf8(git_error_last()->message));
            if (troubleIn(reason) == Trouble::Certificate) {
                throw Failure(Message::sentences(
                    {Message::tr("%1 was not cloned.").arg(shown), explainTrouble(Trouble::Certificate)}));
            }
            throw Failure(Message::tr("%1 could not be cloned (%2).").arg(shown).arg(reason), Failure::Kind::Failed,
                          reason);
        }
    }

    struct Submodule {
        QString path;
        QString url;
        QString commit;
    };

    static QString resolvedUrl(git_repository* repository, const QString& written, const QUrl& parent) {
        git_buf buffer{};
        const auto release = qScopeGuard([&] { git_buf_dispose(&buffer); });
        if (!written.startsWith('.') ||
            git_submodule_resolve_url(&buffer, repository, written.toUtf8().constData()) != 0) {
            return written;
        }
        // libgit2 drops the third slash of "file:///".
        QUrl url(QString::fromUtf8(buffer.ptr).replace(QRegularExpression(R"(\Afile:/+)"), "file:///"));
        // The stored origin has no login, so the parent's is added. But "../" can lead to another host, which must not
        // get it.
        if (!parent.userInfo().isEmpty() && url.host() == parent.host() && url.port() == parent.port()) {
            url.setUserInfo(parent.userInfo());
        }
        return url.toString();
    }

    QList<Message> cloneSubmodules(git_repository* repository, const GitAddress& parent, const QString& folder,
                                   int depth) {
        constexpr int deepest = 8;
        QList<Submodule> submodules;
        const auto collect = [](git_submodule* each, const char*, void* list) {
            if (const git_oid* commit = git_submodule_head_id(each); commit != nullptr) {
                static_cast<QList<Submodule>*>(list)->append(
                    {git_submodule_path(each), git_submodule_url(each), git_oid_tostr_s(commit)});
            }
            return 0;
        };
        git_submodule_foreach(repository, collect, &submodules);
        QList<Message> warnings;
        for (const Submodule& submodule : std::as_const(submodules)) {
            const QString place = folder + '/' + submodule.path;
            if (!QDir(place).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
                continue;
            }
            const auto address = GitAddress::parse(resolvedUrl(repository, submodule.url, QUrl(parent.url)));
            try {
                // A repository from the network must not make us copy a local one.
                if (!address || depth == deepest ||
                    (QUrl(address->url).isLocalFile() && !QUrl(parent.url).isLocalFile())) {
                    throw Failure(Message::tr("Its address cannot be used: %1").arg(maskSecrets(submodule.url)));
                }
                warnings += run({address->url, submodule.commit}, place, {}, depth + 1).warnings;
            } catch (const Failure& failure) {
                m_operation->throwIfCancelled();
                warnings.append(Message::sentences(
                    {Message::tr("The submodule %1 is missing.").arg(submodule.path), failure.message}));
            }
        }
        return warnings;
    }

    Operation* m_operation;
    NetworkSettings m_settings = networkOf(m_operation);
    QElapsedTimer m_sinceReport;
    QByteArray m_proxy;
    bool m_hasOfferedLogin = false;
};

} // namespace

Clone cloneRepository(const GitAddress& address, const QString& folder, QDate asOf, Operation* operation) {
    const HangupGuard guard;
    return Cloner(operation).run(address, folder, asOf);
}

Clone refreshClone(const GitAddress& address, const QString& folder, Operation* operation) {
    const HangupGuard guard;
    return Cloner(operation).refresh(address, folder);
}

} // namespace rw
