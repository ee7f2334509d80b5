#include "core/packages/failover.h"

#include "core/base/failure.h"
#include "core/base/secrets.h"
#include "core/network/conda_cache.h"
#include "core/network/network_check.h"
#include "core/network/pip_downloads.h"
#include "core/network/proxy.h"
#include "core/network/settings_file.h"
#include "core/packages/tool_commands.h"
#include "core/system/process/runner.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>

namespace rw {
namespace {

/// Whose source caused the failure. Nothing for an index that has no alternatives: a vendor's or a project's.
std::optional<Service> serviceToBlame(const Failure& failure, const Spec& spec, const NetworkSettings& settings) {
    static const QRegularExpression listsAll("^Looking in .*$", QRegularExpression::MultilineOption);
    // By name, since the index's links lead to another host.
    static const QRegularExpression failedTorch(
        R"((Hash mismatch for `|Failed to download `|^\s+)torch(vision|audio|text)?==|(url|fetch|getting):? \S*/torch(vision|audio|text)?-\d)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression lackingTorch(R"((no\s+version\s+of|found for)\s+torch\w*==\S+\+)");
    if (failure.culprit == Culprit::Conda) {
        return Service::Conda;
    }

    const QString said = QString(failure.output).remove(listsAll);
    const auto mentions = [&](const QString& index) {
        return !index.isEmpty() &&
               said.contains(QUrl(maskSecrets(index)).toString(QUrl::RemoveUserInfo | QUrl::RemoveScheme).mid(2));
    };
    const QString vendor = settings.vendorIndex(spec.framework.name, spec.framework.index);
    const bool vendorIsPyTorch = !vendor.isEmpty() && spec.framework.name == "torch";
    if (vendorIsPyTorch || std::ranges::any_of(spec.packages.projectIndexes, isPyTorchs, &ProjectIndex::address)) {
        const bool anotherMayHaveIt = said.contains(lackingTorch) && settings.remaining(Service::Torch).size() > 1;
        if ((vendorIsPyTorch && mentions(vendor)) || mentions(settings.projectIndex(officialAddress(Service::Torch))) ||
            said.contains(failedTorch) || anotherMayHaveIt) {
            return Service::Torch;
        }
    }
    const bool isAnothers =
        mentions(vendor) || std::ranges::any_of(spec.packages.projectIndexes, mentions, &ProjectIndex::address);
    return isAnothers ? std::nullopt : std::optional(Service::Pip);
}

/// No other source would help with a proxy's fault.
void throwIfProxyIsAtFault(const Failure& failure, Trouble trouble, const NetworkSettings& settings) {
    // The pip of Python 2.7 speaks plain HTTP to a TLS proxy, and reports only that it was hung up on.
    if (failure.output.contains("Cannot connect to proxy") &&
        std::ranges::any_of(proxiesInForce(settings), &Proxy::isTls)) {
        trouble = Trouble::ProxyScheme;
    }
    if (trouble == Trouble::ProxyScheme || trouble == Trouble::ProxyLogin || trouble == Trouble::Socks) {
        throw failure.saying(Message::sentences({explainTrouble(trouble), failure.message}));
    }
}

/// uv files its cache by index, and installs nothing unless everything arrived. So before the index changes,
/// each package that did arrive is installed from the cache, against its hash as always.
QCoro::Task<> installWhatArrived(ToolCommands commands, Lock lock, Operation* operation) {
    const auto unlogged = operation->aside();
    qint64 kept = 0;
    for (const PipPackage& package : lock.pip) {
        Lock single;
        single.pip.append(package);
        commands.writePackageLists(single);
        Command install = commands.installPip();
        install.words.append("--offline");
        const ProcessResult result = co_await runCommand(install, unlogged.get());
        kept += result.succeeded() ? 1 : 0;
    }
    operation->say(
        Message::tr("%1 of %2 pip packages had arrived, and are kept.").arg(kept).arg(lock.pip.size()).text());
}

/// One piece of work, through all its changes of source.
class Failover {
public:
    Failover(Downloads downloads, Operation* operation)
        : m_downloads(std::move(downloads)), m_network(networkOf(operation)), m_operation(operation) {}

    /// Returns the detours that it took.
    QCoro::Task<QList<Message>> run(Attempt attempt) {
        const QString folder = commands().folder();
        forgetPipDownloads(folder);
        const auto tidy = qScopeGuard([&] { forgetPipDownloads(folder); });
        for (;;) {
            shareCondaArchivesWith(m_network.remaining(Service::Conda).first());
            std::optional<Failure> failure;
            try {
                co_await attempt();
                co_return m_notices;
            } catch (const Failure& thrown) {
                failure = thrown;
            }
            co_await prepareRetry(*failure);
            m_operation->end(Status::Pending);
        }
    }

private:
    ToolCommands commands() const { return {m_downloads.spec, m_downloads.prefix, m_network}; }

    /// Throws if there is nothing left to try.
    QCoro::Task<> prepareRetry(Failure failure) {
        const Trouble trouble = failure.culprit == Culprit::Unknown ? Trouble::None : troubleIn(failure.output);
        if (trouble == Trouble::None) {
            throw Failure(failure);
        }
        // The proxy may have died since it was checked. If the user then goes without it, the same source is tried.
        const QString proxy = m_network.proxy;
        if (trouble == Trouble::Unreachable || trouble == Trouble::Stalled) {
            co_await requireProxies(m_operation);
        }
        if (m_network.proxy != proxy) {
            co_return;
        }
        throwIfProxyIsAtFault(failure, trouble, m_network);
        const auto service = serviceToBlame(failure, m_downloads.spec, m_network);
        if (!service) {
            throw Failure(failure);
        }
        const QList<Source> sources = m_network.remaining(*service);
        m_notices += {sourceFailed(*service, sources.first()), explainTrouble(trouble)};
        // The tools retry a connection that fails or stalls by themselves, but not always a broken download.
        const bool retries = trouble == Trouble::CutShort && !std::exchange(m_hasRetried, true);
        if (!retries && sources.size() == 1) {
            // If no source has a package, the request is at fault.
            const Message why = trouble == Trouble::Lacking ? Message() : Message::sentences(m_notices);
            throw failure.saying(Message::sentences({why, failure.message}));
        }
        if (const qsizetype kept = rescuePipDownloads(commands().folder(), trouble); kept > 0) {
            m_operation->say(Message::tr("Downloads that are kept: %1.").arg(kept).text());
        }
        if (!retries) {
            if (failure.culprit == Culprit::LockedWheels) {
                co_await installWhatArrived(commands(), m_downloads.lock(), m_operation);
            }
            m_network.giveUpSource(*service);
            m_hasRetried = false;
        }
        m_notices.append(retries ? Message::tr("Trying it once more.") : movingOn(*service, m_network));
        m_operation->say(Message::sentences(m_notices.last(3)).text());
    }

    Downloads m_downloads;
    NetworkSettings& m_network;
    Operation* m_operation;
    QList<Message> m_notices;
    bool m_hasRetried = false;
};

} // namespace

QCoro::Task<> withFailover(Attempt attempt, Downloads downloads, Operation* operation) {
    Failover failover(downloads, operation);
    const QList<Message> detours = co_await failover.run(attempt);
    if (!detours.isEmpty()) {
        operation->begin("sources", Message::tr("Change the download source"));
        operation->end(Status::Warning, Message::sentences(detours));
    }
}

} // namespace rw
