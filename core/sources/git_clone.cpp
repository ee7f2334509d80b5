#include "core/sources/git_clone.h"

#include "core/base/text.h"
#include "core/network/hangup_guard.h"
#include "core/network/proxy.h"
#include "core/network/reach.h"
#include "core/network/trouble.h"
#include "core/sources/git_handle.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRegularExpression>
#include <QTimeZone>
#include <QUrl>

namespace rw {
namespace {

class Cloner {
public:
    explicit Cloner(const Job& job) : m_job(job) { m_sinceReport.start(); }

    Clone run(const GitAddress& address, const QString& folder, QDate asOf, int depth = 0) {
        const QString shown = maskSecrets(address.url);
        const auto [repository, commit] = fetchByAnyRoute(address, folder, asOf);
        git_checkout_options checkout = GIT_CHECKOUT_OPTIONS_INIT;
        checkout.checkout_strategy = GIT_CHECKOUT_FORCE;
        checkout.disable_filters = 1; // The user's core.autocrlf would break shell scripts.
        check(git_checkout_tree(repository.get(), commit.get(), &checkout) == 0 &&
                  git_repository_set_head_detached(repository.get(), git_object_id(commit.get())) == 0,
              shown);
        Clone clone{git_oid_tostr_s(git_object_id(commit.get()))};
        clone.warnings = cloneSubmodules(repository.get(), address, folder, depth);
        return clone;
    }

private:
    struct Fetched {
        git::Handle<git_repository> repository;
        git::Handle<git_object> commit;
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
                m_job.throwIfCancelled();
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
        if (!Reach::fromEnvironment().allows(url)) {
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
        m_job.report(Message::tr("Cloning %1").arg(shown));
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
            return static_cast<Cloner*>(self)->m_job.cancelled ? int{GIT_EUSER} : 0;
        };
        return options;
    }

    int progressed(const git_indexer_progress& progress) {
        if (m_sinceReport.hasExpired(200)) {
            m_sinceReport.restart();
            m_job.report(Message::tr("Cloning: %1 of %2 objects, %3")
                             .arg(progress.received_objects)
                             .arg(progress.total_objects)
                             .arg(sizeText(static_cast<qint64>(progress.received_bytes))));
        }
        return m_job.cancelled ? GIT_EUSER : 0;
    }

    void check(bool succeeded, const QString& shown) const {
        m_job.throwIfCancelled();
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

    static git::Handle<git_object> findCommit(git_repository* repository, const GitAddress& address, QDate asOf) {
        const auto find = [&](const QString& name) {
            return git::make(git_object_free, git_revparse_single, repository,
                             (name + "^{commit}").toUtf8().constData());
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
        const auto isTooNew = [&] {
            return git_commit_time(reinterpret_cast<const git_commit*>(commit.get())) >
                   asOf.endOfDay(QTimeZone::UTC).toSecsSinceEpoch();
        };
        while (asOf.isValid() && isTooNew()) {
            auto parent = find(QString(git_oid_tostr_s(git_object_id(commit.get()))) + "~1");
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
            const auto address = GitAddress::parse(submodule.url.startsWith('.')
                                                       ? QUrl(parent.url + '/').resolved(submodule.url).toString()
                                                       : submodule.url);
            try {
                // A repository from the network may not have us copy one from this machine.
                if (!address || depth == deepest ||
                    (QUrl(address->url).isLocalFile() && !QUrl(parent.url).isLocalFile())) {
                    throw Failure(Message::tr("Its address cannot be used: %1").arg(maskSecrets(submodule.url)));
                }
                warnings +=
                    run({address->url, submodule.commit}, folder + '/' + submodule.path, {}, depth + 1).warnings;
            } catch (const Failure& failure) {
                m_job.throwIfCancelled();
                warnings.append(Message::sentences(
                    {Message::tr("The submodule %1 is missing.").arg(submodule.path), failure.message}));
            }
        }
        return warnings;
    }

    const Job& m_job;
    NetworkSettings m_settings = NetworkSettings::current();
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

Clone cloneRepository(const GitAddress& address, const QString& folder, QDate asOf, const Job& job) {
    const HangupGuard guard;
    git::initialise();
    return Cloner(job).run(address, folder, asOf);
}

} // namespace rw
