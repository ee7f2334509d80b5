#include "core/project/fetch/git_clone.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/model/reachable_hosts.h"
#include "core/network/hangup_guard.h"
#include "core/network/proxy.h"
#include "core/network/settings_file.h"
#include "core/network/trouble.h"
#include "core/project/fetch/git_handle.h"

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
    explicit Cloner(Operation* operation) : m_operation(operation) { m_sinceReport.start(); }

    Clone run(const GitAddress& address, const QString& folder, QDate asOf, int depth = 0) {
        const QString shown = maskSecrets(address.url);
        const auto [repository, commit] = fetchByAnyRoute(address, folder, asOf);
        git_checkout_options checkout = GIT_CHECKOUT_OPTIONS_INIT;
        checkout.checkout_strategy = GIT_CHECKOUT_FORCE;
        checkout.disable_filters = 1; // The user's core.autocrlf would break shell scripts.
        check(git_checkout_tree(repository.get(), reinterpret_cast<const git_object*>(commit.get()), &checkout) == 0 &&
                  git_repository_set_head_detached(repository.get(), git_commit_id(commit.get())) == 0,
              shown);
        Clone clone{git_oid_tostr_s(git_commit_id(commit.get()))};
        clone.warnings = cloneSubmodules(repository.get(), address, folder, depth);
        return clone;
    }

private:
    struct Fetched {
        git::Handle<git_repository> repository;
        git::Handle<git_commit> commit;
    };

    /// Tries the mirrors, then the address itself. One that lags behind and lacks the commit is passed over too.
    Fetched fetchByAnyRoute(const GitAddress& address, const QString& folder, QDate asOf) {
        QList<Message> problems;
        Failure::Kind kind = Failure::Kind::Failed;
        Message advice;
        for (const QString& route : m_settings.routesTo(address.url)) {
            const bool wasEmpty = QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
            try {
                auto repository = fetch(route, folder);
                auto commit = findCommit(repository.get(), {route, address.revision}, asOf);
                recordOrigin(repository.get(), address.url, route);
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

    git::Handle<git_repository> fetch(const QString& url, const QString& folder) {
        const QString shown = maskSecrets(url);
        if (!ReachableHosts::fromEnvironment().allows(url)) {
            throw Failure(Message::tr("%1 was not contacted, because REPRO_WIZARD_REGISTRIES_ONLY is set.").arg(shown));
        }
        const Proxy proxy = proxyFor(m_settings, url);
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
        git_clone_options options = cloneOptions();
        const QByteArray proxyAddress = proxy.address.toUtf8();
        if (!proxyAddress.isEmpty()) {
            options.fetch_opts.proxy_opts.type = GIT_PROXY_SPECIFIED;
            options.fetch_opts.proxy_opts.url = proxyAddress.constData();
        } else if (m_settings.proxy.isEmpty()) {
            options.fetch_opts.proxy_opts.type = GIT_PROXY_AUTO; // The user's http.proxy for git.
        }
        auto repository = git::make(git_repository_free, git_clone, url.toUtf8().constData(),
                                    QFile::encodeName(folder).constData(), &options);
        check(repository != nullptr, shown);
        return repository;
    }

    /// The real address, without a password, wherever the objects came from.
    static void recordOrigin(git_repository* repository, const QString& url, const QString& route) {
        if (route != url || maskSecrets(url) != url) {
            git_remote_set_url(repository, "origin", QUrl(url).toEncoded(QUrl::RemoveUserInfo).constData());
            // The reflog quotes the address that was cloned.
            QDir(QFile::decodeName(git_repository_path(repository)) + "logs").removeRecursively();
        }
    }

    git_clone_options cloneOptions() {
        git_clone_options options = GIT_CLONE_OPTIONS_INIT;
        options.checkout_opts.checkout_strategy = GIT_CHECKOUT_NONE;
        options.fetch_opts.callbacks.payload = this;
        options.fetch_opts.callbacks.transfer_progress = [](const git_indexer_progress* progress, void* self) {
            return static_cast<Cloner*>(self)->progressed(*progress);
        };
        options.fetch_opts.callbacks.sideband_progress = [](const char*, int, void* self) {
            return static_cast<Cloner*>(self)->m_operation->isCancelled() ? int{GIT_EUSER} : 0;
        };
        return options;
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

    static git::Handle<git_commit> findCommit(git_repository* repository, const GitAddress& address, QDate asOf) {
        const auto find = [&](const QString& name) {
            const auto object =
                git::make(git_object_free, git_revparse_single, repository, (name + "^{commit}").toUtf8().constData());
            return object == nullptr
                       ? git::Handle<git_commit>(nullptr, git_commit_free)
                       : git::make(git_commit_free, git_commit_lookup, repository, git_object_id(object.get()));
        };
        auto commit = find(address.revision.isEmpty() ? "HEAD" : "refs/remotes/origin/" + address.revision);
        if (commit == nullptr) {
            commit = find(address.revision);
            asOf = {};
        }
        if (commit == nullptr) {
            throw badInput(Message::tr("%1 has no branch, tag or commit \"%2\".")
                               .arg(maskSecrets(address.url))
                               .arg(address.revision.isEmpty() ? "HEAD" : address.revision));
        }
        while (asOf.isValid() && git_commit_time(commit.get()) > asOf.endOfDay(QTimeZone::UTC).toSecsSinceEpoch()) {
            auto parent = git::make(git_commit_free, git_commit_parent, commit.get(), 0U);
            if (parent == nullptr) {
                break;
            }
            commit = std::move(parent);
        }
        return commit;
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
            const auto address = GitAddress::parse(resolvedUrl(repository, submodule.url, QUrl(parent.url)));
            try {
                // A repository from the network must not make us copy a local one.
                if (!address || depth == deepest ||
                    (QUrl(address->url).isLocalFile() && !QUrl(parent.url).isLocalFile())) {
                    throw Failure(Message::tr("Its address cannot be used: %1").arg(maskSecrets(submodule.url)));
                }
                warnings +=
                    run({address->url, submodule.commit}, folder + '/' + submodule.path, {}, depth + 1).warnings;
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
};

} // namespace

std::optional<GitAddress> GitAddress::parse(const QString& text) {
    static const QRegularExpression ssh(R"(\A(?:ssh://)?git@([\w.-]+)[:/]|\Agit://(github\.com)/)");
    static const QRegularExpression form(
        R"(\A((?:(?:https?|git)://[^/\s]+|file://)/[^@#?\n]+?)/?(?:(?:/-)?/(?:tree|commit)/([^#?\s]+?)/?|@([^#?\s]+))?(?:[#?].*)?\z)");
    QString address = text.trimmed();
    address = address.startsWith("git+") ? address.mid(4) : address;
    const auto match = form.match(address.replace(ssh, R"(https://\1\2/)"));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return GitAddress{match.captured(1), match.captured(2) + match.captured(3)};
}

QString GitAddress::name() const {
    const QString last = url.section('/', -1);
    return last.endsWith(".git") ? last.chopped(4) : last;
}

Clone cloneRepository(const GitAddress& address, const QString& folder, QDate asOf, Operation* operation) {
    const HangupGuard guard;
    git::initialise();
    return Cloner(operation).run(address, folder, asOf);
}

} // namespace rw
